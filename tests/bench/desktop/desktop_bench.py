#!/usr/bin/env python3
"""Measures Ninegrid's launch, memory, wake-ups and repaints beside GNOME Sudoku and KSudoku.

Usage: desktop_bench.py BUILD [OLDER_BUILD]
"""

import ctypes
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[2] / "e2e" / "desktop"))
from screen import output, private_screen, require, running, until

WIDTH, HEIGHT = 2048, 1200
LAUNCHES = 11
WATCHED_SECONDS = 20


class Screen:
    """Tells whether a window has been drawn, in the same way for every program."""

    def __init__(self) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = self.x11.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.root = self.x11.XDefaultRootWindow(self.display)

    def shows_text(self) -> bool:
        """Antialiased text or pictures put many colours in a strip down the middle; a bare window few."""
        width, height = 160, 300
        image = ctypes.c_void_p(self.x11.XGetImage(
            self.display, self.root, (WIDTH - width) // 2, (HEIGHT - height) // 2, width, height, ctypes.c_ulong(-1), 2))
        assert image.value
        pixels = ctypes.c_void_p.from_address(image.value + 16).value  # XImage.data
        assert pixels
        colours = set(memoryview(ctypes.string_at(pixels, 4 * width * height)).cast("I"))
        self.x11.XDestroyImage(image)
        return len(colours) > 20


@contextmanager
def drawn(program: Path, screen: Screen) -> Iterator[tuple[int, float]]:
    """The program's process id, and the seconds that it took to draw itself."""
    until(lambda: not screen.shows_text(), "an empty screen")
    start = time.monotonic()
    with running(program) as process:
        while not screen.shows_text():
            if time.monotonic() > start + 60:
                raise TimeoutError(f"{program} drew nothing")
            time.sleep(0.002)
        yield process.pid, time.monotonic() - start


def pss_mib(pid: int) -> float:
    return int(re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)[0]) / 1024


def wake_ups(pid: int) -> tuple[float, float]:
    """Per second: bursts of work in any thread, and times that a thread went back to sleep."""
    def sleeps() -> dict[Path, int]:
        return {status: int(re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", status.read_text(), re.M)[0])
                for status in Path(f"/proc/{pid}/task").glob("*/status")}

    bursts = total = 0
    last, busy = sleeps(), False
    end = time.monotonic() + WATCHED_SECONDS
    while time.monotonic() < end:
        time.sleep(0.02)
        now = sleeps()
        new = sum(count - last.get(thread, 0) for thread, count in now.items())
        bursts += new > 0 and not busy
        total, last, busy = total + new, now, new > 0
    return bursts / WATCHED_SECONDS, total / WATCHED_SECONDS


def print_launches(programs: dict[str, Path], screen: Screen) -> None:
    """The programs take turns, so that a busy spell of the machine slows them alike."""
    memory: dict[str, float] = {}
    for name, program in programs.items():
        with drawn(program, screen) as (pid, _):  # This launch also warms the caches.
            time.sleep(3)
            memory[name] = pss_mib(pid)
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, program in programs.items():
            with drawn(program, screen) as (_, seconds):
                times[name].append(seconds)
    print("| Program | Launch | Memory (PSS) |\n|---|---|---|")
    for name in programs:
        print(f"| {name} | {1000 * statistics.median(times[name]):.0f} ms | {memory[name]:.1f} MiB |", flush=True)


def main() -> None:
    builds = [Path(folder).resolve() for folder in sys.argv[1:]]
    os.environ["PATH"] += ":/usr/games"
    require("gnome-sudoku", "ksudoku")
    ninegrid = builds[0] / "bin" / "ninegrid"
    names = ("Ninegrid, to a playable board", "The older build")
    programs = {name: build / "bin" / "ninegrid" for name, build in zip(names, builds)}
    programs |= {"GNOME Sudoku, to its menu": Path("gnome-sudoku"), "KSudoku, to its menu": Path("ksudoku")}
    with private_screen(f"{WIDTH}x{HEIGHT}"):
        screen = Screen()
        print_launches(programs, screen)

        print("\n| Ninegrid, left alone | Wake-ups a second | Thread switches a second |\n|---|---|---|")
        with drawn(ninegrid, screen) as (pid, _):
            for state in ("Playing", "Paused"):
                time.sleep(3)
                print("| {} | {:.2f} | {:.2f} |".format(state, *wake_ups(pid)), flush=True)
                output("xdotool", "key", "p")
        for build in builds:
            print(flush=True)
            subprocess.run([build / "tests" / "bin" / "repaint_bench"], check=True, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    main()

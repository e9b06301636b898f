"""A private X display with a window manager and a session bus, and programs started on it."""

import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
SKIPPED = 77


def require(*tools: str) -> None:
    missing = [tool for tool in ("Xvfb", "openbox", "dbus-daemon", "xdotool", "xprop", *tools) if not shutil.which(tool)]
    if missing:
        print("Skipped: not installed:", ", ".join(missing))
        sys.exit(SKIPPED)


def until(probe: Callable[[], Found], what: str, seconds: float = 30) -> Found:
    """The probe's first true value."""
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)
    return found


def output(*command: str | int | Path) -> str:
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False).stdout.strip()


@contextmanager
def running(*command: str | Path, env: dict[str, str] | None = None) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, env={**os.environ, **(env or {})}, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def first_line(process: "subprocess.Popen[str]") -> str:
    assert process.stdout
    return process.stdout.readline().strip()


def home_in(folder: Path) -> dict[str, str]:
    return {f"XDG_{kind.upper()}_HOME": str(folder / kind) for kind in ("data", "config")}


def brightness() -> int:
    """The median of the screen's green, from 0 to 255. Xvfb keeps its pixels in a file, after a header."""
    dump = (Path(os.environ["XDG_RUNTIME_DIR"]) / "Xvfb_screen0").read_bytes()
    height, bytes_per_line = struct.unpack_from(">20xI24xI", dump)
    greens = sorted(dump[-height * bytes_per_line + 1::4 * 101])
    return greens[len(greens) // 2]


def hide_other_displays() -> None:
    """In a network of its own, Xvfb cannot see which display numbers are taken outside it."""
    Path("/tmp/.X11-unix").mkdir(exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "none", "/tmp/.X11-unix"], check=True)


@contextmanager
def private_screen(size: str = "1280x900") -> Iterator[None]:
    """Points this process's environment at it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_CURRENT_DESKTOP", "QT_QPA_PLATFORMTHEME"):
            os.environ.pop(name, None)
        os.environ.update(home_in(folder), XDG_RUNTIME_DIR=str(folder), QT_QPA_PLATFORM="xcb", LANGUAGE="en",
                          LC_ALL="C.UTF-8")
        server = stack.enter_context(
            running("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
                    "-fbdir", folder))
        os.environ["DISPLAY"] = ":" + first_line(server)
        bus = stack.enter_context(running("dbus-daemon", "--session", "--nofork", "--print-address"))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = first_line(bus)
        stack.enter_context(running("openbox"))
        until(lambda: "window id" in output("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "the window manager")
        yield

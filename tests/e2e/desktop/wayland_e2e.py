"""Plays under Weston, which runs in a window of the private screen: wayland_e2e.py NINEGRID NINEGRID-CLI"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from game import Game, launched, require_atspi
from screen import SKIPPED, output, private_screen, require, running, until

WIDTH = 1200


def require_plugin(program: Path) -> None:
    started = subprocess.run([program, "--version"], env={**os.environ, "QT_QPA_PLATFORM": "wayland"},
                             capture_output=True, text=True, check=False)
    if "Could not find the Qt platform plugin" in started.stderr:
        print("Skipped: this Qt has no Wayland plugin")
        sys.exit(SKIPPED)


def is_paused(game: Game) -> bool:
    return "Paused" in game.root[0].name


def write(game: Game, digit: str) -> None:
    game.keys(digit)
    until(lambda: game.grid().startswith(digit), "the digit")


def stall(game: Game, compositor: "subprocess.Popen[str]") -> None:
    """The game has to draw during the stall in order to notice it."""
    key = game.find("3").queryAction()
    compositor.send_signal(signal.SIGSTOP)
    try:
        key.doAction(0)
        time.sleep(0.3)
    finally:
        compositor.send_signal(signal.SIGCONT)
    time.sleep(2.5)
    assert not is_paused(game), "a stall paused the game"
    assert game.grid().startswith("3"), "a stall lost a digit"


def hide(game: Game) -> None:
    """Maximised, the window has its minimise button in a known place."""
    game.keys("super+shift+m")
    until(lambda: game.root[0].queryComponent().getSize()[0] > WIDTH - 20, "the maximised window")
    time.sleep(0.5)
    # Weston learns where the pointer is only when it enters from outside.
    output("xdotool", "mousemove", 0, 0, "sleep", "0.1", "mousemove", "--window", game.window, WIDTH - 64, 47,
           "sleep", "0.1", "mousemove_relative", 1, 0, "sleep", "0.1", "click", 1)
    until(lambda: is_paused(game), "the pause", 10)
    game.keys("super+Tab")
    until(game.has_focus, "the focus")
    game.keys("p")
    until(lambda: not is_paused(game), "the game to go on")


def paste(game: Game, puzzle: str) -> None:
    subprocess.run(["wl-copy", puzzle], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    until(game.has_focus, "the focus")
    game.keys("ctrl+v")
    until(lambda: game.grid() == puzzle, "the pasted puzzle")


def play(program: Path, cli: Path) -> None:
    home = Path(os.environ["XDG_RUNTIME_DIR"])
    puzzles = output(cli, "generate", "--level", "easy", "--seed", 1, "--count", 10).split()
    first, second = [puzzle for puzzle in puzzles if puzzle[0] == "."][:2]
    # With no clock on show nothing is drawn, which makes hiding hardest to notice.
    (home / "config" / "ninegrid").mkdir(parents=True)
    (home / "config" / "ninegrid" / "settings.json").write_text(
        json.dumps({"format": "ninegrid-settings", "version": 1, "hideClock": True}))

    with running("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=wayland-test",
                 f"--width={WIDTH}", "--height=768") as compositor:
        window = until(lambda: output("xdotool", "search", "--onlyvisible", "--class", "Weston"), "Weston")
        until((home / "wayland-test").exists, "Weston's socket")
        os.environ["WAYLAND_DISPLAY"] = "wayland-test"
        require_plugin(program)
        with launched(program, home, first, env={"QT_QPA_PLATFORM": "wayland"}, window=window) as game:
            until(lambda: game.grid() == first and game.has_focus(), "the puzzle")
            write(game, "2")
            stall(game, compositor)
            hide(game)
            write(game, "5")
            paste(game, second)


if __name__ == "__main__":
    require("weston", "wl-copy")
    require_atspi()
    with private_screen():
        play(Path(sys.argv[1]), Path(sys.argv[2]))

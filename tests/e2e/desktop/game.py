"""The real game on the screen: played with real keys, and read as a screen reader reads it."""

import importlib.util
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from screen import SKIPPED, home_in, output, running, until

Accessible = Any


def require_atspi() -> None:
    if not importlib.util.find_spec("pyatspi") or sys.version_info < (3, 11):
        print("Skipped: needs Python 3.11 with pyatspi")
        sys.exit(SKIPPED)


def atspi() -> Any:
    # It connects to the bus when it is imported, so only once there is one.
    import pyatspi  # type: ignore
    return pyatspi


def pump() -> None:
    from gi.repository import GLib  # type: ignore
    while GLib.MainContext.default().iteration(False):
        pass


def showing(node: Accessible) -> Iterator[Accessible]:
    for child in node:
        if child and child.getState().contains(atspi().STATE_SHOWING):
            yield child
            if child.getRoleName() != "table":
                yield from showing(child)


class Game:
    def __init__(self, process: "subprocess.Popen[str]", window: str = "") -> None:
        """The X window that takes the keys is the game's own, unless another is given."""
        self.process = process
        self.window = window or until(lambda: output("xdotool", "search", "--onlyvisible", "--pid", process.pid),
                                      "the window")
        until(lambda: output("xdotool", "getwindowfocus") == self.window, "the focus")
        self.root = until(self._application, "the game on the accessibility bus")[0]
        self.root.set_cache_mask(atspi().cache.NONE)

    def _application(self) -> list[Accessible]:
        pump()
        return [app for app in atspi().Registry.getDesktop(0) if app and app.get_process_id() == self.process.pid]

    def title(self) -> str:
        return output("xdotool", "getwindowname", self.window)

    def has_focus(self) -> bool:
        return bool(self.root[0].getState().contains(atspi().STATE_ACTIVE))

    def keys(self, *keys: str) -> None:
        """Key names, or X key codes to press a physical key whatever the layout."""
        output("xdotool", "key", *keys)

    def find(self, name: str, seconds: float = 30) -> Accessible:
        """The first thing on show whose whole name matches the pattern."""
        return until(lambda: [node for node in showing(self.root) if re.fullmatch(name, node.name, re.S)], name, seconds)[0]

    def press(self, name: str) -> None:
        self.find(name).queryAction().doAction(0)

    def cells(self) -> list[Accessible]:
        table = self.find("Sudoku board").queryTable()
        return [table.getAccessibleAt(row, column) for row in range(table.nRows) for column in range(table.nColumns)]

    def grid(self) -> str:
        digits = (re.search(r": (\d), ", cell.name) for cell in self.cells())
        return "".join(digit[1] if digit else "." for digit in digits)


@contextmanager
def launched(program: Path, home: Path, *arguments: str, env: dict[str, str] | None = None,
             window: str = "") -> Iterator[Game]:
    settings = {**home_in(home), "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", **(env or {})}
    atspi().Registry.getDesktop(0)
    with running(program, *arguments, env=settings) as process:
        yield Game(process, window)

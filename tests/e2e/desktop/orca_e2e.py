"""Plays, learns, races and hosts by what Orca speaks: orca_e2e.py NINEGRID NINEGRID-CLI

It runs in namespaces of its own, so the race reaches no network and Orca meets no other Orca.
"""

import json
import os
import shutil
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "lan"))
from game import Game, launched, require_atspi
from network import run, run_in_namespaces
from orca_listener import Ear, listening
from screen import hide_other_displays, output, private_screen, require

SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
PUZZLE = "..4678912.72195348" + SOLUTION[18:]
ADDRESS = "192.0.2.1"
LEAGUE = Path(__file__).resolve().parents[2] / "fixtures/race-app/league-1.json"


def setters_link(cli: Path, folder: Path) -> str:
    """No 9 is given, so one on the bulb breaks the thermometer and nothing else."""
    cells = [{} if digit == "9" or cell < 2 else {"value": int(digit), "given": True}
             for cell, digit in enumerate(SOLUTION)]
    source = folder / "setter.json"
    source.write_text(json.dumps({
        "size": 9, "grid": [cells[start:start + 9] for start in range(0, 81, 9)],
        "title": "Thaw", "author": "Ann", "ruleset": "Mind the bulb.",
        "thermometer": [{"lines": [["R1C2", "R1C3", "R1C4"]]}],
        "arrow": [{"cells": ["R2C2"], "lines": [["R2C2", "R3C1", "R2C1"]]}],
        "difference": [{"cells": ["R1C1", "R2C1"]}]}))
    return output(cli, "convert", "--to", "link", source)


def houses_of(cell: int) -> set[str]:
    row, column = divmod(cell, 9)
    return {f"row {row + 1}", f"column {column + 1}", f"box {row // 3 * 3 + column // 3 + 1}"}


class BlindPlayer:
    def __init__(self, game: Game, ear: Ear, cli: Path) -> None:
        self.game, self.ear, self.cli = game, ear, cli

    def press(self, key: str, expected: str) -> str:
        """All that Orca said in answer, as far as it has been heard."""
        self.game.keys(key)
        return self.ear.hear(expected).string

    def seek(self, key: str, wanted: str) -> None:
        """Orca echoes the key, and then reads what it has reached."""
        for _ in range(30):
            if wanted in self.press(key, r"^(tab|left shift)\n(?s:.*?)\.$"):
                return
        raise AssertionError(f"{key} does not reach {wanted}")

    def walk(self, start: int, end: int) -> None:
        """Cells count from 0, row by row."""
        while start != end:
            rows = end // 9 - start // 9
            key, step = ("Down", 9) if rows > 0 else ("Up", -9) if rows < 0 else ("Right", 1) if end > start else ("Left", -1)
            start += step
            self.press(key, f"Row {start // 9 + 1}, column {start % 9 + 1}")

    def open_menu(self, mnemonic: str, first_entry: str) -> None:
        """Qt passes each key through Orca, and a shortcut would overtake the Alt before it."""
        output("xdotool", "keydown", "alt")
        self.ear.hear("left alt")
        self.press(mnemonic, first_entry)
        output("xdotool", "keyup", "alt")

    def play_solo(self) -> None:
        self.ear.hear("Row 1, column 1: empty")
        said = self.press("Down", "Row 2, column 1: empty")
        said += self.press("7", r"^7, entered, clash\. It clashes with row 2, column 2")
        assert "given" not in said, "Orca read the rest of the row"
        self.press("Up", "Row 1, column 1: empty")
        self.press("c", "Row 2, column 1: 7, entered, clash, wrong")
        self.ear.hear("1 wrong digit.* Mistakes so far: 1")
        self.press("Down", "Row 2, column 1")
        self.press("z", "^empty")
        self.press("n", "Write notes: on")
        self.press("6", "^notes 6")
        self.press("n", "Write notes: off")
        self.press("6", "^6, entered")
        self.press("p", "^Paused")
        self.press("p", "Row 2, column 1: 6, entered")
        self.press("Up", "Row 1, column 1: empty")
        self.press("5", "^5, entered")
        self.press("h", "Look at")
        self.press("Right", "Row 1, column 2: empty")
        self.press("3", r"Solved in \d+:\d\d")

    def take_lesson(self) -> None:
        self.open_menu("h", "How to play")
        self.press("Down", "Course")
        self.press("Return", r"^The rules\. .*The aim is")
        self.press("Down", "Last cell")
        self.press("Down", "Hidden single")
        self.seek("Tab", "Next step")
        self.press("space", r"Where in \w+ \d can the digit")
        self.seek("Tab", "Try it yourself")
        self.game.keys("space")
        row, column = map(int, self.ear.hear(r"Row (\d), column (\d): empty").groups())
        house, digit = self.ear.hear(r"Where in (\w+ \d) can the digit (\d)").groups()
        solution = output(self.cli, "solve", self.game.grid())
        answer = next(cell for cell in range(81) if solution[cell] == digit and house in houses_of(cell))
        self.walk((row - 1) * 9 + column - 1, answer)
        self.press(str(int(digit) % 9 + 1), "Not quite")
        self.press(digit, f"Right! {digit} goes in row {answer // 9 + 1}")

    def race(self) -> None:
        self.press("ctrl+b", "Ready push button")
        self.press("space", r"^3\.$")
        for words in (r"^2\.$", r"^1\.$", "Go!"):
            self.ear.hear(words)
        puzzle = self.game.grid()
        blank = puzzle.index(".")
        self.walk(0, blank)
        taken = next(held for cell, held in enumerate(puzzle) if held != "." and houses_of(cell) & houses_of(blank))
        self.press(taken, "Refused: it clashes with row")
        digit = output(self.cli, "solve", puzzle)[blank]
        self.press(digit, f"^{digit}, entered")
        self.seek("shift+Tab", "Resign")
        self.press("space", "Give up this race")
        self.seek("shift+Tab", "Yes, resign")
        self.press("space", "You have resigned")
        self.seek("Tab", "result")
        self.press("space", r"bot won.*\(you\)")

    def play_setters_puzzle(self) -> None:
        self.ear.hear(r"^Thaw\. by Ann\. Mind the bulb\. .*Digits rise along a thermometer")
        self.press("Down", "Row 2, column 1: 6, given, .*the white dot between R1C1 and R2C1")
        self.press("Right", "Row 2, column 2: 7, given, cell 1 of 3 of the arrow from R2C2")
        self.press("Up", "Row 1, column 2: empty, cell 1 of 3 of the thermometer at R1C2")
        self.ear.hear("are R1C2, R1C3 and R1C4")
        self.press("9", r"^9, entered, clash\. Digits rise along the thermometer")
        self.press("z", "^empty")
        self.press("shift+Tab", "^Rules of this puzzle")
        self.ear.hear("Mind the bulb")
        self.press("Tab", "Row 1, column 2")

    def list_steps(self) -> None:
        self.press("shift+h", "^Steps available now")
        step = r"^Last cell\W+(9 goes in row \d, column \d)"
        first = self.ear.hear(step)[1]
        self.game.keys("Down")
        second = self.ear.hear(step)[1]
        assert second != first
        self.press("Return", rf"{second}\. Only one cell of .* is empty")

    def draw_cage(self) -> None:
        self.press("ctrl+e", r"Row 1, column 1: empty\.")
        self.press("c", "Draw a cage with Shift and the arrow keys")
        self.press("shift+Right", r"This cage has 2 cells\. Type its sum")
        self.press("8", "79 cells without a cage")
        self.press("Left", "Row 1, column 1: empty, in the 8 cage at R1C1")
        self.ear.hear("Its cage is R1C1 and R1C2")

    def choose_variant(self) -> None:
        self.press("ctrl+shift+n", "^Easy push button")
        self.ear.hear("Needs only a look at each box")
        self.ear.hear("New puzzle")
        self.seek("Tab", "Killer · Easy push button")
        self.ear.hear("The digits in each cage")

    def host_table(self) -> None:
        self.press("ctrl+r", "Host a table push button")
        self.press("space", "Ready push button")
        self.seek("Tab", "League push button")
        self.press("space", "^League")
        self.seek("Tab", "Forget Ann push button")
        self.ear.hear("Ann, 12 races")
        self.press("Escape", "push button")
        self.seek("Tab", "Show the code for phones")
        self.press("space", "^Join with a phone")
        self.ear.hear(f"Phones scan .*{ADDRESS}")
        self.seek("Tab", "Address and code")
        self.press("space", "^space")
        self.press("Tab", f"{ADDRESS} combo box")


def play(program: Path, cli: Path, home: Path) -> None:
    with listening(home) as ear:
        with launched(program, home, PUZZLE) as game:
            player = BlindPlayer(game, ear, cli)
            player.play_solo()
            player.take_lesson()
            player.race()
        data = home / "host/data/ninegrid"
        data.mkdir(parents=True)
        shutil.copy(LEAGUE, data / "league.json")
        with launched(program, home / "host", setters_link(cli, home)) as game:
            player = BlindPlayer(game, ear, cli)
            player.play_setters_puzzle()
            player.list_steps()
            player.draw_cage()
            player.choose_variant()
            player.host_table()


if __name__ == "__main__":
    require("orca")
    require_atspi()
    if len(sys.argv) != 4 or os.getpid() != 1:
        sys.exit(run_in_namespaces() if len(sys.argv) == 3 else __doc__)
    # A table invites phones only if it has an address. This one leads nowhere.
    for command in ("link set lo up", "link add eth0 type veth peer name nowhere", f"address add {ADDRESS}/24 dev eth0",
                    "link set eth0 up", "link set nowhere up"):
        run("ip", *command.split())
    hide_other_displays()
    with private_screen():
        play(*map(Path, sys.argv[1:]))

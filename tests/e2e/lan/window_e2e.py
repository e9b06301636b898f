#!/usr/bin/python3
"""Kills the host's real window in mid-race, starts it again and finishes: window_e2e.py NINEGRID NINEGRID_CLI"""

import json
import os
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "desktop"))
from game import Game, launched, require_atspi
from network import Machine, make_switch, run, run_in_namespaces
from screen import hide_other_displays, output, private_screen, require, until


def write(game: Game, solution: str, blanks: list[int]) -> None:
    cells = game.cells()
    for index in blanks:
        cells[index].queryAction().doAction(0)
        game.keys(solution[index])
        until(lambda: f": {solution[index]}," in cells[index].name, "the digit")


def race(program: Path, cli: str, scratch: Path) -> None:
    """The window runs on the switch's own machine."""
    make_switch()
    run("ip", "link", "set", "lo", "up")
    home = scratch / "host"

    with launched(program, home) as game:
        game.keys("ctrl+r")
        game.press("Host a table")
        game.press("Address and code")
        game.find("No network")
        run("ip", "address", "add", "192.0.2.1/24", "dev", "switch")
        machines = [Machine(name, 2 + index, scratch) for index, name in enumerate(["east", "west"])]
        game.find("192.0.2.1")
        game.find("Copy link")
        guests = [machine.start(cli, "join", "192.0.2.1:29181", "--name", machine.name, "--pace", "80")
                  for machine in machines]
        game.find("east, .*, Ready")
        game.find("west, .*, Ready")
        game.press("Ready")
        game.find("Resign")
        started = time.monotonic()
        puzzle = game.grid()
        solution = output(cli, "solve", puzzle)
        blanks = [index for index, given in enumerate(puzzle) if given == "."]
        write(game, solution, blanks[:10])
        game.find(r"east · [3-9]/41")
        before = game.grid()
        game.process.kill()

    time.sleep(3)
    with launched(program, home) as game:
        game.find("Resign")
        assert game.grid() == before, "the host's own grid did not come back"
        write(game, solution, blanks[10:-1])
        # A quicker finish would be disqualified.
        time.sleep(max(0, started + 22 - time.monotonic()))
        game.cells()[blanks[-1]].queryAction().doAction(0)
        game.keys(solution[blanks[-1]])
        results = [json.loads(guest.expect('{"', 90)) for guest in guests]
        game.find("Rematch")

    assert results[0] == results[1] and [seat["status"] for seat in results[0]["seats"]] == ["finished"] * 3
    (path,) = (home / "data" / "ninegrid" / "races").glob("*.ninegrid-race")
    run(cli, "verify", str(path))
    log = json.loads(path.read_text())["log"]
    for racer in range(3):
        cells = [action[1] for _, who, action in log if who == racer and action[0] == "write"]
        assert sorted(cells) == blanks, "a move was lost or doubled"


if __name__ == "__main__":
    require()
    require_atspi()
    if len(sys.argv) != 4 or os.getpid() != 1:
        sys.exit(run_in_namespaces() if len(sys.argv) == 3 else __doc__)
    hide_other_displays()
    with private_screen():
        race(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))

"""A phone scans the real window's lobby and plays a cup there, while another watches: cup_e2e.py NINEGRID CLI"""

import os
import sys
from pathlib import Path

from game import Game, atspi, launched, require_atspi
from home import ADDRESS, move_in, solution_of
from network import run
from phone import TOOLS, Board, Phone, new_phone
from screen import hide_other_displays, output, private_screen, require, until

CODE = "tea+pot & 50%"


def scan() -> str:
    picture = scratch / "lobby.png"
    run("convert", f"xwd:{os.environ['XDG_RUNTIME_DIR']}/Xvfb_screen0", str(picture))
    return output("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture)


def open_table(game: Game) -> str:
    """What a camera reads."""
    game.keys("ctrl+r")
    for name in ("Host a table", "Friendly", "4×4", "Cup of 3"):
        game.press(name)
    without_code = until(scan, "a code on the screen")
    game.press("Address and code")
    (field,) = [node for node in game.find("Copy link").parent if node.getRoleName() == "text"]
    field.queryComponent().grabFocus()
    output("xdotool", "type", CODE)
    game.find(f".*Table code: .*{CODE[-3:]}")
    address = until(lambda: (read := scan()).endswith("%25") and read, "the table code in the picture")
    assert address.startswith(f"http://{ADDRESS}:") and address.startswith(f"{without_code}#c="), address
    return address


def ask_for_help(phone: Phone, game: Game) -> int:
    """The head start."""
    phone.tap("DisclosureTriangle", "Your seat")
    phone.tap("slider", "Head start: 0", across=0.4)
    head_start = int(phone.reads("head start [1-9]").split()[-1])
    phone.tap("checkbox", "Helping hand")
    game.find(f"Kim, .*head start {head_start}.*helping hand.*")
    return head_start


def use_hand(board: Board, solution: str) -> None:
    phone = board.phone
    phone.tap("button", "Hint")
    phone.reads("Try this cell next.")
    (pointed,) = [index for index, cell in enumerate(phone.things("gridcell")) if cell.states["selected"]]
    assert pointed in board.blanks()
    grid = board.grid()

    def fits(cell: int, digit: str) -> bool:
        return not any(grid[other] == digit for other in range(16) if cell // 4 == other // 4 or cell % 4 == other % 4
                       or (cell // 8, cell % 4 // 2) == (other // 8, other % 4 // 2))

    # Some grids leave no room for a mistake.
    mistakes = [(cell, digit) for cell in board.blanks() for digit in "1234"
                if digit != solution[cell] and fits(cell, digit)]
    for cell, digit in mistakes[:1]:
        board.write(cell, digit)
        board.shows(cell, f"{digit}, entered, wrong")
        phone.tap("button", "Erase")
        board.shows(cell, "empty")


def lose_everything(phone: Phone, game: Game, television: Phone, address: str) -> Board:
    """As when the code is scanned again by an app with storage of its own."""
    phone.post("url", url="about:blank")
    phone.devtools("Storage.clearDataForOrigin", origin=address.partition("/#")[0], storageTypes="all")
    television.reads("Away")
    phone.join(address, "Kim")
    phone.reads("The host has been asked to give you your seat back")
    game.press("Give it back")
    return Board(phone)


def finish_in_window(game: Game, solution: str) -> None:
    cells = game.cells()
    blanks = [index for index, digit in enumerate(game.grid()) if digit == "."]
    for index in blanks:
        cells[index].queryAction().doAction(0)
        until(lambda: cells[index].getState().contains(atspi().STATE_SELECTED), "the selection")
        game.keys(solution[index])
        # The last one takes the board away.
        until(lambda: index == blanks[-1] or f": {solution[index]}," in cells[index].name, "the digit")


def play_cup(game: Game, phone: Phone, television: Phone) -> None:
    address = open_table(game)
    phone.join(address, "Kim")
    television.resize(1280, 720)
    television.join(address, "Telly", button="Only watch")
    phone.reads("Telly")
    head_start = ask_for_help(phone, game)

    for race, ready in enumerate(["Ready", "Next race", "Next race"], 1):
        phone.tap("button", ready)
        phone.find("button", "Not ready")
        game.press(ready)
        board = Board(phone)
        phone.find("heading", f"Cup race {race} of 3.*")
        solution = solution_of(cli, phone.puzzle())
        blanks = board.blanks()
        # The table evens out the later ones.
        assert race > 1 or game.grid().count(".") == len(blanks) + head_start
        use_hand(board, solution)
        board.fill(blanks[:1], solution)
        television.find("heading", "Watching")
        television.reads(f"1/{len(blanks)}")
        assert not television.things("grid|gridcell")
        if race == 2:
            board = lose_everything(phone, game, television, address)
            assert board.blanks() == blanks[1:]
        board.fill(blanks[1:], solution)
        phone.find("heading", "You are 1st, in .*")
        television.reads("Kim finishes 1st.")
        finish_in_window(game, solution)
        if race < 3:
            phone.find("heading", "You won!")
            television.find("heading", "Kim won")

    for browser, headline in ((phone, "You win the cup!"), (television, "Kim wins the cup!")):
        browser.find("heading", headline)
        errors = browser.errors()
        assert not errors, errors
    phone.find("button", "New cup")
    game.find("Kim wins the cup!.*")
    assert not any("board.json" in asked for asked in television.requests())


if __name__ == "__main__":
    require()
    require_atspi()
    scratch = move_in(*TOOLS, "zbarimg", "convert")
    program, cli = sys.argv[1:]
    hide_other_displays()
    with new_phone() as kim, new_phone(logs_requests=True) as telly, private_screen(), \
            launched(Path(program), scratch / "host") as window:
        play_cup(window, kim, telly)

"""A phone races a bot through every variant: variants_e2e.py NINEGRID_CLI"""

import re
import sys

from home import VARIANTS, hosted, move_in, solution_of
from phone import BACKSPACE, CONTROL, LEFT, RIGHT, SHIFT, TOOLS, Board, Phone, new_phone
from screen import until

NAME = "<b>&%2"
OVERFLOW = """
    const outside = [...document.querySelectorAll('button, [role=gridcell], [role=timer], li')].filter(node => {
      const box = node.getBoundingClientRect();
      return box.left < 0 || box.top < 0 || box.right > arguments[0] || box.bottom > arguments[1];
    });
    const scrolling = [document.documentElement, ...document.querySelectorAll('main, main > *')].filter(node =>
      node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight);
    return [...outside, ...scrolling].map(node => node.cloneNode().outerHTML);"""
NAMES = """return [...document.querySelectorAll('.lanes b')].map(name =>
    [name.textContent, name.scrollWidth <= name.clientWidth]);"""


def check_fit(phone: Phone, width: int, height: int) -> None:
    phone.resize(width, height)
    until(lambda: phone.script("return [innerWidth, innerHeight]") == [width, height], "the new size")
    overflow = phone.script(OVERFLOW, width, height)
    assert not overflow, f"at {width}×{height} these do not fit: {overflow}"


def try_notes(board: Board, cell: int, other: int, digit: str) -> None:
    phone = board.phone
    phone.tap("button", "Notes")
    board.write(cell, digit)
    board.shows(cell, f"notes {digit}")
    phone.tap("button", "Notes")
    phone.tap("button", "Undo")
    board.shows(cell, "empty")
    phone.tap("button", "Redo")
    board.shows(cell, f"notes {digit}")

    def is_noting() -> bool:
        return bool(phone.find("button", "Notes").states["pressed"] == "true")

    assert not is_noting()
    with phone.finger_on(phone.point_on(board.cells[other])):
        until(is_noting, "the long press")
    board.press("1")
    board.press("2")
    board.shows(other, "notes 1 2")
    phone.tap("button", "Erase")
    board.shows(other, "empty")
    board.select(cell)
    until(lambda: not is_noting(), "the end of the long press's notes")


def try_digits(board: Board, cell: int, digit: str) -> None:
    """Makes four moves that cancel out. The cell has the digit as a note."""
    phone = board.phone
    board.write(cell, digit)
    board.shows(cell, f"{digit}, entered")
    phone.tap("button", "Undo")
    board.shows(cell, f"notes {digit}")

    phone.keys(RIGHT)
    until(lambda: not board.shows(cell, ".*").states["selected"], "the selection to move")
    phone.keys(LEFT, SHIFT + digit)
    board.shows(cell, "empty")
    phone.keys(CONTROL + "z")
    board.shows(cell, f"notes {digit}")
    phone.keys(digit)
    board.shows(cell, f"{digit}, entered")
    phone.keys(BACKSPACE)
    board.shows(cell, f"notes {digit}")


def try_clash(board: Board, cell: int, solution: str) -> None:
    """Requires that the rest of the cell's row is filled."""
    board.write(cell, solution[cell - 1 if cell % board.size else cell + 1])
    board.phone.reads("Refused: .*")
    board.shows(cell, "empty")


def race(phone: Phone, variant: str, tries_everything: bool) -> None:
    with hosted(cli, scratch / f"{variant}.ninegrid-race", variant) as host:
        phone.join(host.page, NAME)
        phone.reads(re.escape(f"{NAME} (you)"))
        host.add_bot()
        phone.reads("Bot")
        phone.tap("button", "Ready")
        phone.find("grid", "Sudoku board")
        check_fit(phone, 568, 320)
        check_fit(phone, 320, 568)
        phone.reads(re.escape(f"{NAME} (you)"))

        board = Board(phone)
        solution = solution_of(cli, phone.puzzle())
        blanks = board.blanks()
        first, last = blanks[0], blanks[-1]
        if tries_everything:
            try_notes(board, first, last, solution[first])
            try_digits(board, first, solution[first])
        board.fill(blanks[:-1], solution)
        try_clash(board, last, solution)
        board.fill([last], solution)
        phone.find("heading", "You won!|Bot won")
        phone.reads(re.escape(f"{NAME} (you)"))
        phone.reads("The host has closed the table.")

        writes = [["write", index // board.size * 9 + index % board.size, int(solution[index])] for index in blanks]
        trials = [writes[0], ["clear", writes[0][1]]] * 2 if tries_everything else []
        moves = host.finished_moves(NAME)
        assert moves == trials + writes, moves
        asked = [address for address in phone.requests() if not address.startswith("data:,")]
        assert asked and all(address.startswith(host.page) for address in asked), asked
        # A ping may be on its way up when the table closes.
        errors = [error for error in phone.errors() if not re.match(r"\S+/session/\S+ - Failed to load", error)]
        assert not errors, errors


def watch_long_names(phone: Phone) -> None:
    with hosted(cli, scratch / "names.ninegrid-race", "classic", "--seats", "4") as host:
        phone.join(host.page, "Grandma Rosamund")
        phone.find("button", "Ready")
        for name in ("Grandpa Mohammed", "Cousin Magdalena", "Uncle Maximilian"):
            host.add_bot("--name", name, pace=10)
            phone.reads(name)
        for button in ("Ready", "Resign", "Yes, resign"):
            phone.tap("button", button)
        phone.find("heading", "Resigned at .*")
        for size in ((568, 320), (320, 568), (390, 844)):
            check_fit(phone, *size)
            names = phone.script(NAMES)
            assert len(names) == 4 and all(whole for _, whole in names), f"at {size} a name is cut: {names}"


if __name__ == "__main__":
    scratch = move_in(*TOOLS)
    cli = sys.argv[1]
    with new_phone(logs_requests=True) as browser:
        for each in sys.argv[2:] or VARIANTS:
            race(browser, each, tries_everything=each in ("classic", "6x6"))
        watch_long_names(browser)

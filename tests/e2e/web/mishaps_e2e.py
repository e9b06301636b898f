"""A phone keeps its seat through sleep, reloads, lost storage and a killed host: mishaps_e2e.py NINEGRID_CLI PART"""

import sys
from contextlib import closing

from home import Host, LineGuest, hosted, move_in, solution_of
from phone import TOOLS, Board, Phone, new_phone
from screen import until


def wait_until_seat(host: Host, **fields: object) -> None:
    """As a watcher sees it."""
    with closing(LineGuest(host, "watcher")) as watcher:
        def is_so() -> bool:
            (seat,) = [seat for seat in watcher.latest("table")["seats"] if seat["name"] == "Kim"]
            for event in watcher.events:
                if event["event"] == "progress" and event["seat"] == seat["seat"]:
                    seat["filled"] = max(seat["filled"], event["filled"])
            return fields.items() <= seat.items()

        until(is_so, f"a seat with {fields}")
        watcher.send(type="command", number=1, do=["leave"])


def race_through_mishaps(phone: Phone, host: Host) -> None:
    board = Board(phone)
    solution = solution_of(cli, phone.puzzle())
    blanks = board.blanks()
    ahead = list(blanks)

    def play(count: int) -> None:
        board.fill(ahead[:count], solution)
        board.shows(ahead[count - 1], r"\d, entered")
        del ahead[:count]

    def reload() -> Board:
        before = board.grid()
        phone.reload()
        again = Board(phone)
        until(lambda: again.grid() == before, "the grid to come back")
        return again

    play(3)
    with phone.frozen():
        wait_until_seat(host, presence="away")
    play(3)
    wait_until_seat(host, presence="here", filled=len(solution) - len(ahead))

    noted = blanks[-1]
    phone.tap("button", "Notes")
    board.write(noted, solution[noted])
    board.shows(noted, f"notes {solution[noted]}")
    board = reload()
    board.shows(noted, f"notes {solution[noted]}")
    play(3)

    # These moves are still in the outbox at the reload.
    phone.devtools("Network.enable")
    phone.devtools("Network.setBlockedURLs", urls=["*/session/*"])
    play(3)
    before = board.grid()
    phone.reload()
    phone.reads("Joining…")
    phone.devtools("Network.setBlockedURLs", urls=[])
    board = Board(phone)
    assert board.grid() == before
    wait_until_seat(host, filled=len(solution) - len(ahead))

    phone.script("localStorage.clear(); Storage.prototype.setItem = () => {}")
    board = reload()
    play(3)

    host.program.kill()
    phone.reads("Reconnecting… Play on.*")
    play(3)
    host.start()
    wait_until_seat(host, presence="here", filled=len(solution) - len(ahead))
    board.fill(ahead, solution)
    phone.find("heading", "You won!|Bot won")
    phone.reads("The host has closed the table.", 60)
    moves = host.finished_moves("Kim")
    assert moves == [["write", cell, int(solution[cell])] for cell in blanks], f"a move was lost or doubled: {moves}"


def race() -> None:
    with hosted(cli, scratch / "record", "classic", "--journal", str(scratch / "journal")) as host:
        with new_phone() as lost:
            lost.join(host.page, "Kim")
            lost.find("button", "Ready")
            # Until its first ping the seat would not be held.
            with closing(LineGuest(host, "watcher")) as watcher:
                watcher.wait_for("latency")
                watcher.send(type="command", number=1, do=["leave"])
        wait_until_seat(host, presence="away")
        with new_phone() as phone:
            phone.join(host.page, "Kim")
            phone.reads(r"Kim \(you\)")
            wait_until_seat(host, presence="here")
            host.add_bot()
            phone.reads("Bot")
            phone.tap("button", "Ready")
            race_through_mishaps(phone, host)
            errors = [error for error in phone.errors() if "Failed to load resource" not in error]
            assert not errors, errors


def lobby() -> None:
    with hosted(cli, scratch / "record", "4x4", "--code", "teapot") as host, new_phone() as phone:
        phone.join(host.page, "Kim")
        phone.reads("That table has a code.*")
        phone.tap("textbox", "Table code")
        phone.keys(*"teapot")
        phone.tap("button", "Join")
        phone.reads(r"Kim \(you\)")

        host.program.kill()
        phone.reads("Reconnecting to the host…")
        phone.reads("The host cannot be reached.*", 60)
        # It has no journal, so this is a new table.
        host.start()
        phone.reads("Waiting for another player")
        phone.reads(r"Kim \(you\)")
        phone.tap("button", "Leave")
        phone.tap("button", "Only watch")
        phone.tap("button", "Take a seat")
        phone.find("button", "Ready")

        first = phone.switch_to(phone.post("window/new", type="tab")["handle"])
        phone.open(host.page)
        phone.find("button", "Ready")
        phone.switch_to(first)
        phone.reads("Your seat is open in another tab.*")
        phone.tap("button", "Play here")
        host.add_bot("--code", "teapot")
        phone.reads("Bot")
        phone.tap("button", "Ready")
        phone.tap("button", "Resign")
        phone.tap("button", "Yes, resign")
        phone.find("heading", "Bot won")
        phone.reads("Resigned at .*")


if __name__ == "__main__":
    scratch = move_in(*TOOLS)
    cli = sys.argv[1]
    {"race": race, "lobby": lobby}[sys.argv[2]]()

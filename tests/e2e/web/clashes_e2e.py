"""The page refuses the digits that the referee does, for the same cells: clashes_e2e.py NINEGRID_CLI"""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from home import VARIANTS, LineGuest, hosted, move_in, solution_of
from phone import TOOLS, new_phone

MOVES = 600
REPLAY = """
    const [board, moves] = arguments;
    return (async () => {
      const {clashesWith, digitsOf} = await import('/sheet.js');
      const layout = await (await fetch(`/board.json?${encodeURIComponent(board.givens)}`)).json();
      const taken = [];
      return moves.map(move => {
        const [word, cell, digit] = move;
        const clashes = word === 'write' ? clashesWith(layout, digitsOf(layout, board, taken), cell, digit) : [];
        if (clashes.length === 0) taken.push(move);
        return clashes.sort((one, other) => one - other);
      });
    })();"""


def ask_referee(variant: str) -> tuple[dict[str, Any], list[list[Any]], list[list[int]]]:
    """The board that was dealt, random moves on it, and what each clashed with."""
    with hosted(cli, scratch / variant, variant, "--seats", "2") as host, closing(LineGuest(host, "profile")) as guest:
        host.add_bot(pace=1)
        while len(guest.wait_for("table")["seats"]) < 2:
            guest.events.clear()
        guest.command("ready", True)
        board = guest.wait_for("dealt")["board"]
        solution = solution_of(cli, board["givens"])
        size = round(len(solution) ** 0.5)
        # One stays blank, so that the race goes on.
        blanks = [index for index, digit in enumerate(board["grid"]) if digit == "."][1:]
        dice = random.Random(variant)
        moves, clashes = [], []
        for _ in range(MOVES):
            index = dice.choice(blanks)
            cell = index // size * 9 + index % size
            # Right digits fill the clues, which then come into play.
            digit = dice.choices([0, int(solution[index]), dice.randint(1, size)], [1, 3, 6])[0]
            moves.append(["write", cell, digit] if digit else ["clear", cell])
            refusals = [event for event in guest.command(*moves[-1]) if event["event"] == "refused"]
            assert all(refusal["reason"] == "clash" for refusal in refusals), refusals
            clashes.append(sorted(refusals[0]["clashes"]) if refusals else [])
        return board, moves, clashes


def compare() -> None:
    with ThreadPoolExecutor(len(VARIANTS)) as pool:
        verdicts = list(pool.map(ask_referee, VARIANTS))
    with hosted(cli, scratch / "page", "classic") as host, new_phone() as phone:
        phone.open(host.page)
        for variant, (board, moves, expected) in zip(VARIANTS, verdicts):
            found = phone.script(REPLAY, board, moves)
            for number, move in enumerate(moves):
                assert found[number] == expected[number], \
                    f"{board}, {moves[:number + 1]}: the page has {found[number]} and the referee {expected[number]}"
            refused = sum(map(bool, expected))
            clues = sum(move[1] in cells for move, cells in zip(moves, expected))
            print(f"{variant}: {len(moves)} moves agree; {refused} were refused, {clues} of them for a clue")
            assert 0 < refused < len(moves) and (clues > 0) == (variant in ("killer", "thermo", "arrow", "dots"))


if __name__ == "__main__":
    scratch = move_in(*TOOLS)
    cli = sys.argv[1]
    compare()

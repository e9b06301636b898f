#!/usr/bin/env python3
"""Times the console's commands on one core and on two, and checks that both print the same. It needs Linux.

Each figure is the best of five runs, since whatever else runs takes its time from the second core.

Usage: console_bench.py BUILD CORPUS
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

RUNS = 5
# A command, a puzzle set, and the number of lines to which the set is repeated.
CASES = (
    ("solve", "puzzles/seventeen-clue.txt", 400_000),
    ("solve", "puzzles/top1465.txt", 150_000),
    ("solve", "variants/killer.tsv", 20_000),
    ("grade", "puzzles/seventeen-clue.txt", 20_000),
    ("grade", "variants/killer-hard.tsv", 2_000),
    ("explain", "puzzles/seventeen-clue.txt", 5_000),
    ("convert", "puzzles/seventeen-clue.txt", 200_000),
)


def timed(command: list[str], cores: list[int], output: Path) -> tuple[float, bytes]:
    """Seconds for the whole process, and a digest of its results."""
    with output.open("wb") as results:
        start = time.perf_counter()
        subprocess.run(["taskset", "-c", ",".join(map(str, cores)), *command], stdout=results, check=True)
        seconds = time.perf_counter() - start
    return seconds, hashlib.sha256(output.read_bytes()).digest()


def main() -> None:
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(sys.argv) != 3 or len(cores) < 2:
        sys.exit(__doc__)
    build, corpus = map(Path, sys.argv[1:])
    print("| Command | Set | Puzzles | One core | Two cores | Share |\n|---|---|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        puzzles, output = Path(folder, "puzzles.txt"), Path(folder, "results.txt")
        for name, source, count in CASES:
            lines = [line.split()[0] + "\n" for line in (corpus / source).read_text().splitlines()]
            puzzles.write_text("".join(islice(cycle(lines), count)))
            command = [str(build / "bin" / "ninegrid-cli"), name, str(puzzles)]
            runs = [timed(command, used, output) for _ in range(RUNS) for used in (cores[:1], cores)]
            if len({digest for _, digest in runs}) != 1:
                sys.exit(f"{name} printed different results for {source}.")
            one, two = (min(seconds for seconds, _ in runs[first::2]) for first in (0, 1))
            print(f"| `{name}` | `{Path(source).name}` | {count:,} | {one:.2f} s | {two:.2f} s | {two / one:.0%} |",
                  flush=True)


if __name__ == "__main__":
    main()

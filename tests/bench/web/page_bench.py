#!/usr/bin/python3
"""The page's size, and its speed with the processor slowed four times: page_bench.py NINEGRID_CLI

Slowing keeps a processor busy, so it needs an idle machine. It also needs what the tests in tests/e2e/web need.
The status is 1 if a target is missed.
"""

import os
import statistics
import sys
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[2] / "e2e" / folder) for folder in ("web", "lan", "desktop")]
from home import hosted, move_in, solution_of  # noqa: E402
from phone import TOOLS, Board, Phone, new_phone  # noqa: E402
from screen import until  # noqa: E402

LOADS = 7
TAPS = 20
# A task that is posted from an animation frame runs once that frame is painted.
PROBE = """
    const afterPaint = note => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => note(performance.now());
      channel.port2.postMessage(0);
    });
    new MutationObserver((_, observer) => {
      if (!document.querySelector('input')) return;
      observer.disconnect();
      afterPaint(now => window.readyAt = now);
    }).observe(document, {childList: true, subtree: true});
    window.taps = {cell: [], digit: []};
    for (const [selector, kind] of [['[role=gridcell]', 'cell'], ['.digit', 'digit']])
      addEventListener('pointerdown', ({target, timeStamp}) =>
        target.closest(selector) && afterPaint(now => taps[kind].push(now - timeStamp)), true);"""
# A hand is slower than a script, whose next tap would queue behind the last.
IDLE = "return new Promise(done => setTimeout(() => requestIdleCallback(() => done()), 150))"
BYTES = """
    return performance.getEntries().filter(entry => entry.transferSize && !entry.name.includes('/session/'))
      .reduce((sum, entry) => sum + entry.transferSize, 0);"""


def report(what: str, times: list[float], target: int) -> bool:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what}: median {statistics.median(times):.0f} ms, 95th percentile {high:.0f} ms, "
          f"worst {max(times):.0f} ms of {len(times)} (target {target} ms)")
    return high <= target


def time_load(phone: Phone, page: str) -> float:
    phone.post("url", url="about:blank")
    phone.devtools("Network.clearBrowserCache")
    phone.open(page)
    return float(until(lambda: phone.script("return window.readyAt"), "the page"))


def time_taps(board: Board, cells: list[int], solution: str) -> dict[str, list[float]]:
    board.phone.script("taps = {cell: [], digit: []}")
    for index in cells:
        board.select(index)
        board.phone.script(IDLE)
        board.press(solution[index])
        board.phone.script(IDLE)
    return dict(board.phone.script("return taps"))


def measure(cli: str, scratch: Path) -> bool:
    """Killer has the most to fetch and to draw."""
    with hosted(cli, scratch / "record", "killer") as host, new_phone() as phone:
        phone.devtools("Page.addScriptToEvaluateOnNewDocument", source=PROBE)
        phone.devtools("Emulation.setCPUThrottlingRate", rate=4)
        loads = [time_load(phone, host.page) for _ in range(LOADS)]
        phone.devtools("Emulation.setCPUThrottlingRate", rate=1)
        phone.join(host.page, "Kim")
        host.add_bot(pace=60)
        phone.reads("Bot")
        phone.tap("button", "Ready")
        board = Board(phone)
        solution = solution_of(cli, phone.puzzle())
        blanks = board.blanks()
        at_full_speed = time_taps(board, blanks[:TAPS], solution)
        phone.devtools("Emulation.setCPUThrottlingRate", rate=4)
        taps = time_taps(board, blanks[TAPS:2 * TAPS], solution)
        size = phone.script(BYTES)
    print(f"The page, with its words, a Killer grid and all headers: {size / 1000:.0f} kB (target 150 kB)")
    met = [size < 150_000, report("From an empty cache to the name's field", loads, 1000)]
    for kind, times in taps.items():
        met.append(report(f"From a tap on a {kind} to its painting", times, 50))
        print(f"  At full speed: median {statistics.median(at_full_speed[kind]):.0f} ms")
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} processors")
    return all(met)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    folder = move_in(*TOOLS)
    sys.exit(0 if measure(sys.argv[1], folder) else 1)

"""A home network of the test's own, and console tables on it."""

import json
import os
import shutil
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from network import SKIPPED, Program, make_switch, run, run_in_namespaces
from screen import output, until

# Browsers take loopback for a secure origin, and give it what a phone does not get.
ADDRESS = "192.168.7.1"
VARIANTS = ("classic", "killer", "x", "jigsaw", "6x6", "4x4", "thermo", "arrow", "dots")


def move_in(*tools: str) -> Path:
    """Returns only in the namespaces, with a scratch folder."""
    if missing := [tool for tool in ("pgrep", *tools) if not shutil.which(tool)]:
        print("Skipped: not installed:", ", ".join(missing))
        sys.exit(SKIPPED)
    if os.getpid() != 1:
        sys.exit(run_in_namespaces())
    make_switch()
    # A link-local address would come two seconds later, and Chromium drops its requests when the network changes.
    if (ipv6 := Path("/proc/sys/net/ipv6/conf/switch/disable_ipv6")).exists():
        ipv6.write_text("1")
    run("ip", "link", "set", "lo", "up")
    run("ip", "address", "add", f"{ADDRESS}/24", "dev", "switch")
    return Path(sys.argv.pop())


def solution_of(cli: str, puzzle: str) -> str:
    solution = output(cli, "solve", puzzle)
    assert solution.isdigit(), f"{puzzle} was solved as {solution}"
    return solution


class Host:
    """A Friendly table of `ninegrid-cli host`."""

    def __init__(self, cli: str, record: Path, variant: str, *options: str) -> None:
        self.cli = cli
        self.record = record
        self.options = ["--friendly", "--variant", variant, "--record", str(record), *options]
        self.port = 0
        self.bots: list[Program] = []
        self.start()
        self.page = f"http://{ADDRESS}:{self.port}/"

    def start(self) -> None:
        """On the port that it had, if any."""
        self.program = Program("host", [self.cli, "host", "--bind", ADDRESS, "--port", str(self.port), *self.options])
        self.port = int(self.program.expect("listening", 30).rpartition(":")[2])

    def add_bot(self, *options: str, pace: int = 600) -> None:
        self.bots.append(Program("bot", [self.cli, "join", f"{ADDRESS}:{self.port}", "--pace", str(pace), *options]))

    def finished_moves(self, name: str) -> list[list[Any]]:
        """Those of one who finished, from a record that verifies."""
        self.program.expect('{"', 60)
        run(self.cli, "verify", str(self.record))
        record = json.loads(self.record.read_text())
        racer = [seat["name"] for seat in record["seats"]].index(name)
        assert record["seats"][racer]["status"] == "finished", record["seats"]
        return [move for _, who, move in record["log"] if who == racer and move[0] != "here"]


@contextmanager
def hosted(cli: str, record: Path, variant: str, *options: str) -> Iterator[Host]:
    host = Host(cli, record, variant, *options)
    try:
        yield host
    finally:
        for program in (host.program, *host.bots):
            program.kill()


class LineGuest:
    """Speaks docs/protocol.md. It pings only while it waits, so it must not be left alone for long."""

    def __init__(self, host: Host, role: str) -> None:
        self.socket = socket.create_connection((ADDRESS, host.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile()
        self.commands = self.obeyed = 0
        self.events: list[dict[str, Any]] = []
        self.send(type="hello", version={"protocol": 2, "app": "1.2.0"}, run="1" * 32,
                  **{role: {"name": "Line", "rating": 1200}})
        self.read()

    def send(self, **frame: object) -> None:
        self.socket.sendall(json.dumps(frame).encode() + b"\n")

    def read(self) -> str:
        frame = json.loads(self.lines.readline())
        assert frame["type"] != "goodbye", frame
        self.obeyed = frame.get("obeyed", self.obeyed)
        self.events += frame.get("events", [])
        return str(frame["type"])

    def command(self, *words: object) -> list[dict[str, Any]]:
        """The events up to its answer."""
        self.commands += 1
        self.events = []
        self.send(type="command", number=self.commands, do=words)
        while self.obeyed < self.commands:
            self.read()
        return self.events

    def latest(self, kind: str) -> dict[str, Any]:
        """Catches up with the host. Empty if there has been none since the last command."""
        self.send(type="ping", sent=0)
        while self.read() != "pong":
            pass
        return next((event for event in reversed(self.events) if event["event"] == kind), {})

    def wait_for(self, kind: str) -> dict[str, Any]:
        return until(lambda: self.latest(kind), kind)

    def close(self) -> None:
        self.lines.close()
        self.socket.close()

"""Headless Chromium as a touch phone: tapped with a finger, and read as a screen reader reads it."""

import json
import os
import re
import signal
import subprocess
import tempfile
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from screen import first_line, running, until

TOOLS = ("chromium", "chromedriver")
LEFT, UP, RIGHT, DOWN, BACKSPACE, SHIFT, CONTROL = "\ue012\ue013\ue014\ue015\ue003\ue008\ue009"
WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))

Point = dict[str, float]


def request(method: str, url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with WITHOUT_PROXY.open(urllib.request.Request(url, data, method=method), timeout=90) as response:
            return json.load(response)["value"]
    except urllib.error.HTTPError as error:
        raise RuntimeError(json.load(error)["value"]["message"]) from None


def descendants(pid: int) -> Iterator[int]:
    for line in subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, check=False).stdout.split():
        yield int(line)
        yield from descendants(int(line))


@dataclass
class Thing:
    """A node of the accessibility tree."""

    role: str
    name: str
    states: dict[str, Any]
    node: int


class Phone:
    def __init__(self, session: str, driver: int) -> None:
        self.session = session
        self.driver = driver
        self.resize(390, 844)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)

    def post(self, path: str, **body: object) -> Any:
        return request("POST", f"{self.session}/{path}", body)

    def devtools(self, command: str, **parameters: object) -> Any:
        return self.post("goog/cdp/execute", cmd=command, params=parameters)

    def script(self, source: str, *arguments: object) -> Any:
        return self.post("execute/sync", script=source, args=arguments)

    def open(self, address: str) -> None:
        self.post("url", url=address)
        assert not self.script("return isSecureContext"), "a secure context would hide what plain HTTP lacks"

    def reload(self) -> None:
        self.post("refresh")

    def switch_to(self, tab: str) -> str:
        """The tab that was in front."""
        before = str(request("GET", f"{self.session}/window"))
        self.post("window", handle=tab)
        return before

    def resize(self, width: int, height: int) -> None:
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                      mobile=True)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        processes = list(descendants(self.driver))

        def send(number: int) -> None:
            for pid in processes:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def things(self, role: str = ".*", name: str = ".*") -> list[Thing]:
        """All whose whole role and name match the patterns, in reading order."""
        nodes = self.devtools("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in nodes}

        def walk(node: Any) -> Iterator[Thing]:
            if not node["ignored"] and "backendDOMNodeId" in node:
                states = {state["name"]: state["value"].get("value") for state in node.get("properties", [])}
                yield Thing(node["role"]["value"], node.get("name", {}).get("value", ""), states,
                            node["backendDOMNodeId"])
            for child in node.get("childIds", []):
                if child in by_id:
                    yield from walk(by_id[child])

        return [thing for thing in walk(nodes[0])
                if re.fullmatch(role, thing.role) and re.fullmatch(name, thing.name, re.S)]

    def find(self, role: str, name: str, seconds: float = 30) -> Thing:
        """Waits for one that is not disabled."""
        try:
            return until(lambda: [thing for thing in self.things(role, name) if not thing.states.get("disabled")],
                         f"{role} '{name}'", seconds)[0]
        except TimeoutError as error:
            shown = self.script("return document.body.innerText")
            raise TimeoutError(f"{error}. The page shows {shown!r}, and its console {self.errors()}") from None

    def reads(self, text: str, seconds: float = 30) -> str:
        return self.find("StaticText", text, seconds).name

    def point_on(self, thing: Thing, across: float = 0.5) -> Point:
        self.devtools("DOM.scrollIntoViewIfNeeded", backendNodeId=thing.node)
        left, top, _, _, right, bottom, _, _ = self.devtools(
            "DOM.getBoxModel", backendNodeId=thing.node)["model"]["border"]
        return {"x": left + (right - left) * across, "y": (top + bottom) / 2}

    @contextmanager
    def finger_on(self, point: Point) -> Iterator[None]:
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
        yield
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap_at(self, point: Point) -> None:
        """The finger lifts without waiting for an answer, or a busy machine would make it a long press."""
        steps = [{"type": "pointerMove", "duration": 0, "x": round(point["x"]), "y": round(point["y"])},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.post("actions", actions=[
            {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}])

    def tap(self, role: str, name: str, across: float = 0.5) -> None:
        self.tap_at(self.point_on(self.find(role, name), across))

    def keys(self, *chords: str) -> None:
        """The keys of a chord are held down together."""
        steps = [{"type": kind, "value": key} for chord in chords
                 for kind, keys in (("keyDown", chord), ("keyUp", chord[::-1])) for key in keys]
        self.post("actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def join(self, address: str, name: str, button: str = "Join") -> None:
        self.open(address)
        self.tap("textbox", "Your name")
        until(lambda: self.find("textbox", "Your name").states.get("focused"), "the focus")
        self.devtools("Input.insertText", text=name)
        self.tap("button", button)

    def errors(self) -> list[str]:
        """In the console since the last call. Breaches of the content security policy are among them."""
        return [entry["message"] for entry in self.post("se/log", type="browser") if entry["level"] == "SEVERE"]

    def requests(self) -> list[str]:
        """The addresses asked for since the last call."""
        events = (json.loads(entry["message"])["message"] for entry in self.post("se/log", type="performance"))
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def puzzle(self) -> str:
        """The text of the grid on show, which the page has sent back to have it drawn."""
        asked = self.script("return performance.getEntriesByType('resource').map(entry => entry.name)")
        return urllib.parse.unquote([name for name in asked if "/board.json?" in name][-1].partition("?")[2])


class Board:
    """The race screen. It holds until the page is loaded again or resized. Cells count from 0 in row order."""

    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        phone.find("grid", "Sudoku board")
        self.cells = phone.things("gridcell")
        self.size = round(len(self.cells) ** 0.5)
        self.pad = {key.name[0]: phone.point_on(key) for key in phone.things("button", r"\d, .*")}

    def grid(self) -> str:
        digits = (re.search(r": (\d), ", cell.name) for cell in self.phone.things("gridcell"))
        return "".join(digit[1] if digit else "." for digit in digits)

    def blanks(self) -> list[int]:
        return [index for index, digit in enumerate(self.grid()) if digit == "."]

    def name_of(self, index: int, content: str) -> str:
        return rf"Row {index // self.size + 1}, column {index % self.size + 1}: {content}(, .*)?"

    def shows(self, index: int, content: str) -> Thing:
        return self.phone.find("gridcell", self.name_of(index, content))

    def select(self, index: int) -> None:
        self.phone.tap_at(self.phone.point_on(self.cells[index]))

    def press(self, digit: str) -> None:
        self.phone.tap_at(self.pad[digit])

    def write(self, index: int, digit: str) -> None:
        self.select(index)
        self.press(digit)

    def fill(self, cells: list[int], solution: str) -> None:
        for index in cells:
            self.write(index, solution[index])


@contextmanager
def new_phone(logs_requests: bool = False) -> Iterator[Phone]:
    """With a profile of its own, and so with nothing stored."""
    with tempfile.TemporaryDirectory() as home, \
            running("chromedriver", "--port=0", env={"HOME": home, "TMPDIR": home, "XDG_CONFIG_HOME": home}) as driver:
        port = until(lambda: re.search(r"successfully on port (\d+)", first_line(driver)), "chromedriver")[1]
        # The tests' namespaces make them root, for whom Chromium has no sandbox.
        options = {"args": ["--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                            "--no-proxy-server", "--accept-lang=en"]}
        logs = {"browser": "ALL", **({"performance": "ALL"} if logs_requests else {})}
        sessions = f"http://127.0.0.1:{port}/session"
        made = request("POST", sessions,
                       {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options, "goog:loggingPrefs": logs}}})
        session = f"{sessions}/{made['sessionId']}"
        try:
            yield Phone(session, driver.pid)
        finally:
            request("DELETE", session)

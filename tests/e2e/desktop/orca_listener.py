"""The real Orca on the private screen, with its debug log in place of a voice."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from screen import home_in, running, until

# Orca reads this at its start. It gets a log that is prompt and cheap, and no voice; what it says is unchanged.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.debug.getAccessibleDetails = lambda *_, **__: ""
orca.settings.speechServerFactory = "none"
orca.settings.speechFactoryModules = []
"""
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*?\}|None)$", re.S | re.M)


class Ear:
    def __init__(self, log: TextIO) -> None:
        self._log = log
        self._unread = ""
        self._heard = ""

    def _listen(self) -> str:
        self._unread += self._log.read()
        while spoken := SPOKEN.search(self._unread):
            words = " ".join(spoken[1].split())
            print("Orca:", words, flush=True)
            self._heard += words + "\n"
            self._unread = self._unread[spoken.end():]
        return self._heard

    def hear(self, pattern: str, seconds: float = 10) -> re.Match[str]:
        """Waits for these words. The match's string is all that was spoken since the last ones."""
        found = until(lambda: re.search(pattern, self._listen(), re.M), f"Orca to say '{pattern}'", seconds)
        assert found
        self._heard = self._heard[found.end():]
        return found


@contextmanager
def listening(home: Path) -> Iterator[Ear]:
    settings = home_in(home)
    folder = Path(settings["XDG_DATA_HOME"]) / "orca"
    folder.mkdir(parents=True)
    (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS)
    log = home / "orca.log"
    log.touch()
    with running("orca", "--disable", "braille", "--debug-file", log, env=settings) as orca, log.open() as lines:
        ear = Ear(lines)
        try:
            ear.hear("Screen reader on", 60)
            yield ear
        finally:
            orca.kill()

"""An X server of the test's own, with the program's window on it."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from harness import NO_DISPLAY, PROGRAM, ProgramTest
from picture import Picture, read_xwd

T = TypeVar("T")
Point = tuple[int, int]
TIMEOUT_SECONDS = 60
# The frame that is under way may have read its input already. The next one reads it, and the one after shows the result.
FRAMES_TO_READ, FRAMES_TO_SETTLE = 2, 3
SELECTION_COLOR = (51, 102, 153)  # The viewer draws this colour behind selected text.


@dataclass(frozen=True)
class Landmark:
    """A control, as samples/program/viewer/landmarks.hpp describes it."""

    left: float
    top: float
    right: float
    bottom: float
    text: str

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return round(self.left + across * (self.right - self.left)), round(self.top + down * (self.bottom - self.top))


def stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    process.wait()


class DesktopTest(ProgramTest):
    """With no window manager, the window lies at the screen's top left and has the keyboard while under the pointer."""

    def setUp(self) -> None:
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.screen = Path(folder.name) / "Xvfb_screen0"
        self.landmark_file = Path(folder.name) / "landmarks"
        reader, writer = os.pipe()
        options = f"-displayfd {writer} -screen 0 1280x720x24 -nolisten tcp -nocursor -noreset -fbdir".split()
        self.addCleanup(stop, subprocess.Popen(["Xvfb", *options, folder.name], pass_fds=[writer]))
        os.close(writer)
        with os.fdopen(reader) as number:
            self.environment = {**NO_DISPLAY, "DISPLAY": ":" + number.readline().strip(),
                                "SPINDRIFT_LANDMARKS": str(self.landmark_file)}

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout.strip()

    def wait_for(self, observe: Callable[[], T], accept: Callable[[T], object]) -> T:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not accept(seen := observe()):
            self.assertIsNone(self.program.poll(), "the program has ended")
            self.assertLess(time.monotonic(), deadline, f"still {seen!r}")
            time.sleep(0.01)
        return seen

    def open(self, *arguments: object) -> None:
        self.landmark_file.unlink(missing_ok=True)
        self.program = subprocess.Popen([PROGRAM, "view", *map(str, arguments)], cwd=self.folder, env=self.environment)
        self.addCleanup(stop, self.program)
        self.wait_for(self.landmark_file.exists, bool)
        self.window = self.wait_for(lambda: self.xdotool("search", "--name", "mode.*Spindrift"), bool)
        self.xdotool("mousemove", 1, 1)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def frame(self) -> int:
        return int(self.landmark_file.read_bytes().partition(b"\n")[0])

    def settle(self, frames: int = FRAMES_TO_SETTLE) -> None:
        """Waits until the window shows what came of all the input so far, or until the program has ended."""
        wanted = self.frame() + frames
        self.wait_for(self.frame, lambda frame: frame >= wanted or self.program.poll() is not None)

    def send(self, *arguments: object, frames: int = FRAMES_TO_SETTLE) -> None:
        """Sends input, and waits for it to be handled. The panels see the mouse and keyboard only once in a frame."""
        self.xdotool(*arguments)
        self.settle(frames)

    def landmarks(self) -> dict[str, Landmark]:
        rows = [line.split("\t") for line in self.landmark_file.read_text(encoding="utf-8").split("\n")[1:-1]]
        return {row[0]: Landmark(float(row[1]), float(row[2]), float(row[3]), float(row[4]), row[5]) for row in rows}

    def find(self, name: str) -> Landmark:
        seen: dict[str, Landmark] = {}

        def names() -> list[str]:
            seen.clear()
            seen.update(self.landmarks())
            return list(seen)

        self.wait_for(names, {name}.issubset)
        return seen[name]

    def wait_for_text(self, name: str, pattern: str) -> str:
        return self.wait_for(lambda: self.find(name).text, re.compile(pattern).search)

    def point_of(self, target: str | Point) -> Point:
        return self.find(target).at() if isinstance(target, str) else target

    def press_on(self, target: str | Point, button: int) -> None:
        """A tab or a row takes a press only once the pointer has rested on it for a frame."""
        self.send("mousemove", *self.point_of(target), frames=FRAMES_TO_READ)
        self.send("mousedown", button, frames=FRAMES_TO_READ)

    def click(self, target: str | Point, button: int = 1) -> None:
        """Clicks a control, by the name of its landmark, or a point."""
        self.press_on(target, button)
        self.send("mouseup", button)

    def drag(self, start: str | Point, end: str | Point, button: int = 1) -> None:
        self.press_on(start, button)
        self.send("mousemove", *self.point_of(end))
        self.send("mouseup", button)

    def hold(self, key: str) -> None:
        """Presses a key for long enough that a text field sees it."""
        self.send("keydown", key, frames=FRAMES_TO_READ)
        self.send("keyup", key)

    def enter(self, field: str, text: object) -> None:
        """Types a number or a text over the one that a field holds."""
        self.click(field)
        self.send("type", "--delay", 0, "--", text, frames=FRAMES_TO_READ)
        self.hold("Return")

    def type_over_selection(self, text: str) -> None:
        self.wait_for_picture(1280, 720, lambda picture: 3 * bytes(SELECTION_COLOR) in picture.rgb)
        self.xdotool("type", text)

    def title(self) -> str:
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, text: str) -> str:
        return self.wait_for(self.title, re.compile(re.escape(text)).search)

    def wait_for_picture(self, width: int, height: int, accept: Callable[[Picture], object]) -> Picture:
        return self.wait_for(lambda: read_xwd(self.screen, width, height), accept)

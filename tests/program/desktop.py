"""An X server of the test's own, with the program's window on it."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from harness import NO_DISPLAY, PROGRAM, ProgramTest
from picture import Color, Picture, read_xwd

T = TypeVar("T")
TIMEOUT_SECONDS = 30
SELECTION_COLOR = (51, 102, 153)  # The viewer draws this colour behind selected text.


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
        reader, writer = os.pipe()
        options = f"-displayfd {writer} -screen 0 1280x720x24 -nolisten tcp -nocursor -noreset -fbdir".split()
        self.addCleanup(stop, subprocess.Popen(["Xvfb", *options, folder.name], pass_fds=[writer]))
        os.close(writer)
        with os.fdopen(reader) as number:
            self.environment = {**NO_DISPLAY, "DISPLAY": ":" + number.readline().strip()}

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout.strip()

    def wait_for(self, observe: Callable[[], T], accept: Callable[[T], object]) -> T:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not accept(seen := observe()):
            self.assertIsNone(self.program.poll(), "the program has ended")
            self.assertLess(time.monotonic(), deadline, f"still {seen!r}")
            time.sleep(0.03)
        return seen

    def open(self, *arguments: object) -> None:
        self.program = subprocess.Popen([PROGRAM, "view", *map(str, arguments)], cwd=self.folder, env=self.environment)
        self.addCleanup(stop, self.program)
        self.window = self.wait_for(lambda: self.xdotool("search", "--name", "mode.*Spindrift"), bool)
        self.xdotool("mousemove", 1, 1)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def click(self, x: int, y: int) -> None:
        """Clicks a control once it has lit up under the pointer. The pointer must start somewhere else."""
        def color() -> Color:
            return read_xwd(self.screen, x + 1, y + 1).at(x, y)

        unlit = self.wait_for(color, any)
        self.xdotool("mousemove", x, y)
        self.wait_for(color, lambda seen: seen != unlit)
        self.xdotool("click", 1)

    def type_over_selection(self, text: str) -> None:
        self.wait_for_picture(1280, 720, lambda picture: 3 * bytes(SELECTION_COLOR) in picture.rgb)
        self.xdotool("type", text)

    def title(self) -> str:
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, text: str) -> str:
        return self.wait_for(self.title, re.compile(re.escape(text)).search)

    def wait_for_picture(self, width: int, height: int, accept: Callable[[Picture], object]) -> Picture:
        return self.wait_for(lambda: read_xwd(self.screen, width, height), accept)

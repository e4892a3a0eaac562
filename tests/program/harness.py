"""Runs the program that $SPINDRIFT names, with no display, in a folder of its own."""

import csv
import io
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from picture import Picture, read_png

PROGRAM = os.path.abspath(os.environ["SPINDRIFT"])
NO_DISPLAY = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
SAMPLES = ["bubbles", "fire", "illusion", "trail", "stardust", "ring", "fountain", "morph", "fireworks",
           "rain", "galaxy", "confetti", "tornado"]
ONE_SHOTS = ["explosion", "slash", "projectile", "muzzle", "charge", "dissolve", "coins"]
LOOPS = ["lightning", "aura", "portal", "shield", "campfire", "haze", "leaves", "waterfall"]
GREEN = (0, 255, 0)
ONCE = {"bursts": [{"time": 0, "count": 1}]}

Json = dict[str, Any]


def square(size: float, **birth: object) -> Json:
    """Returns an emitter of one green square that never dies."""
    look = {"size": size, "color": "#00ff00", "sprite": {"type": "square"}}
    return {"spawn": ONCE, "birth": {"lifetime": "forever", **birth}, "look": look}


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def attempt(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [PROGRAM, *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, env=NO_DISPLAY, capture_output=True, encoding="utf-8",
                              timeout=120, check=False)

    def succeed(self, *arguments: object) -> str:
        done = self.attempt(*arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def refuse(self, status: int, mentions: list[str], *arguments: object) -> None:
        done = self.attempt(*arguments)
        self.assertEqual(done.returncode, status, done.stderr)
        for text in mentions:
            self.assertIn(text, done.stderr)

    def save(self, *emitters: Json, name: str = "effect.json", **preview: object) -> Path:
        file = self.folder / name
        file.write_text(json.dumps({"preview": preview, "emitters": emitters}), encoding="utf-8")
        return file

    def dump(self, *arguments: object) -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO(self.succeed("dump", *arguments))))

    def render(self, *arguments: object) -> Picture:
        self.succeed("render", *arguments, "-o", "picture.png")
        return read_png(self.folder / "picture.png")

"""The effect files, keys and command lines of version 1."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from promises import MEASURES, keys_of, summary_of

V1 = Path(__file__).resolve().parent / "v1"


class Version1(unittest.TestCase):
    def succeed(self, *words, folder=V1):
        done = subprocess.run([os.environ["SPINDRIFT"], *words], cwd=folder, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, f"{words}: {done.stderr}")
        return done.stdout

    def test_every_key_is_still_there_with_its_default(self):
        promised = set((V1 / "keys.txt").read_text().splitlines())
        self.assertEqual(promised - keys_of(json.loads(self.succeed("schema"))), set())

    def test_every_effect_gives_the_same_particles(self):
        promised = list(csv.DictReader((V1 / "particles.csv").read_text().splitlines()))
        for file in sorted((V1 / "effects").glob("*.json")):
            found = summary_of(self.succeed("dump", file, "--time", "1.5").decode())
            rows = {row["emitter"]: row for row in promised if row["file"] == file.name}
            self.assertEqual(found.keys(), rows.keys(), file.name)
            for emitter, row in rows.items():
                for measure, value in zip(("living", *MEASURES), found[emitter], strict=True):
                    self.assertAlmostEqual(value, float(row[measure]), delta=0.02, msg=(file.name, emitter, measure))

    def test_every_command_line_still_works(self):
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(V1 / "effects", Path(folder) / "effects")
            for line in (V1 / "commands.txt").read_text().splitlines():
                self.succeed(*line.split(), folder=folder)

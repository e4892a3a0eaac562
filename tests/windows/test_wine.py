"""The Windows build, under Wine."""

import csv
import io
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

BIN = Path(os.environ["SPINDRIFT_BIN"])
V1 = Path(__file__).resolve().parent.parent / "compatibility" / "v1"


class UnderWine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def output(self, *words, program="spindrift", status=0):
        done = subprocess.run(["wine", BIN / f"{program}.exe", *words], cwd=self.folder, capture_output=True,
                              timeout=300, check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status else done.stdout

    def test_the_version_1_hosts_run(self):
        self.assertIn(b"passed", self.output(V1 / "effects", program="spindrift_v1_hosts"))

    def test_every_sample_draws(self):
        names = [line.split()[0] for line in self.output("list").decode().splitlines()]
        self.assertIn("morph", names)
        for name in names:
            with self.subTest(name):
                frame = self.output("export", name, "-o", "-", "--size", "96x54", "--from", "2", "--to", "2.01",
                                    "--transparent")
                self.assertTrue(any(frame[3::4]))

    def test_a_particle_falls_alike_in_every_mode(self):
        emitter = {"spawn": {"bursts": [{"count": 1}]}, "birth": {"lifetime": 9}, "motion": {"gravity": [0, -3, 0]}}
        (self.folder / "fall.json").write_text(json.dumps({"emitters": [emitter]}))
        for options in (["--api", "gl"], ["--api", "gles"], ["--mode", "cpu"]):
            [row] = csv.DictReader(io.StringIO(self.output("dump", "fall.json", "--time", "2", *options).decode()))
            self.assertAlmostEqual(float(row["y"]), -6, delta=1e-3, msg=options)

    def test_names_keep_letters_that_no_code_page_has(self):
        shutil.copytree(V1 / "effects", self.folder / "火花 ü")
        self.output("render", "火花 ü\\sprites.json", "-o", "火花 ü\\искры.png", "--size", "32x32")
        self.assertTrue((self.folder / "火花 ü" / "искры.png").read_bytes().startswith(b"\x89PNG\r\n"))
        self.assertIn("無い.json", self.output("check", "無い.json", status=1).decode())

    def test_a_picture_replaces_an_old_one(self):
        (self.folder / "old.png").write_text("old")
        self.output("render", "fire", "-o", "old.png", "--size", "32x32")
        self.assertEqual([file.read_bytes()[1:4] for file in self.folder.iterdir()], [b"PNG"])

    def test_raw_video_keeps_its_line_feeds(self):
        effect = {"preview": {"background": "#0a0a0a"}, "emitters": [{}]}
        (self.folder / "dark.json").write_text(json.dumps(effect))
        self.assertEqual(self.output("export", "dark.json", "-o", "-", "--size", "4x4", "--to", "0.01"), b"\n\n\n\xff" * 16)

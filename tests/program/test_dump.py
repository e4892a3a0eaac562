"""Tests `dump`, and the stepping and seeking that it shares with `render`."""

import os
import subprocess
import unittest

from harness import NO_DISPLAY, ONCE, PROGRAM, ProgramTest, square


class Dump(ProgramTest):
    def test_a_row_reads_back_exactly(self) -> None:
        effect = self.save(square(1, position=[0.1, -2.5, 1e-7], velocity=[3, 0, 0]))
        header, row = self.succeed("dump", effect, "--time", 0).splitlines()
        self.assertEqual(header, "emitter,id,age,lifetime,x,y,z,vx,vy,vz")
        self.assertEqual([float(cell) for cell in row.split(",")], [0, 0, 0, float("inf"), 0.1, -2.5, 1e-7, 3, 0, 0])

    def test_the_last_step_is_shorter(self) -> None:
        effect = self.save(square(1, velocity=[1, 0, 0]))
        for way in (["--fps", 7], ["--fps", 0.1], ["--seek"], ["--mode", "cpu"], ["--api", "gles"]):
            with self.subTest(way=way):
                (row,) = self.dump(effect, "--time", 1.234, *way)
                self.assertAlmostEqual(float(row["age"]), 1.234, delta=1e-4)
                self.assertAlmostEqual(float(row["x"]), 1.234, delta=1e-4)

    def test_parameters_are_set(self) -> None:
        bind = [{"parameter": "at", "key": "birth.position"}, {"parameter": "push", "key": "birth.speed"}]
        effect = self.save({**square(1), "bind": bind})
        (row,) = self.dump("--set", "at=1,-2,3", "--set", "push=4", effect, "--time", 1)
        self.assertEqual([round(float(row[axis]), 3) for axis in "xyz"], [1, 2, 3])
        for setting, status, cause in (("pull=1", 1, "nothing is bound"), ("push=1,2", 1, "birth.speed"),
                                       ("push", 2, "NAME=VALUE"), ("push=nan", 2, "nan"), ("at=1,2,3,4,5", 2, "more")):
            done = subprocess.run([PROGRAM, "dump", effect, "--set", setting], capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, status, setting)
            self.assertIn(cause, done.stderr)

    def test_the_seed_picks_the_particles(self) -> None:
        first, again, other = (self.dump("fire", "--time", 0.2, "--seed", seed) for seed in ("10", "010", "11"))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_names_stay_text(self) -> None:
        effect = self.save(*({"name": name, "spawn": ONCE} for name in ('a,"b"', "=1+1", "", "火")))
        self.assertEqual([row["emitter"] for row in self.dump(effect, "--time", 0)], ['a,"b"', "'=1+1", "2", "火"])

    def test_a_long_dump_loses_no_row(self) -> None:
        effect = self.save({"spawn": {"bursts": [{"time": 0, "count": 30000}]}})
        self.assertEqual([int(row["id"]) for row in self.dump(effect, "--time", 0)], list(range(30000)))

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_a_failure(self) -> None:
        with open("/dev/full", "wb") as full:
            done = subprocess.run([PROGRAM, "dump", "fire"], env=NO_DISPLAY, stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"standard output", done.stderr)

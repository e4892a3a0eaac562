"""The self-test, on a sound driver and on one that has been broken."""

import json
import os
from unittest import mock

from harness import NO_DISPLAY, ProgramTest

ZINK = {"MESA_LOADER_DRIVER_OVERRIDE": "zink", "GALLIUM_DRIVER": "zink", "LIBGL_ALWAYS_SOFTWARE": "1"}


def with_fault(fault):
    return mock.patch.dict(NO_DISPLAY, LD_PRELOAD=os.environ["SPINDRIFT_BROKEN_DRIVER"], SPINDRIFT_FAULT=fault)


class Doctor(ProgramTest):
    def test_a_sound_driver_passes_and_each_choice_is_timed(self):
        report = json.loads(self.succeed("doctor", "--json"))
        self.assertTrue(report["passed"])
        self.assertTrue(report["renderer"])
        self.assertGreater(len(report["checks"]), 20)
        self.assertEqual([check["name"] for check in report["checks"] if not check["passed"]], [])
        jobs = [timing["job"] for timing in report["timings"] if timing["ms"] > 0]
        self.assertEqual([jobs.count(job) for job in set(jobs)], [2] * 4)

    def test_quick_leaves_out_the_timing(self):
        text = self.succeed("doctor", "--quick", "--api", "gles")
        self.assertIn("every check passed", text)
        self.assertIn("OpenGL ES", text)
        self.assertNotIn(" ms", text)

    def test_zink_passes(self):
        with mock.patch.dict(NO_DISPLAY, ZINK):
            self.assertIn("zink", json.loads(self.succeed("doctor", "--quick", "--json"))["renderer"])

    def test_a_broken_call_fails_its_features_and_no_others(self):
        with with_fault("blend"):
            done = self.attempt("doctor", "--quick", "--json")
        self.assertEqual(done.returncode, 1)
        self.assertIn('"alpha blending" failed', done.stderr)
        report = json.loads(done.stdout)
        passed = {check["name"]: check["passed"] for check in report["checks"]}
        self.assertFalse(report["passed"] or passed["additive blending"])
        self.assertTrue(passed["gravity and drag"] and passed["images"])

    def test_bench_waits_for_a_fence_that_passes_late(self):
        with with_fault("slow fences"):
            result = json.loads(self.succeed("bench", "fountain", "--particles", 1000, "--frames", 1, "--json"))
        self.assertAlmostEqual(result["live"], 1000, delta=10)

    def test_a_renderer_can_be_chosen_by_name(self):
        with mock.patch.dict(NO_DISPLAY, SPINDRIFT_RENDERER="no such card"):
            self.refuse(1, ["no such card", "the renderers are"], "doctor", "--quick")

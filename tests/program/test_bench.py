"""What `bench` plays and reports. How long anything takes is not tested."""

import json

from harness import Json, ProgramTest


class Bench(ProgramTest):
    def bench(self, *words: object) -> Json:
        return json.loads(self.succeed("bench", *words, "--frames", 3, "--json"))

    def test_the_report_is_whole(self) -> None:
        report = self.bench("fountain", "--particles", 2000)
        self.assertEqual((report["mode"], report["bytes_per_particle"]), ("gpu", 32))
        self.assertTrue(report["renderer"])
        self.assertGreaterEqual(report["gpu_bytes"], 2 * 32 * report["live"])
        self.assertTrue(report["draw_calls"] > report["passes"] > 0)
        for key in ("cpu_ms", "update_ms", "draw_ms", "frame_ms"):
            self.assertTrue(0 < report[f"{key}_min"] <= report[key] <= report[f"{key}_max"], key)
            self.assertLessEqual(report[key], report["frame_ms"])

    def test_any_effect_is_scaled_to_the_count(self) -> None:
        one_shot = self.save({"spawn": {"bursts": [{"time": 1, "count": 3}]}}, name="one_shot.json", pixelUnits=True)
        capped = self.save({"capacity": 10, "spawn": {"rate": 100}}, name="capped.json", pixelUnits=True)
        sparse = self.save({"spawn": {"rate": 0.3}, "birth": {"lifetime": 0.1}}, name="sparse.json", pixelUnits=True)
        for effect in ("ring", "bubbles", one_shot, capped, sparse):
            with self.subTest(effect=effect):
                self.assertAlmostEqual(self.bench(effect, "--particles", 5000)["live"], 5000, delta=100)

    def test_instances_share_the_count(self) -> None:
        report = self.bench("fountain", "--particles", 5000, "--instances", 50)
        self.assertEqual(report["instances"], 50)
        self.assertAlmostEqual(report["live"], 5000, delta=100)

    def test_only_cpu_mode_sends_the_particles(self) -> None:
        gpu, cpu = (self.bench("fountain", "--particles", 5000, "--mode", mode) for mode in ("gpu", "cpu"))
        self.assertEqual((cpu["mode"], cpu["live"]), ("cpu", gpu["live"]))
        self.assertGreaterEqual(cpu["upload_bytes_per_frame"], 32 * 4900)
        self.assertLess(gpu["upload_bytes_per_frame"], 4096)

    def test_the_floor_and_a_seek_are_timed_when_asked_for(self) -> None:
        self.assertFalse({"floor_ms", "seek_ms"} & self.bench("fire").keys())
        for api in ("gl", "gles"):
            report = self.bench("fire", "--floor", "--seek-to", 3600, "--api", api)
            self.assertTrue(report["floor_ms"] > 0 and report["seek_ms"] > 0, api)

    def test_an_empty_effect_cannot_be_scaled(self) -> None:
        self.refuse(1, ["effect.json", "--particles"], "bench", self.save({}), "--particles", 100)

    def test_without_json_it_is_a_table(self) -> None:
        self.assertRegex(self.succeed("bench", "fire", "--frames", 2), r"Whole frame( +\d+\.\d+){3}\n")

"""What `compare` plays and reports. How long anything takes is not tested."""

import json
from xml.etree import ElementTree

from harness import Json, ProgramTest, square

SMALL = ["--size", "160x90", "--frames", 3, "--counts", 500, "--sparks", 40]


class Compare(ProgramTest):
    def compare(self, *words: object, counts: str = "500", sparks: str = "40", size: str = "160x90") -> list[Json]:
        text = self.succeed("compare", *words, "--counts", counts, "--sparks", sparks, "--size", size, "--frames", 3,
                            "--json")
        return list(json.loads(text)["workloads"])

    def test_what_is_played_depends_on_the_effect(self) -> None:
        def played(*words: object) -> list[tuple[str, str]]:
            return [(each["effect"], each["workload"]) for each in self.compare(*words)]

        def looks(effect: str) -> list[tuple[str, str]]:
            return [(effect, "position"), (effect, "position_color_size")]

        self.assertEqual(played(), [*looks("morph"), ("fireworks", "sparks")])
        self.assertEqual(played("fireworks"), [*looks("fireworks"), ("fireworks", "sparks")])
        self.assertEqual(played("ring"), looks("ring"))

    def test_the_modes_agree_and_only_one_sends_the_particles(self) -> None:
        for workload in self.compare("fountain", counts="4000,1000"):
            self.assertEqual([trial["count"] for trial in workload["trials"]], [1000, 4000])
            for trial in workload["trials"]:
                cpu, gpu, difference = trial["cpu"], trial["gpu"], trial["difference"]
                self.assertAlmostEqual(trial["live"] / trial["count"], 1, delta=0.02)
                self.assertEqual((cpu["frames"], gpu["frames"], difference["unmatched"]), (3, 3, 0))
                self.assertLess(difference["position_max"], 1e-3)
                self.assertLess(difference["picture_mean"], gpu["brightness"] / 20)
                self.assertGreaterEqual(cpu["upload_bytes_per_frame"], 32 * trial["live"])
                self.assertLess(gpu["upload_bytes_per_frame"], 4096)
                for key in ("cpu_ms", "update_ms", "draw_ms"):
                    self.assertTrue(0 < cpu[key] <= cpu["frame_ms"] and 0 < gpu[key] <= gpu["frame_ms"], key)

    def test_colour_and_size_are_sent_only_in_the_second_workload(self) -> None:
        plain, varied = (each["trials"][0] for each in self.compare(self.save(square(0.01)), counts="1000"))
        extra = varied["cpu"]["upload_bytes_per_frame"] - plain["cpu"]["upload_bytes_per_frame"]
        self.assertAlmostEqual(extra, 16 * 1000, delta=500)

    def test_the_shader_gives_as_much_light_as_the_engine(self) -> None:
        for api in ("gl", "gles"):
            with self.subTest(api=api):
                (trial,) = self.compare("fireworks", "--api", api, sparks="60", size="320x180")[-1]["trials"]
                self.assertAlmostEqual(trial["live"], 60, delta=2)
                self.assertAlmostEqual(trial["shader"]["brightness"] / trial["gpu"]["brightness"], 1, delta=0.25)

    def test_too_many_sparks_for_the_shader_are_skipped(self) -> None:
        few, many = self.compare("fireworks", sparks="8,80000")[-1]["trials"]
        self.assertIn("shader", few)
        self.assertNotIn("shader", many)
        self.assertTrue(many["shader_skipped"])
        self.assertAlmostEqual(many["live"], 80000, delta=2)

    def test_a_spent_budget_leaves_three_frames(self) -> None:
        report = json.loads(self.succeed("compare", "fire", "--counts", 50, "--budget", 0, "--json"))
        self.assertEqual(report["workloads"][0]["trials"][0]["gpu"]["frames"], 3)

    def test_the_table_has_a_verdict_and_progress_is_apart(self) -> None:
        report = json.loads(self.succeed("compare", "fountain", *SMALL, "--json"))
        done = self.attempt("compare", "fountain", *SMALL)
        self.assertRegex(done.stdout, r"GPU mode( +\d+\.\d+){4} +[\d,]+ +3\n")
        self.assertIn(f"Verdict: on {report['renderer']}", done.stdout)
        self.assertRegex(done.stdout, r"500: (level|[\d.]+x (faster|slower)) over the whole frame")
        self.assertEqual("renderer is software" in done.stdout, report["software"])
        self.assertIn("Measuring", done.stderr)
        self.assertNotIn("Measuring", done.stdout)

    def test_a_name_stays_text_in_the_chart(self) -> None:
        name = "<b> & 'é\x01.json"
        self.save(square(0.01), name=name)
        self.assertEqual(self.compare(name, "--chart", "chart.svg", counts="10,100")[0]["effect"], name)
        chart = ElementTree.parse(self.folder / "chart.svg")
        self.assertIn("<b> & 'é .json: position alone", [text.text for text in chart.findall(".//{*}text")])
        points = chart.findall(".//{*}circle")
        self.assertEqual(len(points), 2 * 2 * 2 * 2)  # There are two each of workloads, counts, modes and times.
        self.assertTrue(all(0 < float(point.attrib["cy"]) < float(chart.getroot().attrib["height"]) for point in points))

    def test_a_chart_that_cannot_be_written_loses_no_figures(self) -> None:
        done = self.attempt("compare", "fountain", *SMALL, "--chart", "nowhere/chart.svg")
        self.assertEqual(done.returncode, 1)
        self.assertIn("nowhere/chart.svg", done.stderr)
        self.assertIn("Verdict", done.stdout)

    def test_bad_input_is_refused_by_name(self) -> None:
        for value in ("0", "10,", "1,,2", "many", "10000000000"):
            self.refuse(2, ["--counts"], "compare", f"--counts={value}")
        self.refuse(2, ["--budget"], "compare", "--budget=-1")
        self.refuse(2, ["--mode"], "compare", "--mode", "cpu")
        self.refuse(1, ["missing.json"], "compare", "missing.json")
        self.refuse(1, ["effect.json", "no particle"], "compare", self.save({}))

"""Help, `list`, `check`, and what every command does with bad arguments and bad files."""

from harness import ONCE, SAMPLES, ProgramTest, square


class Usage(ProgramTest):
    def test_help_and_version(self) -> None:
        text = self.succeed("--help")
        for command in ("view", "list", "new", "schema", "check", "render", "export", "dump", "bench", "compare"):
            self.assertIn(command, text)
            self.assertIn("Usage", self.succeed(command, "--help"))
        self.assertRegex(self.succeed("--version"), r"^spindrift \d+\.\d+\.\d+\n$")

    def test_bad_usage_exits_with_2(self) -> None:
        self.refuse(2, ["render"])
        self.refuse(2, ["paint"], "paint")
        self.refuse(2, ["EFFECT"], "dump")
        self.refuse(2, ["--output"], "render", "fire")
        self.refuse(2, ["--colour"], "dump", "fire", "--colour")

    def test_absurd_values_are_refused_by_name(self) -> None:
        cases = {
            "--time": ["nan", "inf", "-1", "1e30", "soon", "1,5", "1e8"],
            "--fps": ["0", "-60", "nan", "1e30"],
            "--seed": ["-1", "1.5", "4294967296"],
            "--size": ["0x10", "10", "10x", "-5x5", "99999x1", "1x1x1"],
            "--mode": ["fast"],
            "--api": ["vulkan"],
        }
        for option, values in cases.items():
            for value in values:
                with self.subTest(option=option, value=value):
                    self.refuse(2, [option], "render", "fire", "-o", "out.png", f"{option}={value}")
        for option in ("--particles", "--instances", "--frames"):
            for value in (0, 10**10):
                self.refuse(2, [option], "bench", "fire", option, value)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_list_names_and_describes_every_sample(self) -> None:
        lines = [line.split(maxsplit=1) for line in self.succeed("list").splitlines()]
        self.assertLessEqual(set(SAMPLES), {name for name, _description in lines})
        self.succeed("check", *(name for name, _description in lines))

    def test_check_reports_every_file(self) -> None:
        slow = self.save({"spawn": {"rate": -1}}, name="slow.json")
        typo = self.save({"spawn": ONCE, "birth": {"lifetme": 1}}, name="typo.json")
        mentions = ["slow.json", "spawn.rate", "typo.json", "lifetime", "gone.json"]
        self.refuse(1, mentions, "check", slow, "fire", typo, "gone.json")

    def test_an_unknown_effect_lists_the_samples(self) -> None:
        for command in ("check", "dump", "bench"):
            self.refuse(1, ["fier", "fire"], command, "fier")

    def test_view_with_no_display_points_to_render(self) -> None:
        self.refuse(1, ["window", "spindrift render"], "view")

    def test_paths_may_be_any_text(self) -> None:
        effect = self.save(square(1), name="été 火.json")
        self.succeed("render", effect.name, "-o", "é 火.png", "--size", "8x8")
        self.assertTrue((self.folder / "é 火.png").exists())

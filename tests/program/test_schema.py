"""`schema` and `new`."""

import json
import re
from pathlib import Path
from typing import Any

from harness import ProgramTest
from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]


def read_effect(file: Path) -> Any:
    """Parses an effect file after dropping its comments. Slashes inside strings are kept."""
    return json.loads(re.sub(r'("(?:\\.|[^"\\])*")|//.*', lambda found: found[1] or "", file.read_text("utf-8")))


class Schema(ProgramTest):
    def validator(self) -> Draft7Validator:
        return Draft7Validator(json.loads(self.succeed("schema")))

    def test_the_generated_files_are_fresh(self) -> None:
        for file, words in (("docs/effect.schema.json", "schema"), ("docs/effect-reference.md", "schema --markdown")):
            fresh = self.succeed(*words.split()) == (ROOT / file).read_text("utf-8")
            self.assertTrue(fresh, f"stale; run: build/bin/spindrift {words} > {file}")

    def test_it_is_a_schema_that_every_sample_keeps(self) -> None:
        validator = self.validator()
        Draft7Validator.check_schema(validator.schema)
        files = [*ROOT.glob("samples/effects/*.json"), *ROOT.glob("samples/hosts/*/*.json")]
        self.assertGreater(len(files), 14)
        for file in files:
            with self.subTest(file.name):
                validator.validate(read_effect(file))

    def test_it_judges_as_the_reader_does(self) -> None:
        cases = {  # Each key has a good value, and then bad ones.
            "birth.spread": (180, 181, -1, "wide"),
            "birth.speed": ({"min": 1, "max": 2}, {"min": 1}, [1, 2], {"start": 1}, {"min": 1, "max": 2, "mean": 1}),
            "birth.lifetime": ("forever", "always", 1e6),
            "birth.direction": ([0, 0, 2], [0, 0, 0], [0, 1]),
            "birth.shape": ({"type": "box"}, {"radius": 1}, {"type": "ball"}, {"type": "box", "radius": 1},
                            {"type": "mesh"}),
            "spawn.rate": (0, -1, None),
            "spawn.bursts": ([{"count": 2}], [{"count": 1.5}], [{"cont": 1}]),
            "motion.drag": ({"start": 1, "end": 0}, {"start": 1, "end": -1}, {"end": 1}, {"max": 1}, {},
                            {"min": 1, "max": 2, "start": 1}),
            "look.color": ("#FFaa0080", "#fa0", "red", [1, 1], [1, 1, 1, 1, 1]),
            "look.size": ({"overLife": [[0, 1], [1, 2]]}, {"overLife": [[2, 1]]}, {"overLife": [[0]]}),
            "look.blend": ({"source": "zero"}, "screen", {"source": "two"}),
        }
        validator = self.validator()
        for path, values in cases.items():
            group, key = path.split(".")
            for index, value in enumerate(values):
                with self.subTest(path=path, value=value):
                    file = self.save({group: {key: value}})
                    verdicts = validator.is_valid(read_effect(file)), self.attempt("check", file).returncode == 0
                    self.assertEqual(verdicts, (index == 0, index == 0))
        for effect in ({}, {"emitters": []}, {"emitters": [{}], "version": 2}, {"emitters": [{"brith": {}}]}):
            self.assertFalse(validator.is_valid(effect), effect)

    def test_every_tag_is_offered_before_one_is_chosen(self) -> None:
        emitter = json.loads(self.succeed("schema"))["properties"]["emitters"]["items"]
        sprite = emitter["properties"]["look"]["properties"]["sprite"]
        self.assertLessEqual({"disc", "glow", "image"}, set(sprite["properties"]["type"]["enum"]))

    def test_a_new_effect_plays_and_finds_its_schema(self) -> None:
        file = self.folder / "é 火" / "sparks.json"
        file.parent.mkdir()
        self.succeed("new", file)
        effect = read_effect(file)
        Draft7Validator(json.loads((file.parent / effect["$schema"]).read_text("utf-8"))).validate(effect)
        self.assertGreater(max(self.render(file, "--size", "64x64").rgb), 200)

    def test_new_overwrites_nothing(self) -> None:
        for name in ("mine.json", "effect.schema.json"):
            (self.folder / name).write_text("mine")
        self.refuse(1, ["mine.json", "exists"], "new", "mine.json")
        self.succeed("new", "other.json")
        for name in ("mine.json", "effect.schema.json"):
            self.assertEqual((self.folder / name).read_text(), "mine")

"""The library of game effects, and `new --from`."""

import json
import math
import re
from pathlib import Path

from harness import LOOPS, ONE_SHOTS, Json, ProgramTest

ROOT = Path(__file__).resolve().parents[2]
EFFECTS = ROOT / "samples" / "effects"


def read_sample(name: str) -> Json:
    return json.loads(re.sub("//.*", "", (EFFECTS / f"{name}.json").read_text("utf-8")))


class Library(ProgramTest):
    def test_every_effect_file_is_listed_once_within_its_group(self) -> None:
        lines = [line.split(maxsplit=2) for line in self.succeed("list").splitlines()]
        self.assertCountEqual([name for name, _group, _description in lines], [f.stem for f in EFFECTS.glob("*.json")])
        groups = [group for _name, group, _description in lines]
        self.assertEqual(groups, sorted(groups, key=groups.index))
        self.assertGreater(len(set(groups)), 1)

    def test_effects_have_no_hooks_and_the_parameters_that_their_page_lists(self) -> None:
        page = (ROOT / "docs" / "library.md").read_text("utf-8")
        rows = dict(re.findall(r"^\| `(\w+)` \|.*\|([^|]*)\|$", page, re.MULTILINE))
        for name in ONE_SHOTS + LOOPS:
            with self.subTest(name):
                emitters = read_sample(name)["emitters"]
                self.assertFalse(any("hooks" in emitter for emitter in emitters))
                bound = {binding["parameter"] for emitter in emitters for binding in emitter.get("bind", [])}
                self.assertTrue(bound)
                self.assertEqual(set(re.findall(r"`(\w+)`", rows[name])), bound)

    def test_a_one_shot_shows_and_then_ends(self) -> None:
        for name in ONE_SHOTS:
            with self.subTest(name):
                early, late = (self.render(name, "--size", "64x64", "--time", time, "--seek") for time in (0.1, 5))
                self.assertNotEqual(early, late)
                self.assertEqual(self.dump(name, "--time", 5, "--seek"), [])

    def test_coins_end_at_their_target(self) -> None:
        rows = self.dump("coins", "--time", 2, "--set", "target=-4,2,1")
        places = [[float(row[axis]) for axis in "xyz"] for row in rows if row["emitter"] == "pops"]
        self.assertTrue(places)
        for place in places:
            self.assertLess(math.dist(place, (-4, 2, 1)), 0.01)


class NewFrom(ProgramTest):
    def test_a_copy_has_its_comments_its_files_and_its_picture(self) -> None:
        copy = self.folder / "é 火" / "loot.json"
        copy.parent.mkdir()
        self.succeed("new", "--from", "coins", copy)
        original = (EFFECTS / "coins.json").read_text("utf-8")
        lines = copy.read_text("utf-8").splitlines()
        self.assertEqual([line for line in lines if "$schema" not in line], original.splitlines())
        written = {file.relative_to(copy.parent).as_posix() for file in copy.parent.rglob("*.*")}
        self.assertEqual(written, {"loot.json", "effect.schema.json", *re.findall(r'"file": "(.*?)"', original)})
        options = ("--size", "64x64", "--time", 0.4)
        self.assertEqual(self.render(copy, *options), self.render("coins", *options))

    def test_every_sample_can_be_copied_into_one_folder(self) -> None:
        names = [line.split()[0] for line in self.succeed("list").splitlines()]
        for name in names:
            self.succeed("new", "--from", name)
        self.succeed("check", *(f"{name}.json" for name in names))

    def test_nothing_is_written_if_a_file_is_in_the_way(self) -> None:
        mine = self.folder / "textures" / "star.png"
        mine.parent.mkdir()
        mine.write_text("mine")
        self.refuse(1, ["star.png", "differs"], "new", "--from", "coins")
        self.assertEqual(list(self.folder.rglob("*.*")), [mine])
        self.assertEqual(mine.read_text(), "mine")

    def test_mistakes_are_named(self) -> None:
        self.refuse(1, ["coin:", "coins"], "new", "--from", "coin")
        self.refuse(1, ["nowhere"], "new", "--from", "coins", "nowhere/loot.json")
        self.refuse(2, ["FILE"], "new")
        self.assertEqual(list(self.folder.iterdir()), [])

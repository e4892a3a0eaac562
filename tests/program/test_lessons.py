"""The effects of the tutorial and the recipes do what their pages say."""

import json
import math
import re
from pathlib import Path
from statistics import mean

from harness import Json, ProgramTest

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
TUTORIAL, RECIPES = SAMPLES / "hosts" / "tutorial", SAMPLES / "effects" / "recipes"
STEPS = [*(TUTORIAL / f"step{step}.json" for step in range(1, 5)), TUTORIAL / "blast.json"]
SMALL = ("--size", "96x60")


def read_effect(file: Path) -> Json:
    return json.loads(re.sub("//.*", "", file.read_text("utf-8")))


def place(row: dict[str, str]) -> list[float]:
    return [float(row[axis]) for axis in "xyz"]


class Lesson(ProgramTest):
    def particles(self, effect: Path, emitter: str, time: float, *words: object) -> list[dict[str, str]]:
        return [row for row in self.dump(effect, "--time", time, "--seek", *words) if row["emitter"] == emitter]

    def bright_pixels(self, effect: Path, time: float) -> int:
        rgb = self.render(effect, *SMALL, "--time", time, "--seek").rgb
        return sum(max(rgb[i:i + 3]) > 100 for i in range(0, len(rgb), 3))


class Tutorial(Lesson):
    def test_it_starts_from_the_starter_and_each_step_only_adds(self) -> None:
        self.succeed("new", "blast.json")
        starter, *steps = map(read_effect, [self.folder / "blast.json", *STEPS])
        self.assertEqual(steps[0]["emitters"][0]["look"], starter["emitters"][0]["look"])
        for earlier, later in zip(steps, steps[1:]):
            self.assertEqual(later["preview"], starter["preview"])
            unbound = [{key: emitter[key] for key in emitter if key != "bind"} for emitter in later["emitters"]]
            self.assertEqual([emitter for emitter in unbound if emitter in earlier["emitters"]], earlier["emitters"])

    def test_its_texture_is_the_librarys(self) -> None:
        texture = "textures/smoke.png"
        self.assertEqual((TUTORIAL / texture).read_bytes(), (SAMPLES / "effects" / texture).read_bytes())

    def test_each_step_shows_more(self) -> None:
        bright = [self.bright_pixels(step, 0.3) for step in STEPS[:4]]
        self.assertGreater(bright[0], 0)
        self.assertEqual(bright, sorted(set(bright)))

    def test_the_blast_takes_its_power_and_ends(self) -> None:
        self.assertEqual(len(self.particles(STEPS[-1], "sparks", 0.1, "--set", "power=2")), 800)
        self.assertEqual(self.dump(STEPS[-1], "--time", 2.01, "--seek"), [])


class Recipes(Lesson):
    def test_each_is_on_the_page_and_shows(self) -> None:
        page = (SAMPLES.parent / "docs" / "recipes.md").read_text("utf-8")
        files = sorted(RECIPES.glob("*.json"))
        self.assertEqual({file.name for file in files}, set(re.findall(r"recipes/(\w+\.json)", page)))
        for file in files:
            with self.subTest(file.name):
                self.assertGreater(self.bright_pixels(file, 0.1 if file.stem == "hit" else 1), 50)

    def test_glitter_is_born_at_the_comets(self) -> None:
        rows = self.dump(RECIPES / "trail.json", "--time", 2)
        comets = [place(row) for row in rows if row["emitter"] == "comets"]
        newest = [place(row) for row in rows if row["emitter"] == "glitter" and float(row["age"]) < 0.02]
        self.assertGreaterEqual(len(newest), 3)
        self.assertLess(max(min(math.dist(grain, comet) for comet in comets) for grain in newest), 0.15)

    def test_a_hit_is_over_in_about_half_a_second(self) -> None:
        self.assertEqual(self.dump(RECIPES / "hit.json", "--time", 0.61, "--seek"), [])

    def test_it_snows_for_ever(self) -> None:
        early, late = (self.bright_pixels(RECIPES / "weather.json", time) for time in (5, 600))
        self.assertAlmostEqual(late / early, 1, delta=0.5)

    def test_missiles_arrive_at_the_bound_target(self) -> None:
        arrivals = self.particles(RECIPES / "homing.json", "arrivals", 2, "--set", "target=-3,4,1")
        self.assertTrue(arrivals)
        self.assertLess(max(math.dist(place(row), (-3, 4, 1)) for row in arrivals), 0.01)

    def test_the_wipe_goes_from_left_to_right(self) -> None:
        whole, half = (self.render(RECIPES / "wipe.json", *SMALL, "--time", time) for time in (0.1, 1.4))

        def change(x: int) -> float:
            return mean(abs(a - b) for y in range(15, 35) for a, b in zip(whole.at(x, y), half.at(x, y)))

        self.assertGreater(change(45), 40)
        self.assertLess(change(70), 10, "only the bloom of the front reaches here")
        self.assertGreater(max(half.at(70, 20)), 100)

"""The two games, built against the installed package. Most tests compare runs that differ by one switch."""

import functools
import math
import re
import unittest
from dataclasses import dataclass

from picture import TOLERANCE
from tools import BUILD, HOSTS, build, install_and_move, play


@dataclass(frozen=True)
class Area:
    """A rectangle of pixels, which includes its left and top and leaves out its right and bottom."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(places):
        xs, ys = zip(*places)
        return Area(min(xs), min(ys), max(xs) + 1, max(ys) + 1)

    def __iter__(self):
        return ((x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right))

    def part_of(self, places):
        return {(x, y) for x, y in places if self.left <= x < self.right and self.top <= y < self.bottom}


SCREEN = Area(0, 0, 960, 540)


@functools.cache
def found():
    return f"-DCMAKE_PREFIX_PATH={install_and_move(BUILD)}"


def where(picture, accept, places=SCREEN):
    return {place for place in places if accept(*picture.at(*place))}


def changed(one, other, places, levels=TOLERANCE):
    return {place for place in places if max(abs(a - b) for a, b in zip(one.at(*place), other.at(*place))) > levels}


def is_white(r, g, b):
    return min(r, g, b) > 170 and max(r, g, b) - min(r, g, b) < 30


class Courtyard(unittest.TestCase):
    MINIMAP = Area(800, 16, 944, 160)
    LEFT_HALF = Area(0, 0, 520, 540)
    SKY = Area(330, 0, 790, 125)

    @classmethod
    def setUpClass(cls):
        cls.program = build(HOSTS / "game", found()) / "game"
        cls.picture, cls.output = play(cls.program, "game", 60)
        cls.bare, _ = play(cls.program, "game", 60, "--no-glass", "--no-weapon")

    @staticmethod
    def cues(output):
        """Gives the time, place and speed of each cue. The last half second's may still be on the GPU."""
        lines = re.findall(r"clink: (\S+) s, at (\S+) (\S+) (\S+), (\S+) m/s", output)
        return sorted(cue for cue in (tuple(map(float, line)) for line in lines) if cue[0] < 1.5)

    def test_the_glass_tints_the_far_fountain_only(self):
        pane = Area.around(changed(self.picture, self.bare, self.LEFT_HALF))
        drops = where(self.bare, is_white, pane)
        far = {(x, y) for x, y in drops if x < (pane.left + pane.right) / 2}
        near = drops - far
        self.assertGreater(min(len(far), len(near)), 100)
        # A few drops stray to the other fountain's side.
        self.assertGreater(len(where(self.picture, lambda r, g, b: g > r + 80, far)), 0.95 * len(far))
        self.assertGreater(len(where(self.picture, is_white, near)), 0.9 * len(near))

    def test_the_weapon_layer_is_absent_from_the_minimap(self):
        def is_violet(r, g, b):
            return b > 200 and r > g + 64

        above_the_gun = Area(520, 300, 760, 420)
        self.assertGreater(len(where(self.picture, is_violet, above_the_gun)), 200)
        self.assertEqual(where(self.bare, is_violet, above_the_gun), set())
        self.assertEqual(changed(self.picture, self.bare, self.MINIMAP, levels=0), set())

    def test_the_minimap_has_the_world_and_a_layer_of_its_own(self):
        self.assertGreater(len(where(self.picture, lambda r, g, b: r > 100 and r > 3 * g, self.MINIMAP)), 10, "smoke")
        marker = where(self.picture, lambda r, g, b: g > 150 and g > 3 * r and g > 3 * b and r > 0.8 * b > 0.6 * r)
        self.assertGreater(len(marker), 20)
        self.assertEqual(self.MINIMAP.part_of(marker), marker)

    def test_origin_shifts_neither_show_nor_sound(self):
        fixed, output = play(self.program, "game", 60, "--fixed-origin")
        self.assertGreaterEqual(self.output.count("origin shift"), 2)
        self.assertNotIn("origin shift", output)
        # Rounding moves a few edges across a sample. Any one effect has more pixels than this.
        self.assertLess(len(changed(self.picture, fixed, SCREEN)), 100)
        for ours, theirs in zip(self.cues(self.output), self.cues(output), strict=True):
            self.assertLess(math.dist(ours, theirs), 0.11)  # Speeds are printed in steps of 0.1.

    def test_chips_clink_once_each_where_they_meet_the_ground(self):
        cues = self.cues(self.output)
        self.assertGreater(len(cues), 8)
        self.assertEqual(len(set(cues)), len(cues))
        self.assertEqual({z for _, _, _, z, _ in cues}, {0.02}, "the collider's margin")
        # The first shot hits the wall 1.9 m up, and nothing falls from there more slowly than from rest.
        self.assertGreater(max(speed for *_, speed in cues), math.sqrt(2 * 9.8 * 1.88))

    def test_the_rocket_leaves_a_trail_and_it_rains(self):
        columns = {x for x, _ in where(self.picture, lambda r, g, b: r > b + 16, self.SKY)}
        self.assertGreater(len(columns), 150)
        self.assertEqual(len(columns), max(columns) - min(columns) + 1, "the trail has a gap")
        sky = min(self.picture.at(*place) for place in self.SKY)
        self.assertGreater(len(where(self.picture, lambda r, g, b: b > r and b > sky[2] + 16, self.SKY)), 300, "rain")

    def test_both_smokes_show_where_they_cross(self):
        red = where(self.picture, lambda r, g, b: r > 2 * g and r > 2 * b, Area(520, 130, 700, 340))
        pale = where(self.picture, lambda r, g, b: b > r + 16 and g > 80, Area(520, 130, 700, 340))
        self.assertGreater(len(Area.around(pale).part_of(red)), 100)
        self.assertGreater(len(Area.around(red).part_of(pale)), 100)

    def test_a_lower_quality_thins_the_particles_to_its_share(self):
        def records(output):
            return int(re.search(r"cost: (\d+) records", output)[1])

        _, output = play(self.program, "game", 60, "--low-quality")
        self.assertAlmostEqual(records(output) / records(self.output), 0.4, delta=0.05)


class Winter(unittest.TestCase):
    # These colours are from the palette in art.cpp.
    CABIN = {(104, 44, 56), (80, 34, 48), (98, 66, 52)}
    COAT = (40, 90, 200)

    @classmethod
    def setUpClass(cls):
        program = build(HOSTS / "sfml", found()) / "winter"
        cls.picture, _ = play(program, "sfml", 90)
        bare, _ = play(program, "sfml", 90, "--no-particles")
        cls.cabin = where(bare, lambda *color: color in cls.CABIN)
        cls.coat = where(bare, lambda *color: color == cls.COAT)
        cls.flames = where(cls.picture, lambda r, g, b: r > 230 and g < 170 and b < 70)

    def test_fireworks_lie_behind_the_cabin(self):
        stars = where(self.picture, lambda r, g, b: g > 140 and g > r + 64 and g > b + 16)
        self.assertGreater(len(Area.around(stars).part_of(self.cabin)), 5000)
        self.assertEqual(stars & self.cabin, set())

    def test_the_fire_lies_between_the_cabin_and_the_hero(self):
        self.assertGreater(len(self.flames & self.cabin), 500)
        self.assertGreater(len(Area.around(self.coat).part_of(self.flames)), 100)
        self.assertEqual(self.flames & self.coat, set())

    def test_only_snow_lies_over_the_hero(self):
        covered = where(self.picture, lambda *color: color != self.COAT, self.coat)
        self.assertTrue(where(self.picture, is_white, covered))
        self.assertEqual(where(self.picture, lambda r, g, b: b < self.COAT[2], covered), set())

    def test_flames_rise_although_y_is_down(self):
        above_the_logs = Area(0, 0, SCREEN.right, 480)
        self.assertGreater(len(above_the_logs.part_of(self.flames)), 0.9 * len(self.flames))

"""The ground, the obstacles and bloom, as `render` draws them."""

import math

from harness import GREEN, Json, ProgramTest, square
from picture import Picture

BLACK = (0, 0, 0)
FRONT = {"position": [0, 0, 10], "height": 10}
ABOVE = {"position": [0, 10, 0], "height": 10}


def colliding(emitter: Json, *colliders: Json) -> Json:
    return {**emitter, "motion": {"colliders": colliders}}


class Stage(ProgramTest):
    def pictures(self, *emitters: Json, **preview: object) -> list[Picture]:
        effect = self.save(*emitters, name="stage.json", **preview)
        return [self.render(effect, "--size", "100x100", "--time", 1, "--api", api) for api in ("gl", "gles")]

    def test_the_ground_hides_what_is_under_it(self) -> None:
        over, under = square(2, position=[-2, 1.5, 0]), square(2, position=[2, 0.5, 0])
        for picture in self.pictures(over, under, camera=ABOVE, ground=1):
            self.assertEqual(picture.box(GREEN), (20, 40, 20, 20))
            self.assertGreater(picture.at(50, 50), picture.at(0, 0))

    def test_obstacles_stand_where_their_colliders_do(self) -> None:
        wall = colliding(square(10, position=[0, 0, -5]),
                         {"type": "sphere", "center": [-3, 3, 0], "radius": 1},
                         {"type": "box", "center": [2, 2, 0], "size": [4, 0.6, 1], "rotation": [0, 0, 45]},
                         {"type": "capsule", "from": [-3, -1, 0], "to": [0, -4, 0], "radius": 0.5})
        for picture in self.pictures(wall, camera=FRONT, obstacles=True):
            for solid in ((20, 20), (28, 20), (80, 20), (60, 40), (20, 60), (50, 90)):
                self.assertNotIn(picture.at(*solid), (GREEN, BLACK), solid)
            for clear in ((32, 20), (28, 28), (60, 20), (80, 40), (20, 90), (50, 60)):
                self.assertEqual(picture.at(*clear), GREEN, clear)

    def test_a_depth_collider_meets_the_ground(self) -> None:
        falling = colliding(square(2, position=[0, 1, 0], velocity=[0, -2, 0]), {"type": "depth", "response": "stick"})
        (particle,) = self.dump(self.save(falling, camera=ABOVE, ground=0), "--time", 2)
        self.assertAlmostEqual(float(particle["y"]), 0, delta=0.05)

    def test_a_bounce_off_an_obstacles_depth_survives_a_rounding_of_the_camera(self) -> None:
        """Two maths libraries give cameras that differ in the last bit, and so depths that round differently."""
        ball = colliding(square(1), {"type": "sphere", "center": [0, -2, 0], "radius": 2})
        rain = {"spawn": {"bursts": [{"count": 200}]},
                "birth": {"lifetime": 2, "position": [0, 1, 0.6], "velocity": [0, -1, 0], "speed": 0,
                          "shape": {"type": "box", "size": [1, 0, 0.4]}},
                "motion": {"colliders": [{"type": "depth", "bounce": 1}]}}

        def velocities(distance: float) -> list[list[float]]:
            effect = self.save(rain, ball, camera={"position": [0, 3, distance]}, obstacles=True)
            rows = self.dump(effect, "--time", 1.5)
            return [[float(row[key]) for key in ("vx", "vy", "vz")] for row in rows if row["emitter"] == "0"]

        wanted = velocities(12)
        self.assertEqual(sum(velocity[1] > 0 for velocity in wanted), 200)
        # One step of a 24-bit depth tilts a normal by its length over a texel's, and a bounce doubles the tilt.
        depth_step, texel = 12**2 / 0.12 / 2**24, 2 * 12 * math.tan(math.radians(25)) / 720
        for distance in (12.000001, 12.000003):
            self.assertLess(max(map(math.dist, velocities(distance), wanted)), 2 * depth_step / texel, distance)

    def test_a_distortion_bends_the_scenery_behind_it_and_no_more(self) -> None:
        def lens(strength: float) -> Json:
            look = {"size": 4, "primitive": {"type": "sphere"}, "material": {"distortion": {"strength": strength}}}
            return {**square(1), "look": look}

        scenery = {"camera": FRONT, "ground": -5, "background": "#404040"}
        places = [(x, y) for x in range(100) for y in range(100)]
        for straight, bent in zip(self.pictures(lens(0), **scenery), self.pictures(lens(1), **scenery)):
            changed = [place for place in places if abs(straight.at(*place)[0] - bent.at(*place)[0]) > 8]
            self.assertGreater(len(changed), 100)
            self.assertLess(max(math.dist(place, (49.5, 49.5)) for place in changed), 21)

    def test_weather_wraps_round_the_camera(self) -> None:
        flake = {**square(1), "motion": {"wrap": {"size": [4, 0, 0], "fade": 0}}}
        for picture in self.pictures(flake, camera={"position": [21, 0, 10], "target": [21, 0, 0], "height": 10}):
            self.assertEqual(picture.box(GREEN), (35, 45, 10, 10))

    def test_too_many_obstacles_are_refused(self) -> None:
        emitters = [colliding(square(1), {"type": "sphere", "center": [x, 0, 0]}) for x in range(33)]
        effect = self.save(*emitters, camera=FRONT, obstacles=True)
        self.refuse(1, ["preview.obstacles", "32"], "render", effect, "-o", "out.png")

    def test_only_bright_light_bleeds(self) -> None:
        for picture in self.pictures(square(2), camera=FRONT, bloom=1):
            self.assertEqual(picture.box(GREEN), (40, 40, 20, 20))
            self.assertGreater(picture.at(63, 50)[1], picture.at(80, 50)[1])
        dim = square(2)
        dim["look"]["color"] = "#006000"
        for picture in self.pictures(dim, camera=FRONT, bloom=1):
            self.assertEqual(picture.at(63, 50), BLACK)

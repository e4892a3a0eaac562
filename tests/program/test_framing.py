"""The camera of an effect whose preview has none."""

from harness import GREEN, ProgramTest, square


class Framing(ProgramTest):
    def box_of(self, *emitters: dict, time: float = 0, seed: int = 1) -> tuple[int, int, int, int]:
        box = self.render(self.save(*emitters), "--size", "160x90", "--time", time, "--seed", seed, "--seek").box(GREEN)
        assert box is not None
        return box

    def test_it_frames_where_the_particles_go_and_not_all_that_they_might_reach(self) -> None:
        # Nothing but the floor stops this fountain from falling 100 units, and a bound must allow for any bounce.
        motion = {"gravity": [0, -10, 0], "colliders": [{"type": "plane", "friction": 1}]}
        fountain = {**square(0.3, speed=10, spread=10, lifetime=5), "spawn": {"rate": 400}, "motion": motion}
        for seed in (1, 2):
            left, top, width, height = self.box_of(fountain, time=5, seed=seed)
            self.assertTrue(left > 0 and left + width < 160 and top > 0 and top + height < 90)
            self.assertGreater(height, 60)

    def test_it_looks_down_on_what_lies_on_the_ground(self) -> None:
        mark = square(2)
        mark["look"]["facing"] = {"type": "free", "normal": [0, 1, 0]}
        self.assertGreater(self.box_of(mark)[3], 20)

    def test_it_waits_for_the_last_sub_emitter(self) -> None:
        rocket = {**square(0.1, speed=10, lifetime=1), "name": "rocket"}
        stars = {**square(0.5, speed=5, spread=180, lifetime=1),
                 "spawn": {"from": {"emitter": "rocket", "count": 300}}}
        _left, top, _width, height = self.box_of(rocket, stars, time=1.99)
        self.assertTrue(top > 0 and 35 < height < 70, (top, height))

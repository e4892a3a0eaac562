"""`render`, and how a preview becomes a view."""

import os
import unittest

from harness import GREEN, LOOPS, SAMPLES, ProgramTest, square


class Render(ProgramTest):
    def test_the_background_fills_any_size(self) -> None:
        effect = self.save(square(0), background="#80402000")
        for width, height in ((1, 1), (33, 7), (3, 5000)):
            picture = self.render(effect, "--size", f"{width}x{height}")
            self.assertEqual(picture.box((128, 64, 32)), (0, 0, width, height))

    def test_each_camera_form_shows_what_it_says(self) -> None:
        for form in ({"height": 10}, {"width": 20}, {"fov": 90}):
            for api in ("gl", "gles"):
                with self.subTest(form=form, api=api):
                    camera = {"position": [1, 0, 5], "target": [1, 0, 0], **form}
                    effect = self.save(square(2, position=[4, 2, 0]), camera=camera)
                    picture = self.render(effect, "--size", "200x100", "--api", api)
                    self.assertEqual(picture.box(GREEN), (120, 20, 20, 20))

    def test_a_camera_looks_from_any_side(self) -> None:
        for position, box in (([9, 0, 0], (70, 20, 20, 20)), ([0, 9, 0], (50, 10, 20, 20))):
            effect = self.save(square(2, position=[1, 2, -3]), camera={"position": position, "height": 10})
            self.assertEqual(self.render(effect, "--size", "100x100").box(GREEN), box)

    def test_with_no_camera_the_effect_is_framed(self) -> None:
        effect = self.save(square(2, position=[100, 50, 3]), square(2, position=[140, 55, 0]))
        box = self.render(effect, "--size", "200x200").box(GREEN)
        assert box is not None
        left, _top, width, _height = box
        self.assertTrue(left > 0 and left + width < 200 and width > 120, box)

    def test_pixel_units_follow_the_pixel_ratio_and_the_pointer(self) -> None:
        effect = self.save(square(10, follow={"type": "pointer"}), pixelUnits=True, pointer=[20, 10, 0])
        self.assertEqual(self.render(effect, "--size", "100x60").box(GREEN), (65, 15, 10, 10))
        self.assertEqual(self.render(effect, "--size", "200x120", "--pixel-ratio", 2).box(GREEN), (130, 30, 20, 20))

    def test_the_stage_is_the_picture(self) -> None:
        emitter = square(2, shape={"type": "rectangle", "stageShare": [0.5, 0.5]})
        effect = self.save({**emitter, "spawn": {"bursts": [{"time": 0, "count": 20000}]}}, pixelUnits=True)
        box = self.render(effect, "--size", "200x80", "--time", 0).box(GREEN)
        assert box is not None
        for found, wanted in zip(box, (49, 19, 102, 42)):
            self.assertAlmostEqual(found, wanted, delta=2)

    def test_every_sample_moves(self) -> None:
        for name in SAMPLES + LOOPS:
            with self.subTest(name):
                early, late = (self.render(name, "--size", "128x128", "--time", time, "--seek") for time in (1.5, 2.6))
                self.assertNotEqual(early, late)
                self.assertGreater(len(set(late.rgb)), 8)

    def test_a_file_that_cannot_be_written_is_named(self) -> None:
        self.refuse(1, ["nowhere/out.png", "No such file"], "render", "fire", "-o", "nowhere/out.png", "--size", "8x8")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_a_failure(self) -> None:
        self.refuse(1, ["/dev/full", "No space"], "render", "fire", "-o", "/dev/full", "--size", "8x8")

    def test_a_bad_effect_leaves_the_old_picture(self) -> None:
        (self.folder / "out.png").write_text("old")
        self.refuse(1, ["rate"], "render", self.save({"spawn": {"rate": -1}}), "-o", "out.png")
        self.assertEqual((self.folder / "out.png").read_text(), "old")

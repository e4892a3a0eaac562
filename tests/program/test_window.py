"""The real window, under Xvfb, driven with xdotool."""

import re
import time

from desktop import DesktopTest
from harness import GREEN, square

CAMERA = {"position": [0, 0, 10], "height": 10}


class Window(DesktopTest):
    def open_bare(self, effect: object, *words: object) -> None:
        self.open(effect, "--size", "200x100", *words)
        self.press("Tab")

    def wait_for_box(self, box: tuple[int, int, int, int], width: int = 200, height: int = 100) -> None:
        self.wait_for_picture(width, height, lambda picture: picture.box(GREEN) == box)

    def test_the_gallery_goes_round_and_leaves_no_files(self) -> None:
        self.open()
        self.wait_for_title("explosion - GPU mode")
        self.press("Down")
        self.wait_for_title("slash")
        self.press("Up")
        self.wait_for_title("explosion")
        self.click("projectile")
        self.wait_for_title("projectile")
        self.press("Escape")
        self.assertEqual(self.program.wait(30), 0)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_effect_that_has_ended_plays_again(self) -> None:
        self.open_bare(self.save(square(2, lifetime=1), camera=CAMERA), "--paused", "--time", 5)
        self.wait_for_picture(200, 100, lambda picture: picture.box(GREEN) is None)
        self.press("space")
        self.wait_for_box((90, 40, 20, 20))

    def test_pause_step_switch_and_restart(self) -> None:
        self.open_bare(self.save(square(2, velocity=[1, 0, 0]), camera=CAMERA), "--paused", "--time", 2, "--fps", 1)
        self.wait_for_box((110, 40, 20, 20))
        self.press("Right")
        self.wait_for_title("GPU mode - paused at 3.000 s")
        self.press("m")
        self.wait_for_title("CPU mode - paused at 3.000 s")
        self.wait_for_box((120, 40, 20, 20))
        self.press("r")
        self.wait_for_title("paused at 0.000 s")
        self.wait_for_box((90, 40, 20, 20))
        self.press("space")
        self.wait_for_picture(200, 100, lambda picture: picture.at(92, 50) != GREEN)

    def test_gles_shows_what_render_draws_and_the_panels(self) -> None:
        wanted = self.render("fire", "--size", "640x480", "--time", 2, "--seek", "--api", "gles")
        self.open("fire", "--size", "640x480", "--time", 2, "--paused", "--api", "gles")
        self.wait_for_picture(640, 480, lambda picture: picture.at(20, 40) != (0, 0, 0))
        self.press("Tab")
        self.wait_for_picture(640, 480, wanted.resembles)

    def test_resizing_zooming_and_orbiting(self) -> None:
        self.open_bare(self.save(square(2, position=[3, 0, 0]), camera=CAMERA))
        self.wait_for_box((120, 40, 20, 20))
        self.xdotool("windowsize", self.window, 300, 200)
        self.wait_for_box((190, 80, 40, 40), 300, 200)
        self.xdotool("click", "--repeat", 3, 4)
        self.wait_for_picture(300, 200, lambda picture: picture.at(250, 100) == GREEN)
        self.press("c")
        self.wait_for_box((190, 80, 40, 40), 300, 200)
        self.drag((1, 1), (210, 1))
        self.wait_for_picture(300, 200, lambda picture: picture.at(90, 100) == GREEN)

    def test_emitters_follow_the_pointer(self) -> None:
        emitter = {**square(10, follow={"type": "pointer"}, lifetime=0.3), "spawn": {"rate": 50}}
        self.open_bare(self.save(emitter, pixelUnits=True))
        self.xdotool("mousemove", 150, 30)
        self.wait_for_box((145, 25, 10, 10))

    def test_a_click_bursts_and_outlives_a_change_of_mode(self) -> None:
        self.open_bare(self.save(square(10), pixelUnits=True, burstOnClick=True))
        self.wait_for_box((95, 45, 10, 10))
        for title in ("paused", "mode - Spindrift"):  # The panels keep the mouse for two frames after they have gone.
            self.press("space")
            self.wait_for_title(title)
        self.xdotool("mousemove", 150, 30, "click", 1)
        self.wait_for_box((95, 25, 60, 30))
        self.press("m")
        self.wait_for_title("CPU mode")
        self.wait_for_box((95, 25, 60, 30))

    def test_time_stands_still_while_hidden(self) -> None:
        self.open_bare(self.save(square(1)), "--paused")
        start = time.monotonic()
        self.press("space")
        self.wait_for_title("mode - Spindrift")
        self.xdotool("windowunmap", "--sync", self.window, "sleep", 2, "windowmap", "--sync", self.window)
        self.press("space")
        (played,) = re.findall(r"paused at (\S+) s", self.wait_for_title("paused"))
        self.assertLess(float(played), time.monotonic() - start - 1.5)

    def test_comparing_shows_the_effect_in_both_halves(self) -> None:
        effect = self.save(square(2, velocity=[1, 0, 0]), camera=CAMERA)
        self.open_bare(effect, "--compare", "--paused", "--time", 1, "--fps", 1)
        self.wait_for_title("CPU and GPU mode")
        self.wait_for_box((50, 40, 120, 20))
        self.press("Right")
        self.wait_for_box((60, 40, 120, 20))
        self.press("b")
        self.wait_for_box((110, 40, 20, 20))
        self.press("b")
        self.wait_for_box((60, 40, 120, 20))

    def test_the_slider_fills_both_halves(self) -> None:
        cloud = square(0.5, shape={"type": "box", "size": [4, 4, 0]})
        self.open(self.save(cloud, camera=CAMERA), "--compare", "--paused", "--size", "640x480")
        corners = [(centre + x, y) for centre in (160, 480) for x in (-85, 85) for y in (155, 300)]
        self.click(self.find("count").at(0.5))
        self.wait_for_picture(640, 480, lambda picture: all(picture.at(*corner) == GREEN for corner in corners))

    def test_the_stage_is_what_render_draws_and_bloom_can_be_switched(self) -> None:
        preview = {"camera": {"position": [0, 4, 10]}, "ground": -2}
        sharp = self.render(self.save(square(2), name="sharp.json", **preview), "--size", "200x100")
        effect = self.save(square(2), name="bloom.json", bloom=1, **preview)
        glowing = self.render(effect, "--size", "200x100")
        self.assertFalse(glowing.resembles(sharp))
        self.open_bare(effect)
        self.wait_for_picture(200, 100, glowing.resembles)
        self.press("g")
        self.wait_for_picture(200, 100, sharp.resembles)

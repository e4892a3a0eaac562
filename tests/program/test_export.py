"""`export`, and `--transparent`."""

import json
import subprocess
import time

from harness import GREEN, NO_DISPLAY, PROGRAM, Json, ProgramTest, square
from picture import Picture, read_png

FRONT = {"position": [0, 0, 10], "height": 10}
STEPPED = {
    "spawn": {"rate": 400},
    "birth": {"position": [0, 1, 0], "spread": 180, "speed": 9, "lifetime": 2},
    "motion": {"gravity": [0, -20, 0], "forces": [{"type": "curl", "strength": 9}],
               "colliders": [{"type": "plane", "bounce": 0.6}]},
    "look": {"size": 0.4},
}


def painted(size: float, color: str, blend: str = "alpha", **birth: object) -> Json:
    emitter = square(size, **birth)
    emitter["look"].update(color=color, blend=blend)
    return emitter


class Export(ProgramTest):
    def files(self, folder: str) -> dict[str, bytes]:
        return {file.name: file.read_bytes() for file in (self.folder / folder).iterdir()}

    def start_raw(self, *words: object) -> subprocess.Popen[bytes]:
        return subprocess.Popen([PROGRAM, "export", *map(str, words), "-o", "-"], env=NO_DISPLAY,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def raw(self, *words: object) -> bytes:
        with self.start_raw(*words) as process:
            frames, messages = process.communicate(timeout=120)
        self.assertEqual(process.returncode, 0, messages)
        return frames

    def pixels(self, effect: object, *words: object) -> list[tuple[int, ...]]:
        """Exports one transparent row of pixels, at one pixel to a unit, starting from x = -5."""
        frame = self.raw(effect, "--size", "10x10", "--to", 1, "--fps", 1, "--transparent", *words)
        return [tuple(frame[i:i + 4]) for i in range(200, 240, 4)]

    def test_ranges_add_up_to_the_whole(self) -> None:
        options = (self.save(STEPPED, camera=FRONT), "--size", "32x32", "--fps", 25)
        self.succeed("export", *options, "-o", "whole/##.png", "--to", 1)
        # In floating point, 0.28 * 25 is over 7.
        for start, end, first in ((0, 0.28, 0), (0.28, 0.61, 7), (0.61, 1, 16)):
            self.succeed("export", *options, "-o", f"{first}/##.png", "--from", start, "--to", end)
            self.assertEqual(min(self.files(str(first))), f"{first:02}.png")
        whole, parts = self.files("whole"), [self.files(first) for first in ("0", "7", "16")]
        self.assertEqual(len(set(whole.values())), 25)
        self.assertEqual([len(part) for part in parts], [7, 9, 9])
        self.assertEqual(parts[0] | parts[1] | parts[2], whole)
        self.assertEqual(self.render(*options, "--time", 0.8), read_png(self.folder / "whole/20.png"))

    def test_a_pattern_is_text(self) -> None:
        self.succeed("export", self.save(square(1)), "-o", "#1/%s%n é#2_#.png", "--size", "4x4", "--fps", 1,
                     "--from", 9, "--to", 11)
        self.assertEqual(set(self.files("#1")), {"%s%n é#2_9.png", "%s%n é#2_10.png"})

    def test_bad_jobs_are_refused_before_the_effect_is_opened(self) -> None:
        for option, words in (("--to", "-o #.png --from 2 --to 1"), ("--to", "-o #.png --from 0.001 --to 0.002"),
                              ("--to", "-o #.png --to 1e9"), ("--from", "-o #.png --from nan"),
                              ("--output", "-o %04d.png"), ("--output", "-o #/a.png"), ("--sheet", "-o - --sheet"),
                              ("--sheet", "-o a.png --sheet"), ("--sheet", "-o #.png --columns 2"),
                              ("--sheet", "-o a.png --sheet --size 1x1 --columns 1 --to 200"),
                              ("--columns", "-o a.png --sheet --columns 0"), ("--size", "-o #.png --size 0x4"),
                              ("--loop", "-o #.png --loop"), ("--no-fit", "-o #.png --no-fit"),
                              ("--padding", "-o a.png --sheet --size 8x64 --padding 4")):
            with self.subTest(words):
                self.refuse(2, [option], "export", "gone.json", *words.split())
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_sheet_plays_back_as_a_flipbook(self) -> None:
        moving = self.save(painted(2, "#ff800080", position=[-3, -2, 0], velocity=[1, 1, 0]), camera=FRONT,
                           background="#204060")
        key = self.succeed("export", moving, "--sheet", "-o", "sheet.png", "--size", "20x20", "--fps", 1, "--from", 1,
                           "--to", 6, "--transparent", "--no-fit")
        player = square(10, lifetime=5)
        player["look"] = {"size": 10, "sprite": {"type": "image", "file": "sheet.png"}, **json.loads("{" + key + "}")}
        self.assertEqual(player["look"]["flipbook"], {"columns": 3, "rows": 2, "frames": 5})
        played = self.save(player, name="player.json", camera=FRONT, background="#204060")
        for frame in (2, 4):
            original = self.render(moving, "--size", "20x20", "--time", 1 + frame)
            self.assertTrue(self.render(played, "--size", "20x20", "--time", frame + 0.5).resembles(original), frame)

    def sheet(self, effect: object, *words: object) -> Picture:
        self.key = self.succeed("export", effect, "--sheet", "-o", "sheet.png", *words)
        return read_png(self.folder / "sheet.png")

    def test_a_sheet_is_fitted_inside_its_padding_wherever_the_particles_are(self) -> None:
        lens = {"position": [0, 0, 10], "fov": 50}
        for size, position, preview in ((0.3, [3, -2, 0], {"camera": FRONT}), (14, [4, 0, 0], {"camera": FRONT}),
                                        (2, [-9, 1, -3], {"camera": lens}), (9, [5, 5, 0], {"pixelUnits": True})):
            with self.subTest(size):
                effect = self.save(square(size, position=position), **preview)
                box = self.sheet(effect, "--size", "40x40", "--to", 1, "--fps", 1, "--padding", 4).box(GREEN)
                assert box
                left, top, width, height = box
                self.assertTrue(min(left, top) >= 4 and max(left + width, top + height) <= 36, box)
                self.assertGreaterEqual(min(width, height), 28)

    def test_every_frame_has_the_same_fit(self) -> None:
        moving = self.save(square(1, velocity=[1, 0, 0]), camera=FRONT)
        sheet = self.sheet(moving, "--size", "44x44", "--to", 4, "--fps", 1, "--columns", 4)
        for frame in range(4):
            row = [x - 44 * frame for x in range(44 * frame, 44 * frame + 44) if sheet.at(x, 22)[1] > 128]
            self.assertAlmostEqual(row[0], 2 + 10 * frame, delta=1)
            self.assertAlmostEqual(row[-1], 11 + 10 * frame, delta=1)

    def test_a_stray_spark_does_not_make_the_rest_small(self) -> None:
        effect = self.save(square(3), square(0.1, position=[4, 4, 0]), camera=FRONT)
        box = self.sheet(effect, "--size", "40x40", "--to", 1, "--fps", 1).box(GREEN)
        assert box
        self.assertGreaterEqual(min(box[2:]), 28)

    def test_a_sheet_leaves_the_ground_out(self) -> None:
        for words in ((), ("--transparent",), ("--no-fit",)):
            options = ("--size", "24x24", "--to", 1, "--fps", 1, *words)
            preview = {"camera": {"position": [0, 3, 8]}, "background": "#102030"}
            without = self.sheet(self.save(square(4), **preview), *options)
            self.assertIsNotNone(without.box(GREEN))
            self.assertEqual(self.sheet(self.save(square(4), ground=0, **preview), *options), without)

    def test_a_loop_has_no_seam_and_only_a_loop_has_a_rate(self) -> None:
        # The square brightens by 16 levels in each frame.
        emitter = square(20, lifetime=16)
        emitter["look"]["color"] = {"start": "#000000", "end": "#00ff00"}
        options = (self.save(emitter, camera=FRONT), "--size", "8x8", "--to", 8, "--fps", 1, "--columns", 8)

        def steps(sheet: Picture) -> list[int]:
            levels = [sheet.at(8 * frame + 4, 4)[1] for frame in range(8)]
            return [levels[frame] - levels[frame - 1] for frame in range(8)]

        self.assertAlmostEqual(steps(self.sheet(*options))[0], -7 * 16, delta=2)
        self.assertNotIn("fps", self.key)
        looped = steps(self.sheet(*options, "--loop"))
        self.assertAlmostEqual(looped[0], 16, delta=2)
        self.assertLessEqual(max(map(abs, looped)), 18)
        self.assertEqual(json.loads("{" + self.key + "}")["flipbook"]["fps"], 1)

    def test_a_sheet_of_nothing_is_an_error(self) -> None:
        self.refuse(1, ["sheet.png", "no particle"], "export", self.save(square(1, lifetime=1)), "--sheet", "-o",
                    "sheet.png", "--size", "8x8", "--from", 2, "--to", 3, "--fps", 1)
        self.assertFalse((self.folder / "sheet.png").exists())

    def test_raw_frames_are_the_pictures_with_full_alpha(self) -> None:
        options = (self.save(STEPPED, camera=FRONT), "--size", "9x7", "--fps", 4)
        frames = bytearray(self.raw(*options, "--to", 1))
        self.assertEqual(frames[3::4], b"\xff" * (4 * 9 * 7))
        del frames[3::4]
        self.assertEqual(frames[-3 * 9 * 7:], self.render(*options, "--time", 0.75).rgb)

    def test_a_slow_reader_sees_progress_and_one_that_leaves_is_an_error(self) -> None:
        with self.start_raw(self.save(square(1)), "--size", "1024x512") as process:
            assert process.stdout and process.stderr
            process.stdout.read(1)
            time.sleep(1.1)
            process.stdout.read(4 * 1024 * 512)
            process.stdout.close()
            messages = process.stderr.read().decode()
        self.assertEqual(process.returncode, 1)
        self.assertIn("Drew 1 of 120 frames", messages)
        self.assertIn("cannot write frame 1 to standard output", messages)

    def test_each_blend_has_the_alpha_that_composites_it(self) -> None:
        effect = self.save(painted(2, "#ff000080", position=[-4, 0, 0]),
                           painted(2, "#804000", "additive", position=[-2, 0, 0]),
                           painted(2, "#404040", "multiply"), painted(2, "#000000", position=[2, 0, 0]),
                           camera=FRONT, background="#0000ff")
        expected = ((255, 0, 0, 128), (255, 128, 0, 128), (0, 0, 0, 191), (0, 0, 0, 255), (0, 0, 0, 0))
        for api in ("gl", "gles"):
            for found, wanted in zip(self.pixels(effect, "--api", api)[::2], expected, strict=True):
                self.assertLessEqual(max(abs(a - b) for a, b in zip(found, wanted)), 1, (api, found, wanted))

    def test_obstacles_hide_without_showing_and_bloom_has_alpha(self) -> None:
        wall = {**square(20, position=[0, 0, -5]), "motion": {"colliders": [{"type": "sphere", "radius": 2}]}}
        row = self.pixels(self.save(wall, camera=FRONT, obstacles=True))
        self.assertEqual((row[0], row[5]), ((0, 255, 0, 255), (0, 0, 0, 0)))
        *color, alpha = self.pixels(self.save(square(6), camera=FRONT, bloom=1))[0]
        self.assertEqual(color, [0, 255, 0])
        self.assertTrue(0 < alpha < 255)

    def test_render_is_transparent_as_export_is(self) -> None:
        options = (self.save(painted(4, "#ff000080"), camera=FRONT), "--size", "8x8", "--transparent")
        self.succeed("render", *options, "--time", 0, "-o", "picture.png")
        self.succeed("export", *options, "--to", 0.01, "-o", "#.png")
        picture = (self.folder / "picture.png").read_bytes()
        self.assertEqual(picture, (self.folder / "0.png").read_bytes())
        self.assertEqual(picture[25], 6, "PNG's colour type for RGBA")

"""Particle Designer files, opened directly and through `convert`."""

import base64
import json
import plistlib
import statistics
import struct
import zlib

from designer_files import embedded, pex, plist, png, tiff
from designer_model import Model
from harness import ONCE, ProgramTest

WHITE = {f"{end}Color{channel}": 1 for end in ("start", "finish") for channel in ("Red", "Green", "Blue", "Alpha")}
PLAIN = {"maxParticles": 21, "particleLifespan": 2, "duration": -1, "startParticleSize": 20, "finishParticleSize": 20,
         "blendFuncSource": 1, "blendFuncDestination": 771, **WHITE}
FLYING = {"angle": 70, "speed": 80.5, "gravityx": 15, "gravityy": -40, "radialAcceleration": 25,
          "tangentialAcceleration": -35}
CIRCLING = {"emitterType": 1, "angle": 30, "maxRadius": 120, "minRadius": 15, "rotatePerSecond": 100}
# The top row is red and green. The bottom one is blue and a faint orange, which premultiplying would not keep.
PIXELS = bytes([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 201, 99, 7, 3])


class ImportTest(ProgramTest):
    def write(self, kind, keys, name="in"):
        file = self.folder / f"{name}.{kind}"
        text = {"plist": plist, "pex": pex}[kind]({**PLAIN, "textureImageData": embedded(png(2, 2, PIXELS)), **keys})
        file.write_text(text, encoding="utf-8")
        return file

    def convert(self, file):
        """Returns the effect, the bytes of its sprite and the warnings."""
        done = self.attempt("convert", file, "-o", "out.json")
        self.assertEqual(done.returncode, 0, done.stderr)
        effect = json.loads((self.folder / "out.json").read_text(encoding="utf-8"))
        sprite = effect["emitters"][0]["look"]["sprite"].pop("file", None)
        return effect, sprite and (self.folder / sprite).read_bytes(), done.stderr

    def sprite(self, width, height, rgba):
        return self.convert(self.write("plist", {"textureImageData": embedded(png(width, height, rgba))}))[1]


class Motion(ImportTest):
    def test_particles_follow_the_model(self):
        cases = [(kind, {**mode, **flip}) for kind in ("plist", "pex") for mode in (FLYING, CIRCLING)
                 for flip in ({}, {"yCoordFlipped": -1 if kind == "plist" else 1})]
        cases += [(kind, {**CIRCLING, "minRadius": -1}) for kind in ("plist", "pex")]
        cases += [("plist", {**FLYING, "speed": -60}), ("plist", {**FLYING, "yCoordFlipped": 0})]
        for kind, keys in cases:
            with self.subTest(kind=kind, keys=keys):
                rows = self.dump(self.write(kind, keys), "--time", 1.93)
                self.assertEqual(len(rows), int(1.93 * (21 if kind == "plist" else 20) / 2))
                for row in rows:
                    wanted = Model(keys, kind == "pex").position(float(row["age"]), 2, steps=1000)
                    self.assertAlmostEqual(complex(float(row["x"]), float(row["y"])), wanted, delta=0.5)
                    self.assertAlmostEqual(float(row["z"]), 0, delta=1e-3)

    def test_variances_spread_them_as_in_the_model(self):
        variances = {"maxParticles": 3000, "particleLifespanVariance": 0.8, "angleVariance": -50, "speedVariance": 100,
                     "sourcePositionVariancex": 60, "sourcePositionVariancey": -10, "radialAccelVariance": 70,
                     "tangentialAccelVariance": 90, "maxRadiusVariance": 60, "minRadiusVariance": 40,
                     "rotatePerSecondVariance": 45}
        for kind, mode in (("plist", FLYING), ("pex", FLYING), ("plist", CIRCLING)):
            keys = {**mode, **variances}
            rows = self.dump(self.write(kind, keys), "--time", 3)
            model = Model(keys, kind == "pex")
            points = [model.position(float(row["age"]), float(row["lifetime"]), steps=60) for row in rows]
            for axis, wanted in (("x", [at.real for at in points]), ("y", [at.imag for at in points])):
                with self.subTest(kind=kind, mode=mode, axis=axis):
                    got = [float(row[axis]) for row in rows]
                    for ours, theirs in zip(statistics.quantiles(got, n=8), statistics.quantiles(wanted, n=8)):
                        self.assertAlmostEqual(ours, theirs, delta=0.15 * statistics.stdev(wanted))

    def test_the_count_follows_the_model(self):
        for life, variance, duration, times in ((1, 0.5, 0.5, (0.4, 1)), (0, 1, -1, (0.1, 3)), (0, 1, 0, (0.1,)),
                                                (0.05, 2, 0.2, (0.2, 1)), (0.5, 4, -1, (0.5, 8))):
            keys = {"maxParticles": 2000, "particleLifespan": life, "particleLifespanVariance": variance,
                    "duration": duration}
            for time in times:
                with self.subTest(keys=keys, time=time):
                    count = len(self.dump(self.write("plist", keys), "--time", time, "--seek"))
                    self.assertAlmostEqual(count / Model(keys, False).count(time), 1, delta=0.13)

    def test_a_converted_file_plays_as_the_original_does(self):
        file = self.write("pex", {**FLYING, "angleVariance": 40})
        self.convert(file)
        original, converted = (self.render(effect, "--size", "64x64") for effect in (file, "out.json"))
        self.assertEqual(original, converted)
        self.assertTrue(any(original.rgb))


class Look(ImportTest):
    def one(self, kind, keys, background="#000000"):
        """Renders one still particle in a picture that is 40 units wide."""
        effect, sprite, _ = self.convert(self.write(kind, keys))
        (self.folder / "sprite.png").write_bytes(sprite)
        (emitter,) = effect["emitters"]
        emitter["spawn"] = ONCE
        emitter["look"]["sprite"]["file"] = "sprite.png"
        file = self.save(emitter, background=background, camera={"height": 40})
        return self.render(file, "--time", 0.001, "--size", "40x40")

    def test_blend_pairs_add_the_light_of_each_engine(self):
        t, ta, c, ca, behind = 0.8, 0.6, 0.75, 0.5, 0.2
        keys = {"textureImageData": embedded(png(1, 1, bytes([204, 204, 204, 153]))), "startColorRed": c,
                "startColorAlpha": ca}
        over = t * c * ta * ca + behind * (1 - ta * ca)
        for kind, source, destination, red in (
                ("plist", 770, 1, behind + t * c * ta**2 * ca), ("pex", 770, 1, behind + t * c * ta**2 * ca**2),
                ("plist", 1, 1, behind + t * c * ta), ("pex", 1, 1, behind + t * c * ta * ca),
                ("plist", 1, 771, over), ("pex", "ONE", "ONE_MINUS_SOURCE_ALPHA", over),
                ("plist", 772, 774, t * c * ta + behind**2)):
            with self.subTest(kind=kind, source=source, destination=destination):
                pair = {"blendFuncSource": source, "blendFuncDestination": destination}
                self.assertAlmostEqual(self.one(kind, {**keys, **pair}, "#333333").at(20, 20)[0], 255 * red, delta=2)

    def test_a_blend_that_only_darkens_keeps_to_its_square_and_shows_in_the_preview(self):
        keys = {"blendFuncSource": 0, "blendFuncDestination": 0}
        self.assertEqual(self.one("plist", keys, "#333333").box((0, 0, 0)), (10, 10, 20, 20))
        picture = self.render(self.write("plist", keys), "--size", "40x40")
        self.assertGreater(picture.at(0, 0)[0] - picture.at(20, 20)[0], 100)

    def test_sprites_are_upright_and_turn_clockwise(self):
        for kind, keys, red_corner in (("pex", {}, (11, 11)), ("pex", {"rotationStart": 90}, (28, 11)),
                                       ("plist", {"rotationStart": 90}, (28, 11)),
                                       ("plist", {"rotationIsDir": 1, "angle": 90, "speed": 1}, (11, 28)),
                                       ("plist", {"rotationIsDir": 1, "angle": 90, "speed": 1, "angleVariance": 1,
                                                  "rotationStart": 180}, (11, 28))):
            with self.subTest(kind=kind, keys=keys):
                self.assertEqual(self.one(kind, keys).at(*red_corner), (255, 0, 0))

    def test_only_a_pex_keeps_the_shape_of_its_texture(self):
        wide = {"textureImageData": embedded(png(2, 1, bytes([255] * 8)))}
        self.assertEqual(self.one("plist", wide).box((255, 255, 255)), (10, 10, 20, 20))
        self.assertEqual(self.one("pex", wide).box((255, 255, 255)), (10, 15, 20, 10))

    def test_the_camera_frames_the_particles(self):
        for mode in (FLYING, CIRCLING):
            file = self.write("plist", {**mode, "maxParticles": 500, "angleVariance": 25, "startParticleSize": 4})
            camera = self.convert(file)[0]["preview"]["camera"]
            middle = camera.get("target", [0, 0])
            offsets = [abs(float(row[axis]) - middle[i]) for row in self.dump(file) for i, axis in enumerate("xy")]
            self.assertTrue(0.3 < max(offsets) / camera["height"] < 0.5, (max(offsets), camera))

    def test_particles_that_fly_far_away_do_not_shrink_to_specks(self):
        picture = self.render(self.write("plist", {"gravityy": -20000, "maxParticles": 200}), "--size", "96x96")
        self.assertGreater(max(picture.rgb), 100)


class Textures(ImportTest):
    def test_every_form_gives_the_same_pixels(self):
        wanted = self.sprite(2, 2, PIXELS)
        upside_down = tiff(2, 2, [PIXELS[8:] + PIXELS[:8]], tags={274: [4]})
        for name, data in {
                "TIFF": embedded(tiff(2, 2, [PIXELS])), "little-endian": embedded(tiff(2, 2, [PIXELS], order="<")),
                "strips": embedded(tiff(2, 2, [PIXELS[:8], PIXELS[8:]])), "bottom row first": embedded(upside_down),
                "raw, in lines": base64.encodebytes(tiff(2, 2, [PIXELS])).decode(),
                "zlib": base64.b64encode(zlib.compress(png(2, 2, PIXELS))).decode()}.items():
            with self.subTest(name):
                self.assertEqual(self.convert(self.write("plist", {"textureImageData": data}))[1:], (wanted, ""))

    def test_a_tiff_may_be_rgb_grey_or_premultiplied(self):
        for file, rgba in ((tiff(1, 1, [bytes([1, 2, 3])], 3), [1, 2, 3, 255]),
                           (tiff(1, 1, [bytes([90, 128])], 2), [90, 90, 90, 128]),
                           (tiff(1, 1, [bytes([51, 10, 0, 51])], tags={338: [1]}), [255, 50, 0, 51])):
            with self.subTest(rgba=rgba):
                wanted = self.sprite(1, 1, bytes(rgba))
                self.assertEqual(self.convert(self.write("pex", {"textureImageData": embedded(file)}))[1], wanted)

    def test_a_plist_prefers_the_named_file_and_a_pex_its_own(self):
        named, own = self.sprite(1, 1, PIXELS[:4]), self.sprite(2, 2, PIXELS)
        (self.folder / "art").mkdir()
        for place in ("étoile 1.PNG", "art/far.png"):
            (self.folder / place).write_bytes(tiff(1, 1, [PIXELS[:4]]))
        for kind, keys, wanted in (
                ("plist", {"textureFileName": "C:\\Art\\étoile 1.PNG"}, named),
                ("plist", {"textureFileName": "absent.png"}, own), ("pex", {"textureFileName": "étoile 1.PNG"}, own),
                ("pex", {"textureFileName": "art\\far.png", "textureImageData": "damaged"}, named)):
            with self.subTest(kind=kind, keys=keys):
                self.assertEqual(self.convert(self.write(kind, keys))[1:], (wanted, ""))

    def test_a_texture_outside_the_folder_is_a_warning(self):
        own = self.sprite(2, 2, PIXELS)
        for folder in ("private", "effects"):
            (self.folder / folder).mkdir()
        photo = self.folder / "private" / "photo.png"
        photo.write_bytes(png(1, 1, PIXELS[:4]))
        (self.folder / "effects" / "link").symlink_to(photo.parent)
        for name in ("../private/photo.png", "..\\private\\photo.png", str(photo), "link/photo.png"):
            for keys, wanted in (({"textureImageData": ""}, None), ({}, own)):
                with self.subTest(name, keys=keys):
                    _, sprite, warnings = self.convert(self.write("plist", {"textureFileName": name, **keys}, "effects/in"))
                    self.assertEqual(sprite, wanted)
                    self.assertRegex(warnings, r"^warning: .*texture: .*photo.png.* outside .*stands in\n$")

    def test_a_lost_texture_is_a_warning(self):
        for data in ("", embedded(png(2, 2, PIXELS))[:-30], embedded(tiff(9, 9, [PIXELS]))):
            file = self.write("plist", {"textureFileName": "absent.png", "textureImageData": data})
            _, sprite, warnings = self.convert(file)
            self.assertIsNone(sprite)
            self.assertRegex(warnings, r'^warning: .*in\.plist: texture: "absent.png".*stands in\n$')


class Files(ImportTest):
    def test_a_binary_plist_equals_its_xml(self):
        keys = {**PLAIN, **FLYING, "speed": 80.123456, "rotationIsDir": False, "textureFileName": "é.png"}
        texture = png(2, 2, PIXELS)
        wanted = self.convert(self.write("plist", keys))
        for data in (embedded(texture), texture):
            file = self.folder / "binary.plist"
            file.write_bytes(plistlib.dumps({**keys, "textureImageData": data}, fmt=plistlib.FMT_BINARY))
            self.assertEqual(self.convert(file), wanted)

    def test_files_as_people_save_them(self):
        for kind in ("plist", "pex"):
            clean = self.write(kind, {**FLYING, "textureFileName": "é.png"})
            text, wanted = clean.read_text(encoding="utf-8"), self.convert(clean)
            (self.folder / "é.png").write_bytes(png(2, 2, PIXELS))
            for name, data in {
                    "mark": text.encode("utf-8-sig"), "CRLF": text.replace("\n", "\r\n").encode(),
                    "UTF-16": text.encode("utf-16"), "UTF-16BE": ("\ufeff" + text).encode("utf-16-be"),
                    "comma": text.replace("80.5", "80,5").encode(), "火 花": text.encode()}.items():
                with self.subTest(kind=kind, name=name):
                    file = self.folder / f"{name}.{kind.upper()}"
                    file.write_bytes(data)
                    self.assertEqual(self.convert(file), wanted)

    def test_textures_past_a_limit_are_refused(self):
        bomb = zlib.compress(bytes(1 << 20))
        shared_strips = tiff(16, 8192, [bomb], tags={259: [8], 273: [8] * 8192, 277: [65535], 278: [1],
                                                     279: [len(bomb)] * 8192, 338: [2] * 65532})
        tags = b"".join(struct.pack(">HHII", 40000 + i, 1, 1 << 20, 8) for i in range(300))
        plain = tiff(512, 512, [bytes(1 << 20)])
        first = 8 + (1 << 20)
        shared_tags = plain[:first] + struct.pack(">H", plain[first + 1] + 300) + plain[first + 2:-4] + tags + bytes(4)
        for name, texture in {"gzip bomb": bytes(65 << 20), "wide": tiff(1 << 30, 1, [PIXELS]),
                              "large": tiff(8000, 8000, [PIXELS]), "shared strips": shared_strips,
                              "shared tags": shared_tags}.items():
            with self.subTest(name):
                file = self.write("plist", {"textureImageData": embedded(texture)})
                self.refuse(1, ["in.plist: texture: ", "limit"], "convert", file, "-o", "out.json")
                self.assertEqual(list(self.folder.iterdir()), [file])

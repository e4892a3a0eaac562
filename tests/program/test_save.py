"""Saving an effect, which `convert` shares with the editor."""

import json
import os
import resource
import subprocess

from designer_files import embedded, plist, png
from harness import PROGRAM, ProgramTest

DOT = png(1, 1, bytes([255, 0, 0, 255]))
IMPORTED = plist({"maxParticles": 5, "particleLifespan": 1, "textureImageData": embedded(DOT)})
MESH = {"type": "mesh", "file": "art/a triangle.obj"}
FILES = {"art/é.png": DOT, "art/a triangle.obj": b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
         "art/wind.fga": b"2,2,2,0,0,0,1,1,1," + b"1,0,0," * 8,
         "art/hook.glsl": b"void onBirth(inout Live particle) {}\n"}
EMITTERS = [
    {"birth": {"shape": MESH}, "look": {"sprite": {"type": "image", "file": "art\\é.png"}},
     "hooks": {"birth": "art/hook.glsl"},
     "motion": {"forces": [{"type": "field", "file": "art/wind.fga"}],
                "colliders": [{"type": "heightField", "file": "art/ground.png"}]}},
    {"look": {"mesh": {"file": MESH["file"]}},
     "motion": {"morph": {"targets": [MESH, {"type": "image", "file": "art/é.png"}]}}}]


class Save(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "in.plist").write_text(IMPORTED)

    def contents(self):
        return {file.name: file.read_bytes() for file in self.folder.iterdir() if file.is_file()}

    def test_named_files_are_found_from_another_folder(self):
        for folder in ("art", "else/where"):
            (self.folder / folder).mkdir(parents=True)
        for name, data in {**FILES, "art/ground.png": png(2, 2, bytes(16))}.items():
            (self.folder / name).write_bytes(data)
        (self.folder / "link").symlink_to("else/where")
        self.succeed("convert", self.save(*EMITTERS), "-o", "link/moved.json")
        self.succeed("check", "link/moved.json", "else/where/moved.json")
        self.succeed("convert", "link/moved.json", "-o", "back.json")
        self.succeed("convert", "effect.json", "-o", "direct.json")
        saved = self.contents()
        self.assertEqual(json.loads(saved["back.json"]), json.loads(saved["direct.json"].replace(b"\\\\", b"/")))

    def test_a_saved_sample_is_the_sample(self):
        for sample in ("morph", "fireworks"):
            self.succeed("convert", sample, "-o", "saved.json")
            original, saved = (self.render(name, "--time", 0.5, "--size", "96x96") for name in (sample, "saved.json"))
            self.assertEqual(original, saved)

    def test_a_write_that_fails_half_way_changes_nothing(self):
        (self.folder / "out.json").write_text("the old effect")
        before = self.contents()
        # The size limit fits the sprite but not the effect. Python ignores SIGXFSZ, and the program inherits that.
        done = subprocess.run([PROGRAM, "convert", "in.plist", "-o", "out.json"], cwd=self.folder, capture_output=True,
                              restore_signals=False,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)))
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"out.json: cannot be written", done.stderr)
        self.assertEqual(self.contents(), before)

    def convert_with_sync_log(self, **environment):
        return subprocess.run([PROGRAM, "convert", "in.plist", "-o", "out.json"], cwd=self.folder, capture_output=True,
                              text=True, env={"LD_PRELOAD": os.environ["SPINDRIFT_SYNC_LOG"], **environment})

    def test_each_file_is_synced_whole_before_its_rename_and_the_folder_after(self):
        calls = self.convert_with_sync_log().stdout.splitlines()
        folder = self.folder.stat()
        wanted = []
        for name in ("out-sprite.png", "out.json"):
            file = (self.folder / name).stat()
            wanted += [f"fsync {file.st_ino} {file.st_size}$", f"rename {name}$", f"fsync {folder.st_ino} "]
        self.assertEqual(len(calls), len(wanted), calls)
        for call, pattern in zip(calls, wanted):
            self.assertRegex(call, pattern)

    def test_a_sync_that_fails_changes_nothing(self):
        (self.folder / "out.json").write_text("the old effect")
        before = self.contents()
        done = self.convert_with_sync_log(SPINDRIFT_FAIL_SYNC="1")
        self.assertEqual(done.returncode, 1)
        self.assertIn("cannot be written: Input/output error", done.stderr)
        self.assertEqual(self.contents(), before)

    def test_no_other_file_is_replaced(self):
        (self.folder / "out-sprite.png").write_text("another picture")
        before = self.contents()
        self.refuse(1, ["in.plist"], "convert", "in.plist", "-o", "./in.plist")
        self.refuse(1, ["other.PEX", ".json"], "convert", "in.plist", "-o", "other.PEX")
        self.refuse(1, ["absent", "cannot be written"], "convert", "in.plist", "-o", "absent/out.json")
        self.assertEqual(self.contents(), before)
        for _ in range(2):
            self.succeed("convert", "in.plist", "-o", "out.json")
        after = self.contents()
        self.assertEqual(after.keys() - before.keys(), {"out.json", "out-sprite-2.png"})
        self.assertLessEqual(before.items(), after.items())

    def test_a_link_and_permissions_are_kept(self):
        real, link = self.folder / "real.json", self.folder / "link.json"
        real.touch(0o600)
        link.symlink_to(real.name)
        self.succeed("convert", "in.plist", "-o", link)
        self.assertTrue(link.is_symlink())
        self.assertEqual(real.stat().st_mode & 0o777, 0o600)
        self.succeed("check", real)

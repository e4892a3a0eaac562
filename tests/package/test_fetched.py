"""FetchContent from a git URL, shared and under -fno-exceptions. Compiling is slow, so one build serves every test."""

import json
import re
import shutil
import unittest

from tools import (CMAKE, GLAD, HERE, LIBRARIES, ROOT, build, check_c_host, check_minimal, install_and_move, run,
                   scratch_folder, symbols)


def publish():
    """A repository of the working tree's library. It lacks the samples and tests, so using them would fail."""
    folder = scratch_folder()
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    for name in ("engine", "shaders"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "docs").mkdir()
    shutil.copy(ROOT / "docs" / "effect.schema.json", folder / "docs")
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"]
    run(*git, "init", "--initial-branch=main")
    run(*git, "add", ".")
    run(*git, "commit", "--message=Publish")
    return folder.as_uri()


class Fetched(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.tree = build(HERE / "fetch", f"-DSPINDRIFT_URL={publish()}", f"-DSPINDRIFT_GLAD={GLAD}",
                         "-DBUILD_SHARED_LIBS=ON", "-DCMAKE_CXX_FLAGS=-fno-exceptions",
                         "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        cls.unasked = scratch_folder()
        run(CMAKE, "--install", cls.tree, "--prefix", cls.unasked)
        run(CMAKE, cls.tree, "-DSPINDRIFT_INSTALL=ON")
        run(CMAKE, "--build", cls.tree)
        cls.prefix = install_and_move(cls.tree)

    def library(self, name):
        return next(self.prefix.rglob(f"lib{name}.so"))

    def test_minimal_host(self):
        check_minimal(self, self.tree / "minimal" / "minimal")

    def test_one_message_names_every_missing_dependency(self):
        hidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("glm", "nlohmann_json", "draco", "pugixml")]
        with self.assertRaises(AssertionError) as refusal:
            run(CMAKE, "-S", ROOT, "-B", scratch_folder(), *hidden)
        self.assertEqual(str(refusal.exception).count("CMake Error"), 1)
        for text in ("libglm-dev", "nlohmann-json3-dev", "libdraco-dev, or set SPINDRIFT_WITH_GLTF=OFF", "libpugixml-dev"):
            self.assertIn(text, str(refusal.exception))

    def test_errors_are_still_values(self):
        run(self.tree / "refusals")

    def test_no_flag_reaches_the_host(self):
        commands = json.loads((self.tree / "compile_commands.json").read_text())
        (command,) = (entry["command"] for entry in commands if entry["file"].endswith("refusals.cpp"))
        self.assertEqual(re.findall(r" (-[WOfg]\S*)", command), ["-fno-exceptions"])

    def test_nothing_is_installed_or_packed_unasked(self):
        self.assertEqual(list(self.unasked.iterdir()), [])
        self.assertEqual(list(self.tree.rglob("CPack*")), [])

    def test_shared_libraries_export_only_our_names(self):
        for name in LIBRARIES:
            with self.subTest(name):
                names = symbols(self.library(name), "--dynamic")
                self.assertTrue(names)
                self.assertEqual([n for n in names if not re.match("(_ZNK?9)?spindrift(?!LoadGl)", n)], [])

    def test_shared_libraries_are_versioned_and_find_each_other(self):
        for name in LIBRARIES:
            with self.subTest(name):
                section = run("readelf", "--dynamic", self.library(name))
                self.assertIn(f"[lib{name}.so.1]", section)
                self.assertRegex(section, r"PATH.*\[\$ORIGIN/?\]")
                self.assertNotIn("not found", run("ldd", self.library(name)))

    def test_c_host_against_the_shared_package(self):
        check_c_host(self, f"-DCMAKE_PREFIX_PATH={self.prefix}")

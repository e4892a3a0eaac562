"""The build tree, installed and then moved."""

import os
import re
import shlex
import unittest
from dataclasses import replace

from picture import read_png
from tools import (BUILD, HERE, HOSTS, LIBRARIES, ROOT, build, check_c_host, check_minimal, count, install_and_move,
                   play, run, scratch_folder, symbols)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = install_and_move(BUILD)
        cls.lib = next(cls.prefix.rglob("pkgconfig")).parent
        cls.found = f"-DCMAKE_PREFIX_PATH={cls.prefix}"

    def pkg_config(self, *names):
        path = f"PKG_CONFIG_PATH={self.lib / 'pkgconfig'}"
        return shlex.split(run("env", path, "pkg-config", "--cflags", "--libs", *names))

    def test_minimal_host_without_exceptions(self):
        check_minimal(self, build(HOSTS / "minimal", self.found, "-DCMAKE_CXX_FLAGS=-fno-exceptions") / "minimal")

    def test_scene_host(self):
        picture, output = play(build(HOSTS / "scene", self.found) / "scene", "scene", 90)
        self.assertGreater(count(picture, lambda r, g, b: g > r + 64 and b > r + 64), 500, "teal wisps")
        self.assertGreater(count(picture, lambda r, g, b: b > g + 64 and r > g), 500, "violet wisps")
        self.assertGreater(count(picture, lambda r, g, b: r > 240 and b < 160), 500, "fire and stars")
        instances, draws = map(int, re.findall(r"\d+", output))
        # The wisps and the fire make 151. Of the 8 bursts so far, those older than 1.6 s have removed themselves.
        self.assertIn(instances - 151, range(1, 6))
        self.assertLess(draws, 30)

    def test_the_tutorials_game(self):
        picture, output = play(build(HOSTS / "tutorial", self.found) / "meteors", "tutorial", 175)
        self.assertEqual(output, "0 shot, 1 landed\n")
        half = len(picture.rgb) // 2
        for part, rgb in (("meteors", picture.rgb[:half]), ("the blast", picture.rgb[half:])):
            self.assertGreater(count(replace(picture, rgb=rgb), lambda r, g, b: r > 200 and r > b + 64), 500, part)

    def test_c_host(self):
        check_c_host(self, self.found)

    def test_the_core_needs_no_dependency_of_another_component(self):
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("TinyGLTF", "pugixml", "Threads", "nlohmann_json")]
        run(build(HERE / "core", self.found, *absent) / "core")

    def test_an_unknown_component_or_a_newer_version_is_not_found(self):
        for request, message in (("COMPONENTS;vulkan", "NOT\\s+FOUND"), ("2.0", "compatible\\s+with\\s+requested")):
            with self.subTest(request), self.assertRaisesRegex(AssertionError, message):
                build(HERE / "core", self.found, f"-DREQUEST={request}")

    def test_pkg_config(self):
        program = scratch_folder() / "refusals"
        flags = self.pkg_config("spindrift-io", "spindrift-cpu")
        run(os.environ["CXX"], "-std=c++20", HERE / "fetch" / "refusals.cpp", *flags, "-o", program)
        run("env", f"LD_LIBRARY_PATH={self.lib}", program)

    def test_pkg_config_from_c(self):
        program = scratch_folder() / "refusal"
        run(os.environ["CC"], HERE / "refusal.c", *self.pkg_config("spindrift-c"), "-o", program)
        run("env", f"LD_LIBRARY_PATH={self.lib}", program)

    def test_no_glad_or_stb_symbol_is_exported(self):
        for name in LIBRARIES:
            with self.subTest(name):
                names = symbols(next(self.lib.glob(f"lib{name}.*")))
                self.assertTrue(names)
                self.assertEqual([n for n in names if re.search("(?i)glad|stbi", n)], [])

    def test_no_package_file_names_the_source_or_build_folder(self):
        for file in [*self.lib.rglob("*.cmake"), *self.lib.rglob("*.pc")]:
            for folder in (ROOT, BUILD):
                # As a whole path: a checkout at /spindrift is not named by ${prefix}/share/spindrift.
                self.assertNotRegex(file.read_text(), rf"(?:(?<![\w}}.])|-[IL]){re.escape(str(folder))}(?![\w.-])", file)

    def test_the_program_runs_its_samples_from_any_folder(self):
        folder, program = scratch_folder(), self.prefix / "bin" / "spindrift"
        run(program, "render", "morph", "-o", "morph.png", "--time", 1, "--size", "96x96", cwd=folder)
        self.assertGreater(count(read_png(folder / "morph.png"), lambda r, g, b: r + g + b > 128), 50)
        run(program, "check", self.prefix / "share" / "spindrift" / "effects" / "morph.json", cwd=folder)

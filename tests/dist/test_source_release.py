"""The source release, copied into a host's project outside the checkout."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
INSTALLED = r"/usr/include/(glm|nlohmann|stb|tiny_obj_loader)\S*"


class SourceRelease(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.project = Path(folder.name) / "a game"
        shutil.copytree(HERE / "host", self.project)
        shutil.copytree(os.environ["SPINDRIFT_SOURCE_RELEASE"], self.project / "spindrift-source")

    def succeed(self, *command):
        done = subprocess.run(command, cwd=self.project, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def build(self, compiler, *options):
        """Returns the installed libraries of ours that the compiler read a header of."""
        self.succeed("cmake", "-B", "build", "-G", "Ninja", f"-DCMAKE_CXX_COMPILER={compiler}", "-DCMAKE_UNITY_BUILD=ON",
                     "-DCMAKE_UNITY_BUILD_BATCH_SIZE=32", "-DSPINDRIFT_WARNINGS_AS_ERRORS=ON", *options)
        self.succeed("ninja", "-C", "build")
        headers = self.succeed("ninja", "-C", "build", "-t", "deps")
        self.assertNotIn(str(HERE.parent.parent), headers)
        return set(re.findall(INSTALLED, headers))

    def test_gcc_builds_static_libraries_that_draw_and_only_those_that_are_linked(self):
        self.assertEqual(self.build("g++", "-DHOST=drawing"), set())
        self.assertEqual(self.succeed("build/drawing"), "1024 pixels are red\n")
        built = sorted(file.name for file in (self.project / "build").rglob("*.a"))
        self.assertEqual(built, ["libspindrift.a", "libspindrift_io.a"])

    def test_clang_builds_shared_libraries_with_the_hosts_glm(self):
        self.assertEqual(self.build("clang++", "-DHOST=checking", "-DOWN_GLM=ON", "-DBUILD_SHARED_LIBS=ON"), {"glm"})
        self.assertIn("lifetme", self.succeed("build/checking"))

    def test_mingw_builds_the_c_api(self):
        self.assertEqual(self.build("x86_64-w64-mingw32-g++-posix", "-DHOST=checking", "-DCMAKE_SYSTEM_NAME=Windows",
                                    "-DCMAKE_CXX_FLAGS=-Wa,-mbig-obj"), set())
        self.assertTrue((self.project / "build/checking.exe").is_file())

    def test_each_library_inside_has_its_notice(self):
        notices = " ".join(file.name for file in (self.project / "spindrift-source/third_party/notices").iterdir())
        for name in ("glm", "nlohmann", "stb", "tinyobjloader", "glad"):
            self.assertIn(name, notices)

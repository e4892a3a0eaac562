"""The Debian package that CPack makes."""

import unittest

from tools import BUILD, CMAKE, LIBRARIES, ROOT, run, scratch_folder


class Deb(unittest.TestCase):
    def test_contents_and_dependencies(self):
        folder = scratch_folder()
        run(CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-B", folder, cwd=folder)
        (deb,) = folder.glob("spindrift_*.deb")
        run("dpkg-deb", "--extract", deb, folder / "root")
        usr = folder / "root" / "usr"

        def headers(root):
            return {file.name for file in (root / "include" / "spindrift").iterdir()}

        self.assertEqual(headers(usr), headers(ROOT / "engine"))
        self.assertEqual({entry.name for entry in usr.iterdir()}, {"bin", "include", "lib", "share"})
        wanted = ["spindrift-config.cmake", "spindrift-config-version.cmake", "fireworks.json"]
        wanted += [f"lib{name}.*" for name in LIBRARIES] + [f"{name.replace('_', '-')}.pc" for name in LIBRARIES]
        self.assertEqual([pattern for pattern in wanted if not list(usr.rglob(pattern))], [])
        self.assertIn("fireworks", run(usr / "bin" / "spindrift", "list", cwd=folder))
        depends = run("dpkg-deb", "--field", deb, "Depends")
        for package in ("libglm-dev", "libglfw3", "libstdc++6"):
            self.assertIn(package, depends)

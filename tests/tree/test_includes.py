"""Includes point one way: each layer uses only those before it, as docs/architecture.md lists them."""

import graphlib
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
SEARCHED = ("engine/include", "engine/src", "shaders", "samples")

# What each folder may include besides itself and the core's public headers. The longest match counts.
ALLOWED = {
    "engine/include": [],
    "engine/include/spindrift/io.hpp": [],
    "engine/include/spindrift/cpu.hpp": [],
    "shaders": [],
    "engine/src/effect": [],
    "engine/src/compiler": ["engine/src/effect", "shaders"],
    "engine/src/scheduler": ["engine/src/compiler"],
    "engine/src/gl": [],
    "engine/src/resources": ["engine/src/compiler", "engine/src/scheduler", "engine/src/gl"],
    "engine/src/simulation": ["engine/src/effect", "engine/src/compiler", "engine/src/scheduler", "engine/src/gl",
                              "engine/src/resources"],
    "engine/src/rendering": ["engine/src/compiler", "engine/src/gl", "engine/src/resources"],
    "engine/src/engine": ["engine/src/effect", "engine/src/compiler", "engine/src/scheduler", "engine/src/gl",
                          "engine/src/resources", "engine/src/simulation", "engine/src/rendering"],
    "engine/src/io": ["engine/src/effect", "engine/include/spindrift/io.hpp"],
    "engine/src/cpu": ["engine/src/compiler", "engine/src/simulation", "engine/src/engine", "shaders",
                       "engine/include/spindrift/cpu.hpp"],
    "engine/src/c": ["engine/src/effect", "engine/include/spindrift/io.hpp", "engine/include/spindrift/cpu.hpp"],
    "samples/hosts": ["engine/include/spindrift/io.hpp"],
    "samples/context": [],
    "samples/scene": ["engine/include/spindrift/io.hpp", "engine/include/spindrift/cpu.hpp"],
    "samples/files": ["samples/scene", "engine/include/spindrift/io.hpp"],
    "samples/stage": ["samples/context", "samples/scene"],
    "samples/doctor": ["samples/context", "engine/include/spindrift/io.hpp", "engine/include/spindrift/cpu.hpp"],
    "samples/web": ["samples/scene", "samples/doctor", "engine/src/effect", "engine/src/io",
                    "engine/include/spindrift/io.hpp", "engine/include/spindrift/cpu.hpp"],
    "samples/program": ["samples/context", "samples/scene", "samples/files", "samples/stage", "samples/doctor",
                        "engine/include/spindrift/io.hpp"],
}
WITHOUT_GL = ("engine/include", "engine/src/effect", "engine/src/compiler", "engine/src/scheduler", "engine/src/io",
              "samples/scene", "samples/files", "samples/program/editor")


def sources():
    suffixes = {".h", ".c", ".hpp", ".cpp", ".inc", ".glsl", ".vert", ".frag", ".comp"}
    return [file for folder in SEARCHED for file in (ROOT / folder).rglob("*") if file.suffix in suffixes]


def names_in(file):
    return re.findall(r'^\s*#\s*include [<"](.*)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE)


def includes_of(file):
    """Those that are the project's own."""
    folders = [file.parent, *(ROOT / folder for folder in SEARCHED)]
    found = ([folder / name for folder in folders if (folder / name).is_file()] for name in names_in(file))
    return [matches[0].resolve() for matches in found if matches]


def layer_of(file):
    return max((layer for layer in ALLOWED if file.is_relative_to(ROOT / layer)), key=len)


class Includes(unittest.TestCase):
    def test_each_layer_uses_only_what_it_may(self):
        strays = [f"{file.relative_to(ROOT)} includes {other.relative_to(ROOT)}"
                  for file in sources() for other in includes_of(file)
                  if layer_of(other) not in ("engine/include", layer_of(file), *ALLOWED[layer_of(file)])]
        self.assertEqual(strays, [])

    def test_neither_layers_nor_files_form_a_cycle(self):
        for graph in (ALLOWED, {file: includes_of(file) for file in sources()}):
            self.assertEqual(set(graphlib.TopologicalSorter(graph).static_order()), set(graph))

    def test_gl_stays_out_of_what_needs_no_context(self):
        files = [file for file in sources() if any(file.is_relative_to(ROOT / folder) for folder in WITHOUT_GL)]
        self.assertEqual([file for file in files if any(name.startswith("glad/") for name in names_in(file))], [])

    def test_nothing_after_the_compiler_reads_an_effect(self):
        folders = ("scheduler", "gl", "resources", "simulation", "rendering", "cpu")
        files = [file for folder in folders for file in (ROOT / "engine/src" / folder).glob("*.?pp")]
        description = re.compile(r"\b(Effect|Emitter)\b[&*> ]")
        self.assertEqual([file for file in files if description.search(file.read_text(encoding="utf-8"))], [])

    def test_only_the_workarounds_know_a_driver_by_name(self):
        files = [file for file in sources() if not file.is_relative_to(ROOT / "samples")]
        naming = {file.stem for file in files if "llvmpipe" in file.read_text(encoding="utf-8")}
        self.assertEqual(naming, {"workarounds"})

    def test_public_headers_need_only_glm_and_the_standard_library(self):
        names = {name for file in (ROOT / "engine/include").rglob("*.h*") for name in names_in(file)}
        self.assertEqual([name for name in names if not re.fullmatch(r"(spindrift|glm)/.*|\w+|std(def|int)\.h", name)], [])

    def test_every_header_is_included(self):
        used = {other for file in sources() for other in includes_of(file)}
        self.assertEqual([file for file in sources() if file.suffix == ".hpp" and file not in used], [])

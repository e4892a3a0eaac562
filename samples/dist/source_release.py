#!/usr/bin/env python3
"""Writes the source release: a folder that needs only a C++20 compiler. It takes its lists of files from a build tree."""

import argparse
import json
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SOURCES = ROOT / "engine/src"
LIBRARIES = ("spindrift", "spindrift_io", "spindrift_cpu", "spindrift_c")
LOADER = "engine/src/gl/spindrift_loader_loader"
SHADER_TEXT = "engine/embedded/shader_files.inc"
MODULE_LIST = "engine/src/compiler/generated/modules.inc"

# Each header library has its place in the release, its place on Debian, and the package that has its notice.
HEADER_LIBRARIES = [
    ("glm/glm", "glm", "libglm-dev"),
    ("include/nlohmann", "nlohmann", "nlohmann-json3-dev"),
    ("include/stb_image.h", "stb/stb_image.h", "libstb-dev"),
    ("include/tiny_obj_loader.h", "tiny_obj_loader.h", "libtinyobjloader-dev"),
]


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target)
    else:
        shutil.copy(source, target)


def compile_commands(tree: Path, target: str) -> list[dict[str, str]]:
    entries: list[dict[str, str]] = json.loads((tree / "compile_commands.json").read_text(encoding="utf-8"))
    return [entry for entry in entries if f"/{target}.dir/" in entry["command"]]


def copy_engine(tree: Path, release: Path) -> dict[str, list[Path]]:
    """Returns each library's sources. The shaders lie among them, since C++ includes some."""
    sources = {name: [Path(entry["file"]) for entry in compile_commands(tree, name)] for name in LIBRARIES}
    for file in [*(file for files in sources.values() for file in files), *SOURCES.rglob("*.hpp")]:
        copy(file, release / "src" / file.relative_to(SOURCES))
    for file in (ROOT / "shaders").rglob("*.glsl"):
        copy(file, release / "src" / file.relative_to(ROOT / "shaders"))
    copy(ROOT / "engine/include", release / "include")
    for name in (SHADER_TEXT, MODULE_LIST):
        copy(tree / name, release / "src" / Path(name).name)
    return {name: [Path("src") / file.relative_to(SOURCES) for file in files] for name, files in sources.items()}


def copy_loader(tree: Path, release: Path) -> Path:
    """The build renames the loader's external names by definitions, which the header then carries itself."""
    command = compile_commands(tree, "spindrift_loader")[0]["command"]
    definitions = "".join(f"#define {old} {new}\n" for old, new in re.findall(r"-D([gG]lad\w+)=(\w+)", command))
    header = release / "src/glad/gl.h"
    copy(tree / LOADER / "include/glad/gl.h", header)
    header.write_text(definitions + header.read_text(encoding="utf-8"), encoding="utf-8")
    for folder in (tree / LOADER / "include").glob("KHR"):
        copy(folder, release / "src/KHR")
    copy(tree / LOADER / "src/gl.c", release / "src/glad/gl.cpp")
    return Path("src/glad/gl.cpp")


def copy_header_libraries(release: Path) -> None:
    for place, installed, package in [*HEADER_LIBRARIES, ("", "", "python3-glad")]:
        if place:
            copy(Path("/usr/include") / installed, release / "third_party" / place)
        copy(Path("/usr/share/doc") / package / "copyright", release / "third_party/notices" / f"{package}.txt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="a Ninja build tree of the libraries, without a unity build")
    parser.add_argument("release", type=Path, help="the folder to replace")
    arguments = parser.parse_args()
    tree, release = arguments.tree.resolve(), arguments.release.resolve()
    subprocess.run(["ninja", "-C", tree, "--quiet", SHADER_TEXT, f"{LOADER}/src/gl.c"], check=True)

    shutil.rmtree(release, ignore_errors=True)
    sources = copy_engine(tree, release)
    sources["spindrift"].append(copy_loader(tree, release))
    copy_header_libraries(release)
    for file in ("engine/cmake/exports.map", "engine/cmake/SpindriftTargets.cmake"):
        copy(ROOT / file, release / "cmake" / Path(file).name)
    copy(HERE / "release.cmake", release / "CMakeLists.txt")
    copy(HERE / "release.md", release / "README.md")
    lists = ("set({}_sources\n    {})\n".format(name, "\n    ".join(file.as_posix() for file in sorted(files)))
             for name, files in sources.items())
    (release / "cmake/sources.cmake").write_text("".join(lists), encoding="utf-8")


if __name__ == "__main__":
    main()

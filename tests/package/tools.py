"""What a host's programmer does at the shell."""

import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

from picture import Picture, read_png

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
HOSTS = ROOT / "samples" / "hosts"
BUILD = Path(os.environ["SPINDRIFT_BUILD"])
CMAKE = Path(os.environ["CMAKE_COMMAND"])
GLAD = os.environ["SPINDRIFT_GLAD"]
LIBRARIES = ("spindrift", "spindrift_io", "spindrift_cpu", "spindrift_c")


def run(*words: object, cwd: Path | None = None) -> str:
    command = [str(word) for word in words]
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise AssertionError(f"{' '.join(command)} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def scratch_folder() -> Path:
    """Lasts until the module's tests end."""
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    return Path(folder.name)


def build(source: Path, *options: str) -> Path:
    """Builds a project unoptimised, and gives its build folder."""
    folder = scratch_folder()
    run(CMAKE, "-S", source, "-B", folder, f"-DGLAD={GLAD}", *options)
    run(CMAKE, "--build", folder, "--parallel", 2)
    return folder


def install_and_move(tree: Path) -> Path:
    folder = scratch_folder()
    run(CMAKE, "--install", tree, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def symbols(library: Path, *options: str) -> list[str]:
    """The names that a library defines for others, as the linker sees them."""
    lines = run("nm", "--defined-only", "--extern-only", "--portability", *options, library).splitlines()
    return [line.split()[0] for line in lines if line and not line.endswith(":")]


def on_display(*words: object, cwd: Path) -> str:
    return run("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24 -nolisten tcp", *words, cwd=cwd)


def play(program: Path, host: str, frames: int, *switches: str) -> tuple[Picture, str]:
    """Gives a host's last frame, and what it printed."""
    file = scratch_folder() / "picture.png"
    output = on_display(program, frames, file, *switches, cwd=HOSTS / host)
    return read_png(file), output


def count(picture: Picture, accept: Callable[[int, int, int], bool]) -> int:
    return sum(map(accept, picture.rgb[0::3], picture.rgb[1::3], picture.rgb[2::3]))


def check_minimal(test: unittest.TestCase, program: Path) -> None:
    picture, _ = play(program, "minimal", 90)
    test.assertGreater(count(picture, lambda r, g, b: r > 128 and r > b + 64), 2000, "orange sparks")
    test.assertGreater(count(picture, lambda r, g, b: r + g + b == 0), picture.width * picture.height / 2, "black")


def check_c_host(test: unittest.TestCase, *options: str) -> None:
    folder = build(HOSTS / "c", *options)
    lit = on_display(folder / "c_host", "--frames", 30, cwd=folder).split()[0]
    test.assertGreater(int(lit), 2000)

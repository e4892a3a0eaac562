#!/usr/bin/env python3
"""Draws the pictures of the tutorial's steps and of the recipes, beside this script. It needs cwebp, from libwebp."""

import argparse
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent.parent / "samples"
SIZE, QUALITY = "560x350", 85
# Each picture has its effect, and the second that it shows.
PICTURES = {
    **{f"tutorial-{step}": (f"hosts/tutorial/step{step}.json", 0.3) for step in (1, 2, 3)},
    "tutorial-4": ("hosts/tutorial/step4.json", 0.38),
    **{f"recipe-{name}": (f"effects/recipes/{name}.json", time)
       for name, time in {"trail": 2, "hit": 0.1, "weather": 3, "homing": 2.5, "wipe": 1.6}.items()},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/bin/spindrift")
    program = parser.parse_args().program.resolve()
    with tempfile.TemporaryDirectory() as folder:
        png = Path(folder) / "picture.png"
        for name, (effect, time) in PICTURES.items():
            subprocess.run([program, "render", SAMPLES / effect, "-o", png, "--time", str(time), "--size", SIZE],
                           check=True)
            subprocess.run(["cwebp", "-quiet", "-sharp_yuv", "-q", str(QUALITY), png, "-o", HERE / f"{name}.webp"],
                           check=True)


if __name__ == "__main__":
    main()

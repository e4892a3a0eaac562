#!/usr/bin/env python3
"""Writes library.webp beside this script: six of the library's effects, moving. It needs img2webp, from libwebp."""

import argparse
import subprocess
import tempfile
from pathlib import Path

WIDTH, HEIGHT, COLUMNS = 280, 240, 3
FPS, FRAMES = 20, 60
QUALITY = 62
# Each effect has the second at which its tile starts, and the frames after which it starts again.
TILES = [("explosion", 0, 60), ("portal", 3, 60), ("lightning", 1, 60),
         ("aura", 3, 60), ("slash", 0, 20), ("campfire", 4, 60)]


def export(program: Path, name: str, start: int, frames: int) -> list[list[bytes]]:
    """Returns the rows of each frame, as RGBA."""
    options = f"--size {WIDTH}x{HEIGHT} --fps {FPS} --from {start} --to {start + frames / FPS}".split()
    pixels = subprocess.check_output([program, "export", name, "-o", "-", *options])
    rows = [pixels[at:at + 4 * WIDTH] for at in range(0, len(pixels), 4 * WIDTH)]
    return [rows[at:at + HEIGHT] for at in range(0, len(rows), HEIGHT)]


def side_by_side(tiles: list[list[bytes]]) -> bytes:
    """Returns a PAM file of the tiles in a grid."""
    width, height = COLUMNS * WIDTH, len(tiles) // COLUMNS * HEIGHT
    header = f"P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
    rows = (tile[y] for first in range(0, len(tiles), COLUMNS) for y in range(HEIGHT)
            for tile in tiles[first:first + COLUMNS])
    return header.encode() + b"".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/bin/spindrift")
    program = parser.parse_args().program.resolve()
    clips = [export(program, *tile) for tile in TILES]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"{frame}.pam" for frame in range(FRAMES)]
        for frame, file in enumerate(files):
            file.write_bytes(side_by_side([clip[frame % len(clip)] for clip in clips]))
        # Every frame is a key frame, since the differences between lossy ones leave blocks in the dark backgrounds.
        options = f"-kmin 0 -kmax 1 -lossy -q {QUALITY} -d {1000 // FPS}".split()
        subprocess.run(["img2webp", *options, *files, "-o", Path(__file__).with_name("library.webp")], check=True)


if __name__ == "__main__":
    main()

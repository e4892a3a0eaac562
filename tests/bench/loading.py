#!/usr/bin/env python3
"""Prints the tables of docs/limits.md: what large effects cost to load and run, and hostile ones to refuse."""

import argparse
import json
import multiprocessing
import os
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

Pieces = Iterable[bytes]
Emitter = dict[str, object]


def png(width: int, height: int, rows: int) -> Iterator[bytes]:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    yield b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    packer = zlib.compressobj(1)
    row = b"\0" + (bytes(range(256)) * width)[: 4 * width]
    yield chunk(b"IDAT" + b"".join(packer.compress(row) for _ in range(rows)) + packer.flush()) + chunk(b"IEND")


def obj(triangles: int) -> Iterator[bytes]:
    for i in range(triangles // 2 + 1):
        yield b"v %d 0 0\nv %d 1 0\n" % (i, i) + (b"f -4 -2 -1\nf -4 -1 -3\n" if i else b"")


def fga(vectors: int) -> Iterator[bytes]:
    yield b"32,32,%d,\n0,0,0,\n1,1,1,\n" % (vectors // 1024)
    yield from (b"0.125,-0.250,0.375,\n" * 1024 for _ in range(vectors // 1024))


def repeat(start: bytes, piece: bytes, times: int, end: bytes = b"") -> Iterator[bytes]:
    yield start
    yield from (piece * 1000 for _ in range(times // 1000))
    yield end


def effect(*emitters: Emitter) -> Pieces:
    return [json.dumps({"emitters": emitters}).encode()]


def effect_with_asset(name: str, pieces: Pieces, uses: int = 1) -> dict[str, Pieces]:
    emitters: dict[str, Emitter] = {
        ".png": {"look": {"sprite": {"type": "image", "file": name}}},
        ".obj": {"birth": {"shape": {"type": "mesh", "file": name}}},
        ".fga": {"motion": {"forces": [{"type": "field", "file": name}]}},
    }
    return {"effect.json": effect(*[emitters[Path(name).suffix]] * uses), name: pieces}


def many_bursts(emitters: int) -> dict[str, Pieces]:
    bursts = [{"time": i / 100, "count": 1} for i in range(500)]
    emitter: Emitter = {"spawn": {"bursts": bursts}}
    return {"effect.json": effect(*[emitter] * emitters)}


def attracted(particles: int) -> dict[str, Pieces]:
    motion = {"forces": [{"type": "attractor", "strength": 1}]}
    return {"effect.json": effect({"spawn": {"rate": particles}, "birth": {"speed": 1}, "motion": motion})}


@dataclass(frozen=True)
class Growth:
    what: str
    usual: int
    files: Callable[[int], dict[str, Pieces]]
    command: tuple[str, ...] = ("check",)


GROWTH = [
    Growth("Emitters of 500 bursts", 25, many_bursts),
    Growth("Pixels of a PNG", 2048 * 512, lambda n: effect_with_asset("a.png", png(2048, n // 2048, n // 2048))),
    Growth("Triangles of an OBJ", 100_000, lambda n: effect_with_asset("a.obj", obj(n))),
    Growth("Vectors of a field", 64**3, lambda n: effect_with_asset("a.fga", fga(n))),
    Growth("Particles, run for 1 s", 100_000, attracted, ("render", "--time=1", "--size=8x8", "-o", "out.png")),
]

REFUSALS: dict[str, dict[str, Pieces]] = {
    "An effect file of 17 MB": {"effect.json": repeat(b"", b" ", 17_000_000)},
    "8,000,000 values": {"effect.json": repeat(b"[", b"0,", 8_000_000)},
    "Arrays nested 8,000,000 deep": {"effect.json": repeat(b"", b"[", 8_000_000)},
    "16,000,000 line breaks, then an error": {"effect.json": repeat(b"[", b"\n", 16_000_000, b"?")},
    "100,000 emitters": {"effect.json": repeat(b'{"emitters": [', b"{},", 100_000, b"{}]}")},
    "10⁹ particles": attracted(10**9),
    "A PNG of 20,000 pixels a side": effect_with_asset("a.png", png(20_000, 20_000, 1)),
    "A small PNG that inflates to 330 MB": effect_with_asset("a.png", png(256, 256, 320_000)),
    "Five uses of a PNG of 8,192 pixels a side": effect_with_asset("a.png", png(8192, 8192, 8192), uses=5),
    "An OBJ of 160 MB, with 5,000,000 vertices": effect_with_asset(
        "a.obj", repeat(b"", b"v 0 0 0".ljust(31) + b"\n", 5_000_000)
    ),
    "A field of 10⁹ vectors": effect_with_asset("a.fga", [b"1000,1000,1000,0,0,0,1,1,1"]),
}


def write(folder: Path, files: dict[str, Pieces]) -> None:
    for name, pieces in files.items():
        with (folder / name).open("wb") as file:
            file.writelines(pieces)


def cost(program: Path, command: tuple[str, ...], files: dict[str, Pieces], status: int) -> str:
    """Returns the least CPU time and peak memory of three runs, as two cells of a table."""
    with tempfile.TemporaryDirectory() as folder:
        # The files are written by another process, because a child's peak memory starts from that of this one.
        writer = multiprocessing.get_context("fork").Process(target=write, args=(Path(folder), files))
        writer.start()
        writer.join()
        runs = []
        for _ in range(3):
            errors = subprocess.DEVNULL if status else None
            arguments = [str(program), *command, "effect.json"]
            child = subprocess.Popen(arguments, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
            _, outcome, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(outcome)
            if child.returncode != status:
                sys.exit(f"{', '.join(files)}: exit status {child.returncode}, not {status}")
            runs.append(usage)
    seconds = min(run.ru_utime + run.ru_stime for run in runs)
    return f"{seconds:.2f} | {min(run.ru_maxrss for run in runs) * 1024 / 1e6:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/bin/spindrift")
    program = parser.parse_args().program.resolve()

    print("| What | Usual size | CPU s | MB | CPU s at 10× | MB at 10× |\n|---|--:|--:|--:|--:|--:|")
    for case in GROWTH:
        cells = [cost(program, case.command, case.files(case.usual * times), 0) for times in (1, 10)]
        print(f"| {case.what} | {case.usual:,} | {' | '.join(cells)} |", flush=True)
    print("\n| Refused | CPU s | MB |\n|---|--:|--:|")
    for what, files in REFUSALS.items():
        print(f"| {what} | {cost(program, ('check',), files, 1)} |", flush=True)


if __name__ == "__main__":
    main()

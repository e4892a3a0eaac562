#!/usr/bin/env python3
"""Writes the smoke flipbook and the galaxy's map, beside this script."""

import struct
import zlib
from collections.abc import Callable
from math import atan2, cos, exp, hypot, log, sin, tau
from pathlib import Path
from random import Random

Pixel = tuple[float, float, float, float]

SHEET_COLUMNS, FRAME_SIDE, MAP_SIDE = 4, 48, 256


def png(side: int, pixel: Callable[[int, int], Pixel]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    def row(y: int) -> bytes:
        return b"\0" + bytes(round(255 * min(max(part, 0), 1)) for x in range(side) for part in pixel(x, y))

    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)  # The format is 8-bit RGBA.
    rows = zlib.compress(b"".join(map(row, range(side))), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def centred(index: int, side: int) -> float:
    return (2 * index + 1) / side - 1


def puff_sheet() -> bytes:
    """Draws a billowing puff. Each of its waves moves by one period over the sheet, so the frames loop."""
    random = Random(3)
    waves = [(3.5 * 1.12**i, random.uniform(0, tau), random.uniform(0, tau)) for i in range(16)]

    def pixel(column: int, row: int) -> Pixel:
        time = tau * (row // FRAME_SIDE * SHEET_COLUMNS + column // FRAME_SIDE) / SHEET_COLUMNS**2
        x, y = centred(column % FRAME_SIDE, FRAME_SIDE), centred(row % FRAME_SIDE, FRAME_SIDE)
        noise = sum(sin(k * (x * cos(aim) + y * sin(aim)) + phase + time) / k for k, aim, phase in waves)
        body = max(1 - x * x - y * y, 0)
        grey = 0.85 + 0.2 * noise
        return grey, grey, grey, body * (body + 0.9 * noise)

    return png(SHEET_COLUMNS * FRAME_SIDE, pixel)


def galaxy_map() -> bytes:
    """Scatters pixels, densest along two logarithmic spirals: gold within, blue without, and a few pink."""
    random = Random(5)

    def pixel(column: int, row: int) -> Pixel:
        x, y = centred(column, MAP_SIDE), centred(row, MAP_SIDE)
        radius = hypot(x, y)
        arm = (0.5 + 0.5 * cos(2 * (atan2(y, x) - 2.9 * log(radius + 0.08)))) ** 4
        if random.random() > (0.04 + arm) * max(1 - radius, 0) * 1.3 + exp(-40 * radius**2):
            return 0, 0, 0, 0
        if radius > 0.25 and random.random() < 0.14 * arm:
            return 1, 0.35, 0.6, 1
        warmth = exp(-9 * radius**2)
        return 0.35 + 0.65 * warmth, 0.55 + 0.2 * warmth, 1 - 0.5 * warmth, 1

    return png(MAP_SIDE, pixel)


def main() -> None:
    folder = Path(__file__).parent
    (folder / "puff.png").write_bytes(puff_sheet())
    (folder / "galaxy.png").write_bytes(galaxy_map())


if __name__ == "__main__":
    main()

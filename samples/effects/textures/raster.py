"""Noise, shaping functions and a PNG writer, for pictures that are computed pixel by pixel."""

import struct
import zlib
from collections.abc import Callable, Sequence
from math import cos, floor, hypot, sin, tau
from random import Random

Pixel = Sequence[float]  # This is grey; grey and alpha; RGB; or RGBA.
Point = tuple[float, float]

LATTICE = 64
GRADIENTS = [(cos(angle), sin(angle)) for angle in (Random(i).uniform(0, tau) for i in range(LATTICE**2))]


def clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def smoothstep(start: float, end: float, value: float) -> float:
    """Runs from 0 at `start` to 1 at `end`, which may be the smaller of the two."""
    t = clamp((value - start) / (end - start))
    return t * t * (3 - 2 * t)


def mix(first: Pixel, second: Pixel, share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(first, second)]


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    along = clamp((x * dx + y * dy) / (dx * dx + dy * dy))
    return hypot(x - along * dx, y - along * dy)


def perlin(u: float, v: float, columns: int, rows: int, seed: int) -> float:
    """Returns Perlin's gradient noise, within -1 to 1. It has this many cells over 0 to 1, and then repeats."""
    x, y = u * columns, v * rows
    column, row = floor(x), floor(y)

    def slope(i: int, j: int) -> float:
        gx, gy = GRADIENTS[(i % columns + LATTICE * (j % rows) + 613 * seed) % len(GRADIENTS)]
        return gx * (x - i) + gy * (y - j)

    across, down = smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)
    top = slope(column, row) * (1 - across) + slope(column + 1, row) * across
    bottom = slope(column, row + 1) * (1 - across) + slope(column + 1, row + 1) * across
    return 2**0.5 * (top * (1 - down) + bottom * down)


def fractal(u: float, v: float, columns: int, rows: int, seed: int, octaves: int = 3) -> float:
    """Adds octaves of Perlin noise, each of twice the frequency and half the amplitude of the last."""
    return sum(perlin(u, v, columns << i, rows << i, seed + i) / (1 << i) for i in range(octaves))


def billow(u: float, v: float, cells: int, seed: int) -> float:
    """Returns the height of rounded lumps that meet in creases, from 0 to 1: a dome on each cell of Worley's noise."""
    x, y = u * cells, v * cells

    def distance(i: int, j: int) -> float:
        gx, gy = GRADIENTS[(i % cells + LATTICE * (j % cells) + 613 * seed) % len(GRADIENTS)]
        return hypot(i + 0.5 + 0.35 * gx - x, j + 0.5 + 0.35 * gy - y)

    return clamp(1 - min(distance(floor(x) + i, floor(y) + j) for i in (-1, 0, 1) for j in (-1, 0, 1)) ** 2)


def atlas(columns: int, rows: int, cell: Callable[[float, float, int], Pixel]) -> Callable[[float, float], Pixel]:
    """Lays out cells, each of which is drawn from its own u and v and its number."""
    return lambda u, v: cell(u * columns % 1, v * rows % 1, floor(v * rows) * columns + floor(u * columns))


def png(width: int, height: int, pixel: Callable[[float, float], Pixel]) -> bytes:
    """Draws a picture from u and v, which run from 0 to 1 from its top left."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    def row_at(v: float) -> bytes:
        return bytes(round(255 * clamp(part)) for x in range(width) for part in pixel((x + 0.5) / width, v))

    rows = [row_at((y + 0.5) / height) for y in range(height)]
    # PNG's filter 2 stores each row as its difference from the one above, which compresses better.
    filtered = b"".join(b"\2" + bytes((byte - over) % 256 for byte, over in zip(row, above))
                        for row, above in zip(rows, [bytes(len(rows[0])), *rows]))
    color_type = {1: 0, 2: 4, 3: 2, 4: 6}[len(rows[0]) // width]
    header = struct.pack(">IIBBBBB", width, height, 8, color_type, 0, 0, 0)
    packed = zlib.compress(filtered, 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", packed) + chunk(b"IEND", b"")

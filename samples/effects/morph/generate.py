#!/usr/bin/env python3
"""Writes the meshes and the sprite of the morph sample, beside this script."""

import struct
import zlib
from math import cos, exp, hypot, radians, sin, tau
from pathlib import Path

Vector = tuple[float, float, float]
Point = tuple[float, float]
Patch = list[list[Vector]]  # It holds closed loops of equal length, each joined to the next.

# The effect turns about y at 40 degrees a second and rests on a target every 3 s. Each mesh is turned back by as much,
# so that it faces the camera in the middle of its rest.
TURN_RATE, FIRST_REST, REST_INTERVAL = 40, 0.5, 3


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(v: Vector) -> Vector:
    length = hypot(*v)
    return v[0] / length, v[1] / length, v[2] / length


def turns(steps: int) -> list[float]:
    return [tau * i / steps for i in range(steps)]


def bezier(*points: Point, steps: int = 8) -> list[Point]:
    def at(t: float) -> Point:
        row = list(points)
        while len(row) > 1:
            row = [(a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])) for a, b in zip(row, row[1:])]
        return row[0]

    return [at(i / steps) for i in range(steps + 1)]


def lathe(profile: list[Point], sides: int = 32) -> Patch:
    """Spins (radius, height) pairs about y."""
    return [[(radius * cos(a), y, radius * sin(a)) for a in turns(sides)] for radius, y in profile]


def tube(path: list[Vector], radii: list[float], sides: int = 10) -> Patch:
    """Sweeps a circle along a path that never points along z. The path's first and last points only aim its ends."""
    patch = []
    for before, at, after, radius in zip(path, path[1:], path[2:], radii):
        along = unit((after[0] - before[0], after[1] - before[1], after[2] - before[2]))
        u = unit(cross(along, (0, 0, 1)))
        v = cross(u, along)
        offsets = [(radius * cos(a), radius * sin(a)) for a in turns(sides)]
        patch.append([(at[0] + c * u[0] + s * v[0], at[1] + c * u[1] + s * v[1], at[2] + s * v[2]) for c, s in offsets])
    return patch


def rotated(patches: list[Patch], axis: int, degrees: float) -> list[Patch]:
    c, s = cos(radians(degrees)), sin(radians(degrees))
    i, j = (axis + 1) % 3, (axis + 2) % 3

    def turn(v: Vector) -> Vector:
        out = list(v)
        out[i], out[j] = c * v[i] - s * v[j], s * v[i] + c * v[j]
        return out[0], out[1], out[2]

    return [[[turn(v) for v in loop] for loop in patch] for patch in patches]


def teapot() -> list[Patch]:
    body = bezier((0.62, -0.72), (1.3, -0.55), (1.12, 0.15), (0.72, 0.52), steps=14)
    foot = [(0.6, -0.72), (0.7, -0.8), (0.64, -0.8), (0.56, -0.72)]
    rim = [(0.72, 0.52), (0.76, 0.58), (0.68, 0.6), (0.66, 0.5)]
    lid = bezier((0.66, 0.56), (0.5, 0.76), (0.06, 0.68), (0.07, 0.82))
    knob = bezier((0.07, 0.82), (0.26, 0.96), (0.16, 1.04), (0.01, 1.04))
    spout = bezier((0.85, -0.32), (1.75, -0.3), (1.25, 0.45), (1.9, 0.62), steps=20)
    handle = bezier((-0.72, 0.25), (-2.0, 0.8), (-2.0, -0.2), (-0.85, -0.48), steps=28)
    patches = [lathe(profile) for profile in (body, foot, rim, lid, knob)]
    patches.append(tube([(x, y, 0) for x, y in spout], [0.08 + 0.17 * (1 - i / 18) ** 2 for i in range(19)]))
    patches.append(tube([(x, y, 0) for x, y in handle], [0.085] * 27))
    return rotated(patches, 0, 12)


def knot() -> list[Patch]:
    path = [((sin(t) + 2 * sin(2 * t)) * 0.4, (cos(t) - 2 * cos(2 * t)) * -0.4, sin(3 * t) * -0.45) for t in turns(144)]
    return [tube(path + path[:3], [0.19] * 145, sides=14)]


def planet() -> list[Patch]:
    globe = [(0.85 * sin(a), -0.8 * cos(a)) for a in turns(36)[:19]]
    rings = [lathe([(inner, 0), (outer, 0)], 72) for inner, outer in ((1.1, 1.2), (1.27, 1.6), (1.7, 1.86))]
    return rotated(rotated([lathe(globe), *rings], 0, 22), 2, 18)


def obj_text(patches: list[Patch]) -> str:
    vertices: list[str] = []
    faces: list[str] = []
    for patch in patches:
        sides, first = len(patch[0]), len(vertices) + 1
        vertices += [f"v {x:.3f} {y:.3f} {z:.3f}" for loop in patch for x, y, z in loop]
        for start in range(first, first + sides * (len(patch) - 1), sides):
            for side in range(sides):
                a, b = start + side, start + (side + 1) % sides
                faces.append(f"f {a} {a + sides} {b + sides} {b}")
    return "\n".join(["# Written by generate.py", *vertices, *faces, ""])


def spark_png(side: int = 32) -> bytes:
    """Draws a white point of light with four faint rays."""

    def alpha(x: float, y: float) -> int:
        radius = hypot(x, y)
        rays = 0.5 * exp(-60 * abs(x * y)) * max(1 - radius, 0)
        return round(255 * min(exp(-7 * radius * radius) + rays, 1))

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    centres = [(2 * i + 1) / side - 1 for i in range(side)]
    rows = b"".join(b"\0" + b"".join(bytes((255, alpha(x, y))) for x in centres) for y in centres)
    header = struct.pack(">IIBBBBB", side, side, 8, 4, 0, 0, 0)  # The format is 8-bit grey with alpha.
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def main() -> None:
    folder = Path(__file__).parent
    for index, make in enumerate((teapot, knot, planet)):
        patches = rotated(make(), 1, -TURN_RATE * (FIRST_REST + REST_INTERVAL * index))
        (folder / f"{make.__name__}.obj").write_bytes(obj_text(patches).encode())
    (folder / "spark.png").write_bytes(spark_png())


if __name__ == "__main__":
    main()

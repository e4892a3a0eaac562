#!/usr/bin/env python3
"""Writes the library's meshes beside this script, as OBJ files with UVs and normals."""

from collections.abc import Callable, Sequence
from itertools import product
from math import cos, hypot, pi, sin, sqrt, tau
from pathlib import Path
from random import Random

Vector = Sequence[float]
Corner = tuple[Vector, Vector, Vector]  # This is a position, a UV with v running down, and a normal.
Face = list[Corner]


def unit(vector: Vector) -> Vector:
    return [part / hypot(*vector) for part in vector]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def minus(a: Vector, b: Vector) -> Vector:
    return [first - second for first, second in zip(a, b)]


def obj(faces: list[Face]) -> str:
    """Lists each distinct position, UV and normal once."""
    tables: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}

    def index(keyword: str, numbers: Vector) -> int:
        line = " ".join([keyword, *(f"{round(number, 3) + 0.0:g}" for number in numbers)])
        return tables[keyword].setdefault(line, len(tables[keyword]) + 1)

    lines = ["f " + " ".join(f"{index('v', position)}/{index('vt', (uv[0], 1 - uv[1]))}/{index('vn', normal)}"
                             for position, uv, normal in face) for face in faces]
    return "\n".join(["# Written by generate.py.", *(line for table in tables.values() for line in table), *lines, ""])


def surface(columns: int, rows: int, position: Callable[[float, float], Vector]) -> list[Face]:
    """Cuts a smooth surface into quads. Seen from its front, u runs to the right and v down."""
    def corner(column: int, row: int) -> Corner:
        u, v, step = column / columns, row / rows, 1e-4
        right = minus(position(u + step, v), position(u - step, v))
        up = minus(position(u, v - step), position(u, v + step))
        return position(u, v), (u, v), unit(cross(right, up))

    return [[corner(i, j), corner(i, j + 1), corner(i + 1, j + 1), corner(i + 1, j)]
            for i, j in product(range(columns), range(rows))]


def lathe(sides: int, profile: list[tuple[float, float]], uv: Callable[[float, float, float], Vector]) -> list[Face]:
    """Turns a line of radii and heights, from the top down, about the y axis. `uv` takes the turn and those two."""
    faces = []
    for side, (upper, lower) in product(range(sides), zip(profile, profile[1:])):
        outward, upward = unit((upper[1] - lower[1], lower[0] - upper[0]))
        ring = [(side, upper), (side, lower), (side + 1, lower), (side + 1, upper)]
        face: Face = []
        for step, (radius, height) in ring[:3] if upper[0] == 0 else ring[:2] + ring[3:] if lower[0] == 0 else ring:
            x, z = sin(tau * step / sides), cos(tau * step / sides)
            normal = (outward * x, upward, outward * z)
            face.append(((radius * x, height, radius * z), uv(step / sides, radius, height), normal))
        faces.append(face)
    return faces


def moved(faces: list[Face], pitch: float, yaw: float, offset: Vector) -> list[Face]:
    """Turns faces about x and then about y, by radians, and then moves them."""
    def turned(vector: Vector) -> Vector:
        x, y, z = vector
        y, z = y * cos(pitch) - z * sin(pitch), y * sin(pitch) + z * cos(pitch)
        return x * cos(yaw) + z * sin(yaw), y, z * cos(yaw) - x * sin(yaw)

    return [[([a + b for a, b in zip(turned(position), offset)], uv, turned(normal)) for position, uv, normal in face]
            for face in faces]


def coin() -> list[Face]:
    """A coin 1 wide that faces +z, with the whole texture on each face."""
    profile = [(0, 0.055), (0.46, 0.055), (0.5, 0.03), (0.5, -0.03), (0.46, -0.055), (0, -0.055)]
    faces = lathe(18, profile, lambda turn, radius, _: [0.5 + 0.96 * radius * wave(tau * turn) for wave in (sin, cos)])
    return moved(faces, pi / 2, 0, (0, 0, 0))


def cartridge_case() -> list[Face]:
    """A necked case, 1 long."""
    profile = [(0, 0.5), (0.1, 0.5), (0.1, 0.32), (0.15, 0.22), (0.16, -0.42), (0.12, -0.44), (0.17, -0.5), (0, -0.5)]
    return lathe(8, profile, lambda turn, _, height: (turn, 0.5 - height))


def rock() -> list[Face]:
    """A faceted lump about 1 wide: a coarse sphere whose vertices are pushed in and out."""
    sides, rows = 6, 4

    def vertex(side: int, row: int) -> Vector:
        radius = Random(row * sides + (side % sides if 0 < row < rows else 0)).uniform(0.38, 0.56)
        around, down = tau * (side + row / 2) / sides, pi * row / rows
        return radius * sin(down) * sin(around), 0.8 * radius * cos(down), radius * sin(down) * cos(around)

    triangles = [(vertex(i, j), vertex(i, j + 1), vertex(i + 1, j)) for i in range(sides) for j in range(1, rows)]
    triangles += [(vertex(i + 1, j), vertex(i, j + 1), vertex(i + 1, j + 1))
                  for i in range(sides) for j in range(rows - 1)]
    return [[(point, (0.5 + point[0], 0.5 + point[2]), unit(cross(minus(b, a), minus(c, a)))) for point in (a, b, c)]
            for a, b, c in triangles]


def firewood() -> list[Face]:
    """Six logs that lean together, each with the bottom of the texture at its inner end."""
    random, logs, faces = Random(2), 6, []
    for i in range(logs):
        radius, length = random.uniform(0.075, 0.1), random.uniform(0.8, 0.95)
        yaw = tau * (i + random.uniform(0.2, 0.6)) / logs
        profile = [(0, 0), (0.8 * radius, 0), (radius, -0.03), (0.85 * radius, -length), (0, -length - 0.05)]
        log = lathe(7, profile, lambda turn, _, height: (turn, 0.02 - 0.95 * height))
        faces += moved(log, pi / 2 + random.uniform(0.4, 0.62), yaw, (0.74 * sin(yaw), 0.07, 0.74 * cos(yaw)))
    return faces


def water_sheet() -> list[Face]:
    """Water that runs along +z over a ledge 3 high, and lands at the origin. Equal steps of v take equal times, so a
    texture that scrolls evenly speeds up and stretches as it falls."""
    def position(u: float, v: float) -> Vector:
        fall = max(v - 0.25, 0) / 0.75
        bulge = 0.22 * sqrt(max(1 - (2 * u - 1) ** 2, 0) + 0.1) + 0.04 * sin(17 * u)
        return (u - 0.5) * (2 + 0.5 * fall), 3.03 * (1 - fall**2), 1.5 * (v - 1) + (bulge - 0.2) * fall

    return surface(10, 16, position)


def main() -> None:
    meshes = {"coin": coin, "case": cartridge_case, "rock": rock, "firewood": firewood, "sheet": water_sheet}
    for name, faces in meshes.items():
        (Path(__file__).parent / f"{name}.obj").write_text(obj(faces()), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

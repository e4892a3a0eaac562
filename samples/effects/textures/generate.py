#!/usr/bin/env python3
"""Writes the library's textures beside this script: all of them, or those that are named as arguments.

Most are white or grey, so that an effect gives them their colour.
"""

import sys
from collections.abc import Callable
from functools import cache
from itertools import combinations, product
from math import atan2, cos, dist, exp, floor, hypot, pi, sin, sqrt, tanh, tau
from pathlib import Path
from random import Random

from raster import Pixel, Point, atlas, billow, clamp, distance_to_segment, fractal, mix, perlin, png, smoothstep


def polar(u: float, v: float) -> Point:
    """Returns the angle round the middle in turns, and the radius, which is 1 at the rim."""
    return atan2(0.5 - v, u - 0.5) / tau % 1, 2 * hypot(u - 0.5, v - 0.5)


def noise(u: float, v: float) -> Pixel:
    """Two independent noises that tile. The tanh spreads their values, so that an erosion advances evenly."""
    return 0.5 + 0.5 * tanh(1.7 * fractal(u, v, 4, 4, 1, 4)), 0.5 + 0.5 * tanh(1.7 * fractal(u, v, 4, 4, 9)), 0


def smoke(u: float, v: float, cell: int) -> Pixel:
    """A lumpy puff that is lit from above."""
    def height(x: float, y: float) -> float:
        x, y = x + 0.025 * fractal(x, y, 5, 5, cell, 2), y + 0.025 * fractal(x, y, 5, 5, cell + 20, 2)
        lumps = 0.55 * billow(x, y, 4, cell) + 0.22 * billow(x, y, 9, cell) + 0.08 * billow(x, y, 19, cell)
        return lumps + 0.2 - 1.15 * polar(x, y)[1] ** 2

    here = height(u, v)
    slope = height(u + 0.012, v + 0.03) - here
    alpha = smoothstep(0, 0.62, here) * smoothstep(1, 0.85, polar(u, v)[1])
    return (0.42 + 0.42 * here + 0.24 * tanh(7 * slope), alpha) if alpha > 0 else (0.42, 0)


def flame(u: float, v: float, cell: int) -> Pixel:
    """A tongue of flame with its root at the bottom. Its grey is its heat."""
    rise = 1 - v
    x = 2 * u - 1 + 0.55 * rise * fractal(u, v, 2, 3, 30 + cell, 2)
    width = 1.75 * sqrt(rise) * (1 - rise) + 0.02
    heat = (1 - (x / width) ** 2) * (1 - 0.6 * rise) + 0.5 * rise * fractal(u, v, 5, 3, 40 + cell)
    heat *= smoothstep(0, 0.22, rise) * smoothstep(1, 0.85, rise) * smoothstep(1, 0.85, abs(2 * u - 1))
    return heat, smoothstep(0, 0.45, heat)


def blast(u: float, v: float, cell: int) -> Pixel:
    """A ragged jet of burning gas, which fans out from the bottom. Its grey is its heat."""
    rise, x = 1 - v, 2 * u - 1
    width = 0.1 + 2.5 * rise * (1 - rise) ** 1.1
    fan = 0.5 + 0.5 * x / (0.25 + rise)
    heat = (1 - abs(x) / width) * (1.2 - 0.75 * rise) + (0.12 + 0.42 * rise) * fractal(fan, v, 6, 3, 50 + cell)
    heat *= smoothstep(0, 0.04, rise) * smoothstep(1, 0.8, rise) * smoothstep(1, 0.8, abs(x))
    return heat, smoothstep(0.03, 0.4, heat)


def flare(u: float, v: float) -> Pixel:
    """A point of light with uneven rays."""
    turn, radius = polar(u, v)
    rays = clamp(0.35 + fractal(turn, 0.3, 13, 1, 3, 2)) ** 2
    return 1, (exp(-22 * radius**2) + (0.22 + 0.9 * rays) * exp(-2.2 * radius)) * clamp(1 - radius) ** 1.3


def star(u: float, v: float) -> Pixel:
    """A glint with four points."""
    x, y = abs(2 * u - 1), abs(2 * v - 1)
    arms = sum(exp(-across / (0.07 * (1.02 - along))) * (1 - along) for along, across in ((x, y), (y, x)))
    return 1, arms + 0.6 * exp(-7 * hypot(x, y)) * clamp(1 - hypot(x, y))


def streaks(u: float, v: float) -> Pixel:
    """Wisps along u that tile in it, and fade toward both edges."""
    v += 0.07 * perlin(u, v, 3, 2, 4)
    strands = clamp(0.5 + 0.9 * fractal(u, v, 2, 7, 5)) ** 2
    across = abs(2 * v - 1)
    return 1, (strands + 0.45 * exp(-25 * across**2)) * smoothstep(0.9, 0.2, across)


def rays(u: float, v: float) -> Pixel:
    """Shafts of uneven heights that rise from the bottom edge, and tile in u."""
    reach = 0.62 + 0.36 * tanh(2 * fractal(u, 0.4, 9, 1, 6))
    return 1, clamp(1 - (1 - v) / reach) ** 2 * (0.25 + 0.75 * reach) * smoothstep(1, 0.97, v)


def wave(u: float, v: float) -> Pixel:
    """A front near the top edge with a ragged wake below it, for a ring. It tiles in u."""
    wake = exp(-v / (0.26 + 0.16 * tanh(2 * fractal(u, v, 10, 1, 7))))
    return 1, 1.35 * smoothstep(0, 0.09, v) * wake * smoothstep(1, 0.6, v)


def slash(u: float, v: float) -> Pixel:
    """A blade's trail, with its head at the left and its cutting edge at the top. Its grey is its heat."""
    depth = 0.08 + 0.92 * smoothstep(0, 0.22, u) * (1 - u) ** 0.7
    strands = 0.8 + 0.45 * fractal(u, v, 1, 9, 8)
    body = clamp(1 - v / depth) * strands + 0.9 * exp(-((v - 0.08) / 0.06) ** 2)
    heat = body * smoothstep(0, 0.05, v) * smoothstep(0, 0.05, u) * smoothstep(1, 0.3, u)
    return heat, smoothstep(0, 0.55, heat)


def water(u: float, v: float) -> Pixel:
    """Falling water, which tiles both ways. Its grey is its foam."""
    u += 0.012 * perlin(u, v, 6, 4, 2)
    return (0.45 + 0.42 * fractal(u, v, 12, 2, 11) + 0.22 * fractal(u, v, 20, 9, 14, 2),)


def veil(u: float, v: float) -> Pixel:
    """A mask that fades a sheet out raggedly at its sides, and in at its top."""
    return (smoothstep(0, 0.16, min(u, 1 - u) - 0.03 - 0.03 * perlin(u, v, 8, 3, 3)) * smoothstep(0, 0.1, v),)


def band(_: float, v: float) -> Pixel:
    """A mask with a sharp front at the top and a long tail below it."""
    return (smoothstep(0, 0.15, v) * smoothstep(1, 0.1, v) ** 2,)


def scorch(u: float, v: float) -> Pixel:
    """A burn that is splashed outward. Its grey marks the cracks, which an effect can make glow."""
    turn, radius = polar(u, v)
    splash = radius * (1.2 + 0.35 * fractal(turn, radius, 11, 1, 12))
    crack = exp(-14 * abs(fractal(turn, radius, 7, 2, 15))) * smoothstep(0.75, 0.1, radius) + exp(-45 * radius**2)
    return crack, smoothstep(1, 0.25, splash) * smoothstep(1, 0.9, radius)


@cache
def glyph(number: int) -> list[tuple[Point, Point]]:
    """Returns the strokes of a made-up rune: a stem, and three more between the points of a grid."""
    random = Random(number)
    points = [(x, y) for x in (-0.55, 0.0, 0.55) for y in (-1.0, -0.3, 0.3, 1.0)]
    stem = random.choice((-0.55, 0.0))
    slanted = [(a, b) for a, b in combinations(points, 2) if a[0] != b[0] and dist(a, b) < 1.35]
    return [((stem, -1), (stem, 1)), *random.sample(slanted, 3)]


def runes(u: float, v: float) -> Pixel:
    """A magic circle: a band of runes round two crossed squares and a ring of beads. It repeats every 45 degrees."""
    glyphs, band, glyph_size = 32, 0.84, 0.052
    turn, radius = polar(u, v)
    rings = ((0.96, 0.006), (0.925, 0), (0.755, 0.003), (0.53, 0), (0.3, 0.003))
    gap = min(abs(radius - ring) - thickening for ring, thickening in rings)
    if abs(radius - band) < 2 * glyph_size:
        place = ((turn * glyphs % 1 - 0.5) * tau * radius / glyphs / glyph_size, (radius - band) / glyph_size)
        strokes = glyph(floor(turn * glyphs) % 4 + 3)
        gap = min(gap, *(glyph_size * distance_to_segment(place, *stroke) for stroke in strokes))
    if radius < 0.755:
        for offset in (0, 0.5):
            gap = min(gap, abs(radius * cos(((4 * turn + offset) % 1 - 0.5) * tau / 4) - 0.755 / sqrt(2)))
        bead = (8 * turn % 1 - 0.5) * tau / 8
        gap = min(gap, abs(hypot(radius * cos(bead) - 0.415, radius * sin(bead)) - 0.06))
    return 1, max(smoothstep(0.011, 0.003, gap), 0.25 * smoothstep(0.04, 0, gap))


@cache
def geodesic_points() -> list[tuple[float, ...]]:
    """Returns the vertices of an icosahedron whose edges are cut in four, on the unit sphere."""
    golden, cuts = (1 + sqrt(5)) / 2, 4
    corners = [p for a, b in product((-1, 1), (-golden, golden)) for p in ((0, a, b), (a, b, 0), (b, 0, a))]
    faces = [face for face in combinations(corners, 3) if all(dist(a, b) < 2.1 for a, b in combinations(face, 2))]
    points = ([i * a + j * b + (cuts - i - j) * c for a, b, c in zip(*face)]
              for face in faces for i in range(cuts + 1) for j in range(cuts + 1 - i))
    return sorted({tuple(round(part / hypot(*point), 5) for part in point) for point in points})


@cache
def points_near(height: float) -> list[tuple[float, ...]]:
    return [point for point in geodesic_points() if abs(point[1] - height) < 0.35]


def cells(u: float, v: float) -> Pixel:
    """The outlines of a geodesic dome's cells, by longitude and latitude, so that none is pinched at a pole."""
    here = (sin(pi * v) * cos(tau * u), cos(pi * v), sin(pi * v) * sin(tau * u))
    nearest, second = sorted(dist(here, point) for point in points_near(here[1]))[:2]
    return 1, 0.06 + 0.7 * smoothstep(0.026, 0.004, second - nearest) + 0.26 * smoothstep(0.13, 0, second - nearest)


def star_distance(turn: float, radius: float) -> float:
    """Returns about how far a point lies outside a five-pointed star of radius 1 that points up."""
    angle = abs((5 * (turn - 0.25) + 0.5) % 1 - 0.5) * tau / 5
    return (radius * cos(angle) - 1) * sin(0.4) + radius * sin(angle) * cos(0.4)


def coin(u: float, v: float) -> Pixel:
    """A gold coin's face, with a raised rim and star that are lit from above."""
    def height(x: float, y: float) -> float:
        turn, radius = polar(x, y)
        return smoothstep(0.74, 0.82, radius) + smoothstep(0.05, -0.12, star_distance(turn, radius / 0.64))

    here = height(u, v)
    light = 0.42 + 0.3 * here + 0.45 * (height(u + 0.012, v + 0.02) - here) + 0.12 * sin(7 * (u + v))
    gold = mix((0.62, 0.3, 0.02), (1, 0.78, 0.16), clamp(1.6 * light))
    return mix(gold, (1, 0.98, 0.7), clamp(2.6 * (light - 0.625)))


def leaf(u: float, v: float, cell: int) -> Pixel:
    """An autumn leaf with its veins and stalk: a maple's in the even cells, and a beech's in the odd ones."""
    x, y = 2 * u - 1, 1 - 2 * v
    if cell % 2 == 0:
        angle, radius = abs(atan2(x, y + 0.35)), hypot(x, y + 0.35)
        from_vein = abs((angle / 0.85 + 0.5) % 1 - 0.5)
        lobe = 1 - 0.85 * from_vein + 0.05 * cos(25 * from_vein)
        inside = (1.28 - 0.27 * angle) * lobe * smoothstep(2.9, 1.9, angle) - radius
        vein = smoothstep(0.04, 0.01, 0.85 * from_vein * radius)
    else:
        inside = 0.52 * cos(clamp((y + 0.7) / 1.62) ** 0.8 * pi - pi / 2) - abs(x) - 0.02
        vein = max(smoothstep(0.04, 0.01, abs(x)), 0.7 * smoothstep(0.14, 0.03, abs((y - abs(x)) * 3.5 % 1 - 0.5)))
    stalk = smoothstep(0.045, 0.02, distance_to_segment((x, y), (0, -0.3), (0.04, -0.93)))
    dark, light = (((0.7, 0.1, 0.05), (0.98, 0.4, 0.1)), ((0.85, 0.5, 0.08), (1, 0.82, 0.25)),
                   ((0.9, 0.35, 0.05), (1, 0.7, 0.15)), ((0.5, 0.24, 0.08), (0.85, 0.5, 0.16)))[cell]
    color = mix(dark, light, clamp(0.5 + 0.8 * fractal(u, v, 3, 3, cell)))
    return *mix(color, (0.42, 0.18, 0.06), 0.55 * max(vein, stalk)), max(smoothstep(-0.02, 0.02, inside), stalk)


def crest(u: float, v: float) -> Pixel:
    """A heraldic shield: a gold star and border on quarters of blue and red."""
    x, y = 2 * u - 1, 1 - 2 * v
    sides = 0.8 - abs(x) if y > 0.2 else 1.27 - hypot(abs(x) + 0.47, y - 0.2)
    inside = min(sides, 0.8 + 0.16 * exp(-4 * abs(x)) - y)
    gold = mix((0.72, 0.45, 0.1), (1, 0.9, 0.5), 0.55 + 0.4 * sin(3.5 * (y - x)))
    field = (0.1, 0.25, 0.68) if x * (y - 0.1) < 0 else (0.7, 0.1, 0.14)
    light = (0.85 + 0.2 * y + 0.12 * fractal(u, v, 6, 6, 2)) * smoothstep(0.06, 0.24, inside)
    color = mix((0.02, 0.02, 0.06), field, light)
    turn, radius = polar(u, v + 0.05)
    to_star = star_distance(turn, radius / 0.52)
    facet = mix((0.75, 0.5, 0.12), (1, 0.92, 0.55), floor(10 * (turn - 0.25)) % 2)
    shadowed = mix(color, (0.05, 0.03, 0.05), 0.7 * smoothstep(0.14, 0, to_star))
    color = mix(shadowed, facet, smoothstep(0.02, -0.02, to_star))
    return *mix(color, gold, smoothstep(0.115, 0.095, inside)), smoothstep(0, 0.02, inside)


def wipe(u: float, v: float) -> Pixel:
    """A ragged ramp from left to right, for an erosion."""
    return (0.08 + 0.84 * u + 0.075 * fractal(u, v, 7, 7, 21),)


def bark(u: float, v: float) -> Pixel:
    """A log from its cold end, at the top, to its charred end, whose cracks glow."""
    grain = 0.5 + 0.6 * fractal(u, v, 9, 3, 17)
    burnt = smoothstep(0.2, 0.55, v + 0.12 * perlin(u, v, 4, 4, 5))
    wood = mix(mix((0.13, 0.07, 0.04), (0.45, 0.26, 0.13), clamp(grain)), (0.07, 0.04, 0.035), burnt)
    crack = exp(-9 * abs(fractal(u, v, 5, 8, 19, 2)))
    return mix(wood, (1, 0.25 + 0.35 * crack, 0.05), clamp(1.3 * crack * smoothstep(0.35, 0.8, v)))


TEXTURES: dict[str, tuple[int, int, Callable[[float, float], Pixel]]] = {
    "noise": (128, 128, noise),
    "smoke": (224, 224, atlas(2, 2, smoke)),
    "flame": (192, 96, atlas(4, 1, flame)),
    "blast": (192, 112, atlas(3, 1, blast)),
    "flare": (128, 128, flare),
    "star": (64, 64, star),
    "streaks": (128, 64, streaks),
    "rays": (128, 64, rays),
    "wave": (128, 48, wave),
    "slash": (192, 96, slash),
    "water": (128, 128, water),
    "veil": (64, 64, veil),
    "band": (4, 64, band),
    "scorch": (128, 128, scorch),
    "runes": (320, 320, runes),
    "cells": (384, 192, cells),
    "coin": (64, 64, coin),
    "leaves": (128, 128, atlas(2, 2, leaf)),
    "crest": (160, 160, crest),
    "wipe": (128, 128, wipe),
    "bark": (64, 96, bark),
}


def main() -> None:
    for name in sys.argv[1:] or TEXTURES:
        (Path(__file__).parent / f"{name}.png").write_bytes(png(*TEXTURES[name]))


if __name__ == "__main__":
    main()

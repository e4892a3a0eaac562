"""What the benchmark measures, and the targets."""

from dataclasses import dataclass
from typing import Literal

Metric = Literal["frame", "simulation"]


@dataclass(frozen=True)
class Scene:
    """The fountain, with its living particles shared between the instances."""

    particles: int
    instances: int = 1
    frames: int = 30  # That Spindrift times. A peer times at least 7, and up to 120 within two seconds.


@dataclass(frozen=True)
class Rival:
    """What Spindrift is compared with. A target is the least value of the rival's time over Spindrift's."""

    engine: str
    target: float | None = None
    scene: Scene | None = None  # Where it differs from the case's.


@dataclass(frozen=True)
class Case:
    title: str
    metric: Metric
    scene: Scene
    rivals: list[Rival]


MILLION = Scene(1_000_000, frames=9)

CASES = {
    "frame": Case(
        "1M particles, whole frame",
        "frame",
        MILLION,
        [Rival("love", 1.5), Rival("godot"), Rival("babylon")],
    ),
    "simulation": Case(
        "1M particles, simulation",
        "simulation",
        MILLION,
        [Rival("godot", 3), Rival("love"), Rival("babylon")],
    ),
    "instances": Case(
        "1,000 instances of 100, whole frame",
        "frame",
        Scene(100_000, instances=1000),
        [Rival("spindrift", 1 / 1.25, Scene(100_000)), Rival("love", 2), Rival("godot", 2), Rival("babylon", 2)],
    ),
}

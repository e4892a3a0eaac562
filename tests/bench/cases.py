"""What the benchmark measures, and the targets."""

from dataclasses import dataclass, replace
from typing import Literal

Metric = Literal["frame", "simulation", "floor", "seek"]


@dataclass(frozen=True)
class Scene:
    """The fountain, with its living particles shared between the instances."""

    particles: int
    instances: int = 1
    frames: int = 30  # Spindrift times this many. A peer times at least 7, and up to 120 within two seconds.
    mode: Literal["gpu", "cpu"] = "gpu"
    compute: bool = True  # Without it, Spindrift takes the path that it has on GL 3.3.
    capacity: int | None = None
    spread_lifetimes: bool = False  # Lifetimes then run from 0 to twice the fountain's.


@dataclass(frozen=True)
class Baseline:
    """An engine or a scene that Spindrift is compared with, and the target for that comparison."""

    engine: str
    speedup: float | None = None  # The baseline's time must be at least this many times Spindrift's.
    cost: float | None = None  # Or Spindrift's time must be at most this many times the baseline's.
    scene: Scene | None = None  # The scene and the metric are given only where they differ from the case's.
    metric: Metric | None = None


@dataclass(frozen=True)
class Case:
    title: str
    metric: Metric
    scene: Scene
    baselines: list[Baseline]
    max_bytes: float | None = None  # A living particle may take at most this much GPU memory.


MILLION = Scene(1_000_000, frames=9)
FEW = Scene(10_000, frames=120)

CASES = {
    "frame": Case(
        "1M particles, whole frame",
        "frame",
        MILLION,
        [Baseline(peer, speedup=4) for peer in ("love", "godot", "babylon")],
    ),
    "triangles": Case(
        "1M particles without compute, whole frame",
        "frame",
        replace(MILLION, compute=False),
        [Baseline(peer, speedup=2) for peer in ("love", "godot", "babylon")],
    ),
    "simulation": Case(
        "1M particles, simulation",
        "simulation",
        MILLION,
        [
            Baseline("spindrift", cost=1.25, metric="floor"),
            *(Baseline(peer, speedup=4) for peer in ("godot", "babylon")),
        ],
    ),
    "capacity": Case(
        "10k alive in a capacity of 1M, whole frame",
        "frame",
        replace(FEW, capacity=1_000_000),
        [Baseline("spindrift", cost=1.2, scene=replace(FEW, capacity=10_000))],
    ),
    "instances": Case(
        "1,000 instances of 100, whole frame",
        "frame",
        Scene(100_000, instances=1000),
        [
            Baseline("spindrift", cost=1.25, scene=Scene(100_000)),
            *(Baseline(peer, speedup=2.5) for peer in ("love", "godot", "babylon")),
        ],
    ),
    "lifetimes": Case(
        "1M alive with lifetimes from 0 to 4 s, whole frame",
        "frame",
        replace(MILLION, spread_lifetimes=True),
        [Baseline("spindrift", cost=1.6, scene=MILLION)],
    ),
    "scale": Case(
        "10M particles, whole frame",
        "frame",
        Scene(10_000_000, frames=3),
        [Baseline("spindrift", cost=11, scene=MILLION)],
        max_bytes=70,
    ),
    "seek": Case(
        "1M particles, a seek to one hour",
        "seek",
        MILLION,
        [Baseline("spindrift", cost=3, metric="simulation")],
    ),
    "cpu": Case(
        "1M particles in CPU mode, simulation and upload",
        "simulation",
        replace(MILLION, mode="cpu"),
        [Baseline("love", speedup=1)],
    ),
}

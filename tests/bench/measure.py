"""Runs the engines in interleaved rounds, so that a machine whose speed wanders affects them all alike."""

import functools
import statistics
import sys
from dataclasses import dataclass, field, replace

from cases import Case, Metric, Baseline, Scene
from engines import ENGINES, PEERS, execute


@dataclass
class Row:
    """One engine's times in one case, a value for each round."""

    engine: str
    scene: Scene
    metric: Metric
    speedup: float | None = None  # `speedup` and `cost` are the targets, as in Baseline.
    cost: float | None = None
    renderer: str = ""
    bytes_per_particle: float | None = None  # This is GPU memory, which only Spindrift reports.
    times_ms: list[float] = field(default_factory=list)  # A peer's time for an empty scene is subtracted.
    empty_ms: list[float] = field(default_factory=list)  # The empty scene is measured for peers only.

    @property
    def median_ms(self) -> float:
        return statistics.median(self.times_ms)

    @property
    def label(self) -> str:
        scene = self.scene
        count = f"{scene.particles // scene.instances:,}"
        notes = [
            "floor" if self.metric == "floor" else self.engine,
            f"{scene.instances:,} x {count}" if scene.instances > 1 else count,
            f"of {scene.capacity:,}" if scene.capacity else "",
            "0 to 4 s" if scene.spread_lifetimes else "",
            "" if scene.compute or self.engine in PEERS else "without compute",
            "seek" if self.metric == "seek" else "",
            "on the CPU" if scene.mode == "cpu" and self.engine not in PEERS else "",
        ]
        return " ".join(filter(None, notes))


@dataclass
class Result:
    name: str
    title: str
    rows: list[Row]  # Spindrift's own row comes first.
    max_bytes: float | None = None

    def ratio(self, row: Row) -> float:
        """Returns how many times as fast as this row Spindrift is."""
        return row.median_ms / self.rows[0].median_ms

    def met(self, row: Row) -> bool | None:
        least = 1 / row.cost if row.cost else row.speedup
        return None if least is None else self.ratio(row) >= least


def plan(name: str, case: Case, peers: list[str], shrink: int) -> Result:
    """Lays out a case's rows. Shrunken scenes are not held to the targets."""

    def row(baseline: Baseline) -> Row:
        scene = baseline.scene or case.scene
        small = replace(scene, particles=max(scene.particles // shrink, 1), instances=max(scene.instances // shrink, 1))
        targets = (baseline.speedup, baseline.cost) if shrink == 1 else (None, None)
        return Row(baseline.engine, small, baseline.metric or case.metric, *targets)

    baselines = [each for each in case.baselines if each.engine in peers or each.engine not in PEERS]
    rows = [row(baseline) for baseline in [Baseline("spindrift"), *baselines]]
    if shrink > 1:
        return Result(name, f"{case.title}, shrunk {shrink} times", rows)
    return Result(name, case.title, rows, case.max_bytes)


def run_round(results: list[Result], index: int) -> None:
    """Adds a time to every row. The engines take turns to go first."""
    output_of = functools.cache(execute)  # One run often serves several cases.
    for result in results:
        first = index % len(result.rows)
        for row in result.rows[first:] + result.rows[:first]:
            invocation = ENGINES[row.engine](row.scene, row.metric)
            output = output_of(invocation.command)
            time = output[invocation.field]
            if row.engine in PEERS:
                empty = ENGINES[row.engine](Scene(0), row.metric)
                row.empty_ms.append(output_of(empty.command)[empty.field])
                time -= row.empty_ms[-1]
            else:
                row.bytes_per_particle = output["gpu_bytes"] / output["live"]
            row.renderer = output["renderer"]
            row.times_ms.append(time)
            print(f"Round {index + 1}, {result.name}: {row.label}: {time:.2f} ms", file=sys.stderr)

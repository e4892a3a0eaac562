"""Runs the engines in interleaved rounds, so that a machine whose speed wanders affects them all alike."""

import functools
import statistics
import sys
from dataclasses import dataclass, field, replace

from cases import Case, Metric, Rival, Scene
from engines import ENGINES, PEERS, execute


@dataclass
class Row:
    """One engine's times in one case, a value for each round."""

    engine: str
    scene: Scene
    metric: Metric
    speedup: float | None = None  # The targets, as in Rival.
    cost: float | None = None
    renderer: str = ""
    bytes_per_particle: float | None = None  # On the GPU. Known for Spindrift only.
    times_ms: list[float] = field(default_factory=list)  # Less the empty scene's.
    empty_ms: list[float] = field(default_factory=list)  # Measured for peers only.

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
            "" if scene.effect == "fountain" else scene.effect,
            "seek" if self.metric == "seek" else "",
            "on the CPU" if scene.mode == "cpu" and self.engine not in PEERS else "",
        ]
        return " ".join(filter(None, notes))


@dataclass
class Result:
    name: str
    title: str
    rows: list[Row]  # Spindrift's own first.
    most_bytes: float | None = None

    def ratio(self, row: Row) -> float:
        """How many times as fast as the row Spindrift is."""
        return row.median_ms / self.rows[0].median_ms

    def met(self, row: Row) -> bool | None:
        least = 1 / row.cost if row.cost else row.speedup
        return None if least is None else self.ratio(row) >= least


def plan(name: str, case: Case, peers: list[str], shrink: int) -> Result:
    """Lays out a case's rows. Shrunken scenes are not held to the targets."""

    def row(rival: Rival) -> Row:
        scene = rival.scene or case.scene
        small = replace(scene, particles=max(scene.particles // shrink, 1), instances=max(scene.instances // shrink, 1))
        targets = (rival.speedup, rival.cost) if shrink == 1 else (None, None)
        return Row(rival.engine, small, rival.metric or case.metric, *targets)

    rivals = [rival for rival in case.rivals if rival.engine in peers or rival.engine not in PEERS]
    rows = [row(rival) for rival in [Rival("spindrift"), *rivals]]
    if shrink > 1:
        return Result(name, f"{case.title}, shrunk {shrink} times", rows)
    return Result(name, case.title, rows, case.most_bytes)


def run_round(results: list[Result], index: int) -> None:
    """Adds a time to every row. The engines take turns to go first."""
    output_of = functools.cache(execute)  # One run often serves several cases.
    for result in results:
        first = index % len(result.rows)
        for row in result.rows[first:] + result.rows[:first]:
            probe = ENGINES[row.engine](row.scene, row.metric)
            output = output_of(probe.command)
            time = output[probe.field]
            if row.engine in PEERS:
                empty = ENGINES[row.engine](Scene(0), row.metric)
                row.empty_ms.append(output_of(empty.command)[empty.field])
                time -= row.empty_ms[-1]
            else:
                row.bytes_per_particle = output["gpu_bytes"] / output["live"]
            row.renderer = output["renderer"]
            row.times_ms.append(time)
            print(f"Round {index + 1}, {result.name}: {row.label}: {time:.2f} ms", file=sys.stderr)

"""Runs the engines in interleaved rounds, so that a machine whose speed wanders affects them all alike."""

import functools
import statistics
import sys
from dataclasses import dataclass, field, replace

from cases import Case, Metric, Scene
from engines import ENGINES, PEERS, execute


@dataclass
class Row:
    """One engine's times in one case, a value for each round."""

    engine: str
    scene: Scene
    target: float | None = None
    renderer: str = ""
    times_ms: list[float] = field(default_factory=list)  # Less the empty scene's.
    empty_ms: list[float] = field(default_factory=list)  # Measured for peers only.

    @property
    def median_ms(self) -> float:
        return statistics.median(self.times_ms)

    @property
    def label(self) -> str:
        return f"{self.engine}, {self.scene.instances:,} x {self.scene.particles // self.scene.instances:,}"


@dataclass
class Result:
    name: str
    title: str
    metric: Metric
    rows: list[Row]  # Spindrift's own first.

    def ratio(self, row: Row) -> float:
        """How many times as fast as the row Spindrift is."""
        return row.median_ms / self.rows[0].median_ms

    def met(self, row: Row) -> bool | None:
        return None if row.target is None else self.ratio(row) >= row.target


def plan(name: str, case: Case, peers: list[str], shrink: int) -> Result:
    """Lays out a case's rows. Shrunken scenes are not held to the targets."""

    def row(engine: str, scene: Scene, target: float | None) -> Row:
        small = replace(scene, particles=max(scene.particles // shrink, 1), instances=max(scene.instances // shrink, 1))
        return Row(engine, small, target if shrink == 1 else None)

    rivals = [rival for rival in case.rivals if rival.engine in peers or rival.engine not in PEERS]
    rows = [row(rival.engine, rival.scene or case.scene, rival.target) for rival in rivals]
    title = case.title if shrink == 1 else f"{case.title}, shrunk {shrink} times"
    return Result(name, title, case.metric, [row("spindrift", case.scene, None), *rows])


def run_round(results: list[Result], index: int) -> None:
    """Adds a time to every row. The engines take turns to go first."""
    output_of = functools.cache(execute)  # One run often serves several cases.
    for result in results:
        first = index % len(result.rows)
        for row in result.rows[first:] + result.rows[:first]:
            probe = ENGINES[row.engine](row.scene, result.metric)
            output = output_of(probe.command)
            time = output[probe.field]
            if row.engine in PEERS:
                empty = ENGINES[row.engine](Scene(0), result.metric)
                row.empty_ms.append(output_of(empty.command)[empty.field])
                time -= row.empty_ms[-1]
            row.renderer = output["renderer"]
            row.times_ms.append(time)
            print(f"Round {index + 1}, {result.name}: {row.label}: {time:.2f} ms", file=sys.stderr)

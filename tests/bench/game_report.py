"""The game case's figures and targets, as a table and as JSON."""

import json
import statistics
from collections.abc import Callable
from dataclasses import asdict, dataclass

from game_measure import CURRENT, RELEASE, Round
from report import verdict


@dataclass(frozen=True)
class Comparison:
    """One figure of both builds. Each value is the median over the rounds."""

    current: float
    release: float
    ratios: list[float]  # This checkout's figure over 1.0's, in each round. It is empty where 1.0's figure is 0.

    @property
    def ratio(self) -> float | None:
        return statistics.median(self.ratios) if self.ratios else None


@dataclass(frozen=True)
class Target:
    text: str
    is_met: Callable[[Comparison], bool]


@dataclass(frozen=True)
class Figure:
    label: str
    read: Callable[[Round], float]
    decimals: int = 0
    target: Target | None = None


def at_most(limit: float) -> Target:
    return Target(f"at most {limit:g}", lambda comparison: comparison.current <= limit)


def ratio_at_most(limit: float, text: str) -> Target:
    return Target(text, lambda comparison: comparison.ratio is not None and comparison.ratio <= limit)


def faster(times: float) -> Target:
    return ratio_at_most(1 / times, f"{times:g} times as fast")


NO_SLOWER = ratio_at_most(1, "no slower")

FIGURES = [
    Figure("Feedback passes a frame", lambda r: r.level["passes"], target=at_most(20)),
    Figure("  with twice the effects", lambda r: r.level_twice["passes"]),
    Figure("  added by doubling", lambda r: r.level_twice["passes"] - r.level["passes"], target=at_most(0)),
    Figure("Draw calls a frame", lambda r: r.level["draw_calls"]),
    Figure("Programs linked", lambda r: r.level["programs"], target=at_most(25)),
    Figure("  after loading", lambda r: r.level["programs_after_loading"]),
    Figure(
        "Cold load and first two seconds, ms",
        lambda r: r.level["load_ms"] + r.level["first_two_seconds_ms"],
        target=ratio_at_most(1 / 3, "at most a third"),
    ),
    Figure("  the load alone, ms", lambda r: r.level["load_ms"]),
    Figure("Median frame, ms", lambda r: r.level["frame_ms"], 2),
    Figure("Slowest frame after loading, ms", lambda r: r.level["slowest_frame_ms"], 2),
    Figure("  over the median", lambda r: r.level["slowest_frame_ms"] / r.level["frame_ms"], 1, at_most(5)),
    Figure("At 1280x720: median frame, ms", lambda r: r.level_hd["frame_ms"], 2, faster(1.5)),
    Figure("  with smoke at half resolution", lambda r: r.level_reduced["frame_ms"], 2, faster(3)),
    Figure("  fragments a frame", lambda r: r.level_hd["fragments"], target=ratio_at_most(0.8, "at most 0.8")),
    Figure("  vertices a frame", lambda r: r.level_hd["vertices"], target=ratio_at_most(1, "no more")),
    Figure("  fragments, as on a card", lambda r: r.level_on_card["fragments"], target=ratio_at_most(0.8, "at most 0.8")),
    Figure("  vertices, as on a card", lambda r: r.level_on_card["vertices"], target=ratio_at_most(1, "no more")),
    Figure("  GL calls a frame", lambda r: r.level_hd["calls"], target=ratio_at_most(0.15, "at most 0.15")),
    Figure("Fireworks: particles alive", lambda r: r.fireworks["alive"]),
    Figure("  simulation, ms", lambda r: r.fireworks["simulation_ms"], 1),
    Figure("    over the fountain's", lambda r: r.fireworks["simulation_ms"] / r.fountain["simulation_ms"], 1, at_most(4)),
    Figure("  whole frame, ms", lambda r: r.fireworks["frame_ms"], 1, faster(1.5)),
    Figure("Fountain: particles alive", lambda r: r.fountain["alive"]),
    Figure("  simulation, ms", lambda r: r.fountain["simulation_ms"], 2, NO_SLOWER),
    Figure("  whole frame, ms", lambda r: r.fountain["frame_ms"], 2, NO_SLOWER),
    Figure("  bytes a record", lambda r: r.fountain["record_bytes"], target=at_most(32)),
    Figure("A kill among 1,000 instances, us", lambda r: r.kills["among_few_us"], 2),
    Figure("  among 32,000, us", lambda r: r.kills["among_many_us"], 2),
]


@dataclass(frozen=True)
class GameReport:
    rounds: dict[str, list[Round]]
    has_targets: bool  # A shrunken trial is not held to the targets.

    def compare(self, figure: Figure) -> Comparison:
        current, release = ([figure.read(one) for one in self.rounds[build]] for build in (CURRENT, RELEASE))
        ratios = [ours / theirs for ours, theirs in zip(current, release)] if all(release) else []
        return Comparison(statistics.median(current), statistics.median(release), ratios)

    def met(self, figure: Figure) -> bool | None:
        return figure.target.is_met(self.compare(figure)) if figure.target and self.has_targets else None

    def table_row(self, figure: Figure) -> str:
        comparison = self.compare(figure)
        values = "".join(f"{value:12,.{figure.decimals}f}" for value in (comparison.current, comparison.release))
        ratio = "" if comparison.ratio is None else f"{comparison.ratio:.3f}"
        ratios = comparison.ratios
        spread = f"({min(ratios):.3f} to {max(ratios):.3f})" if len(set(ratios)) > 1 else ""
        target = f"{figure.target.text}: {verdict(self.met(figure))}" if figure.target and self.has_targets else ""
        return f"  {figure.label:36}{values}{ratio:>8} {spread:19}{target}".rstrip()

    def as_table(self) -> str:
        first = self.rounds[CURRENT][0]
        lines = [
            f"A level of {first.level['effects']} small effects, and the fountain, beside release 1.0",
            f"  {'':36}{'this tree':>12}{'1.0':>12}{'ratio':>8}",
            *map(self.table_row, FIGURES),
            "",
            f"Both builds ran on {first.renderer}",
        ]
        return "\n".join(lines)

    def as_json(self) -> str:
        def summary(figure: Figure) -> dict[str, object]:
            comparison = self.compare(figure)
            outcome = {"ratio": comparison.ratio, "met": self.met(figure)}
            return {"label": figure.label.strip(), **asdict(comparison), **outcome}

        rounds = {build: [asdict(one) for one in rounds] for build, rounds in self.rounds.items()}
        return json.dumps({"figures": [summary(figure) for figure in FIGURES], "rounds": rounds}, indent=2) + "\n"

"""Benchmarks Spindrift against other engines, itself, release 1.0, and the least that the driver needs."""

import argparse
import subprocess
import sys
from pathlib import Path

import report
from cases import CASES
from engines import HERE, PEERS, RESULTS, EngineError
from game_measure import measure_game
from game_report import GameReport
from measure import plan, run_round

GAME = "game"  # This case has a program and a report of its own, since it compares two builds on many figures.
WEB = "web"  # This case runs in a browser, against peers of its own.
ALL_CASES = [*CASES, GAME, WEB]


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=ALL_CASES, default=ALL_CASES, help="default: all")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="default: all")
    parser.add_argument("--rounds", type=positive, default=5, metavar="N", help="default: %(default)s")
    parser.add_argument("--shrink", type=positive, default=1, metavar="K", help="divide the scenes by K, for a trial")
    return parser.parse_args()


def prepare(script: Path, *arguments: str) -> None:
    if subprocess.run([script, *arguments], check=False).returncode != 0:
        sys.exit("The benchmark could not be set up.")


def run_cases(names: list[str], arguments: argparse.Namespace) -> None:
    results = [plan(name, CASES[name], arguments.peers, arguments.shrink) for name in names]
    for index in range(arguments.rounds):
        run_round(results, index)
    (RESULTS / "results.json").write_text(report.as_json(results), encoding="utf-8")
    (RESULTS / "results.svg").write_text(report.as_chart(results), encoding="utf-8")
    print(report.as_table(results))
    print(f"Wrote results.json and results.svg in {RESULTS}")


def run_game(arguments: argparse.Namespace) -> None:
    game = GameReport(measure_game(arguments.rounds, arguments.shrink), has_targets=arguments.shrink == 1)
    (RESULTS / "game.json").write_text(game.as_json(), encoding="utf-8")
    print(game.as_table())
    print(f"Wrote game.json in {RESULTS}")


def run_web(arguments: argparse.Namespace) -> None:
    command = ["node", str(HERE / "web/main.js"), str(arguments.rounds), str(arguments.shrink)]
    if subprocess.run(command, check=False).returncode != 0:
        raise EngineError("The benchmark in the browser gave no result.")


def main() -> None:
    arguments = parse_arguments()
    names = [name for name in arguments.cases if name in CASES]
    # Everything is built before anything is measured, so that a failure to set up comes at the start.
    if GAME in arguments.cases:
        prepare(HERE / "game/prepare")
    if WEB in arguments.cases:
        prepare(HERE / "web/prepare")
    if names:
        prepare(HERE / "prepare", *arguments.peers)

    RESULTS.mkdir(exist_ok=True)
    try:
        if names:
            run_cases(names, arguments)
        if GAME in arguments.cases:
            run_game(arguments)
        if WEB in arguments.cases:
            run_web(arguments)
    except EngineError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

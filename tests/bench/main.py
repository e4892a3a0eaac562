"""Benchmarks Spindrift against other engines, against itself, and against the least that the driver needs."""

import argparse
import subprocess
import sys

import report
from cases import CASES
from engines import HERE, PEERS, RESULTS, EngineError
from measure import plan, run_round


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES), help="default: all")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="default: all")
    parser.add_argument("--rounds", type=positive, default=5, metavar="N", help="default: %(default)s")
    parser.add_argument("--shrink", type=positive, default=1, metavar="K", help="divide the scenes by K, for a trial")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    if subprocess.run([HERE / "prepare", *arguments.peers], check=False).returncode != 0:
        sys.exit("The benchmark could not be set up.")

    RESULTS.mkdir(exist_ok=True)
    results = [plan(name, CASES[name], arguments.peers, arguments.shrink) for name in arguments.cases]
    try:
        for index in range(arguments.rounds):
            run_round(results, index)
    except EngineError as error:
        sys.exit(str(error))

    (RESULTS / "results.json").write_text(report.as_json(results), encoding="utf-8")
    (RESULTS / "results.svg").write_text(report.as_chart(results), encoding="utf-8")
    print(report.as_table(results))
    print(f"Wrote results.json and results.svg in {RESULTS}")


if __name__ == "__main__":
    main()

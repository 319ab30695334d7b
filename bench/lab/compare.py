"""Run gridojo beside HiGHS and CP-SAT, and print a Markdown table.

A case is LAB:K,K,..., where LAB is a file of labs/ (lab30) or
FAMILY-SIDE-VIRUSES (maze-100-30). The exit status is 1 if any solver finds
more safe cells than another's bound allows.
"""

import argparse
import functools
import multiprocessing
import sys
from collections.abc import Callable

import labs
import solvers
from solvers import Outcome

CASES = [
    "lab30:3,6,10",
    "lab100:3,6",
    "lab300:3",
    "open-100-1:3",
    "open-30-5:10",
    "sparse-40-20:15",
    "random-50-10:8",
    "random-100-100:50",
    "rooms-60-10:10",
    "rooms-100-100:30,110",
    "maze-100-10:6",
    "maze-100-100:30",
    "maze-300-300:50",
]

Solver = Callable[[labs.Lab, int, float], Outcome]

GRACE = 6  # seconds past the limit, for building a model


def run(solver: Solver, lab: labs.Lab, k: int, limit: float) -> Outcome | None:
    """Run a solver in a process of its own, as HiGHS can overrun its limit by far."""
    with multiprocessing.Pool(1) as pool:
        try:
            return pool.apply_async(solver, (lab, k, limit)).get(limit + GRACE)
        except multiprocessing.TimeoutError:
            return None


def describe(outcome: Outcome | None) -> str:
    if outcome is None:
        return "overran"
    if outcome.proven:
        return f"{outcome.safe} in {outcome.seconds:.3g} s"
    return f"open: {'none' if outcome.safe is None else outcome.safe} to {outcome.bound}"


def agree(outcomes: list[Outcome]) -> bool:
    return all((a.safe or 0) <= b.bound for a in outcomes for b in outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=CASES, metavar="CASE")
    parser.add_argument("--gridojo", default="gridojo", help="the program to run")
    parser.add_argument("--time-limit", type=float, default=60, help="seconds for each run")
    parser.add_argument("--solvers", default="gridojo,HiGHS,CP-SAT", help="which to run")
    args = parser.parse_args()

    known: dict[str, Solver] = {
        "gridojo": functools.partial(solvers.gridojo, args.gridojo),
        "HiGHS": solvers.highs,
        "CP-SAT": solvers.cp_sat,
    }
    names = args.solvers.split(",")
    if not known.keys() >= set(names):
        parser.error(f"the solvers are {', '.join(known)}")

    print("| Lab | k |", " | ".join(names), "|")
    print("|---" * (2 + len(names)) + "|")
    status = 0
    for case in args.cases:
        name, _, walls = case.partition(":")
        lab = labs.load(name)
        for k in map(int, walls.split(",")):
            outcomes = [run(known[solver], lab, k, args.time_limit) for solver in names]
            print(f"| {name} | {k} |", " | ".join(map(describe, outcomes)), "|", flush=True)
            if not agree([o for o in outcomes if o]):
                print(f"{name}, k = {k}: the solvers contradict each other", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

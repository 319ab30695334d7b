"""Three ways to the best walls: gridojo, and one integer model in two solvers.

Each cell that a virus reaches has two binary variables, infected and wall, of
which at most one holds. A cell next to a virus or to an infected cell is one
or the other. There are at most k walls, and the infected cells are minimised.
The times of HiGHS and CP-SAT leave out building the model.
"""

import json
import math
import os
import subprocess
import time
from dataclasses import dataclass

import labs
from labs import Cell, Lab


@dataclass
class Outcome:
    safe: int | None  # None if no walls were found
    bound: int
    seconds: float

    @property
    def proven(self) -> bool:
        return self.safe == self.bound


def count_safe(lab: Lab, k: int, walls: list[Cell]) -> int:
    """Replay a solver's walls, so that no solver is taken at its word."""
    if len(walls) > k or any(lab[r][c] != labs.EMPTY for r, c in walls):
        raise ValueError(f"these walls cannot be placed: {walls}")
    return len(labs.cells(lab, labs.EMPTY)) - k - len(labs.infected(lab, walls))


def gridojo(program: str, lab: Lab, k: int, limit: float) -> Outcome:
    """Time the whole command, from its start to its exit."""
    command = [program, "solve", "lab", "--json", f"--walls={k}", f"--time-limit={limit}"]
    text = labs.as_text(lab)
    start = time.perf_counter()
    run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
    seconds = time.perf_counter() - start
    if run.returncode not in (0, 3):
        raise RuntimeError(run.stderr)
    result = json.loads(run.stdout)
    safe = count_safe(lab, k, [(r, c) for r, c in result["walls"]])
    if safe != result["answer"]:
        raise ValueError(f"the walls keep {safe} cells safe, not {result['answer']}")
    return Outcome(safe, result["bound"], seconds)


class Model:
    """The cells that a virus reaches, numbered from 0."""

    def __init__(self, lab: Lab, k: int) -> None:
        self.lab, self.k = lab, k
        self.cells = labs.infected(lab)
        number = {cell: i for i, cell in enumerate(self.cells)}
        near = [list(labs.around(lab, cell)) for cell in self.cells]
        self.arcs = [(i, number[to]) for i, tos in enumerate(near) for to in tos if to in number]
        self.ring = {i for i, tos in enumerate(near) for r, c in tos if lab[r][c] == labs.VIRUS}

    def outcome(self, walls: list[int] | None, least_infected: float, seconds: float) -> Outcome:
        empty = len(labs.cells(self.lab, labs.EMPTY))
        bound = empty - self.k - math.ceil(max(0, least_infected) - 1e-6)
        if walls is None:
            return Outcome(None, bound, seconds)
        return Outcome(count_safe(self.lab, self.k, [self.cells[i] for i in walls]), bound, seconds)


def highs(lab: Lab, k: int, limit: float) -> Outcome:
    # Each solver is imported only when used, since loading takes a while.
    from scipy.optimize import Bounds, LinearConstraint, milp
    from scipy.sparse import coo_array

    m = Model(lab, k)
    n = len(m.cells)  # variable i is "infected" and n + i is "wall"
    rows = [({j: 1, n + j: 1, i: -1}, 0, math.inf) for i, j in m.arcs]
    rows += [({i: 1, n + i: 1}, int(i in m.ring), 1) for i in range(n)]
    rows.append(({n + i: 1 for i in range(n)}, 0, k))
    terms, lower, upper = zip(*rows, strict=True)
    entries = [(v, r, c) for r, row in enumerate(terms) for c, v in row.items()]
    values, at_rows, at_columns = zip(*entries, strict=True)
    constraints = LinearConstraint(coo_array((values, (at_rows, at_columns))), lower, upper)

    start = time.perf_counter()
    result = milp(
        [1] * n + [0] * n,
        constraints=constraints,
        integrality=1,
        bounds=Bounds(0, 1),
        options={"time_limit": limit, "mip_rel_gap": 0},
    )
    seconds = time.perf_counter() - start
    walls = None if result.x is None else [i for i in range(n) if result.x[n + i] > 0.5]
    return m.outcome(walls, result.mip_dual_bound or 0, seconds)


def cp_sat(lab: Lab, k: int, limit: float) -> Outcome:
    from ortools.sat.python import cp_model

    m = Model(lab, k)
    model = cp_model.CpModel()
    infected = [model.NewBoolVar("") for _ in m.cells]
    wall = [model.NewBoolVar("") for _ in m.cells]
    for i, j in m.arcs:
        model.AddBoolOr([infected[i].Not(), infected[j], wall[j]])
    for i, pair in enumerate(zip(infected, wall, strict=True)):
        model.AddLinearConstraint(sum(pair), int(i in m.ring), 1)
    model.Add(sum(wall) <= k)
    model.Minimize(sum(infected))

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = limit
    # Each worker runs another strategy, so use eight even on fewer cores.
    solver.parameters.num_search_workers = max(8, os.cpu_count() or 1)
    start = time.perf_counter()
    found = solver.Solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    seconds = time.perf_counter() - start
    walls = [i for i, w in enumerate(wall) if solver.Value(w)] if found else None
    return m.outcome(walls, solver.BestObjectiveBound(), seconds)

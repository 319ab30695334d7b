"""The labs of the benchmark: three files, and families built from a seed."""

import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

EMPTY, WALL, VIRUS = 0, 1, 2

Lab = list[list[int]]
Cell = tuple[int, int]


def load(name: str) -> Lab:
    """Return a file of labs/, such as lab30, or FAMILY-SIDE-VIRUSES."""
    if "-" not in name:
        text = (Path(__file__).parent / "labs" / f"{name}.txt").read_text()
        return [[int(v) for v in line.split()] for line in text.splitlines()[1:]]
    family, side, viruses = name.split("-")
    rng = random.Random(name)
    lab = FAMILIES[family](rng, int(side))
    for r, c in rng.sample(cells(lab, EMPTY), int(viruses)):
        lab[r][c] = VIRUS
    return lab


def as_text(lab: Lab) -> str:
    rows = (" ".join(map(str, row)) for row in lab)
    return f"{len(lab)} {len(lab[0])}\n" + "\n".join(rows) + "\n"


def cells(lab: Lab, value: int) -> list[Cell]:
    return [(r, c) for r, row in enumerate(lab) for c, v in enumerate(row) if v == value]


def around(lab: Lab, cell: Cell, step: int = 1) -> Iterator[Cell]:
    r, c = cell
    for y, x in ((r - step, c), (r, c - step), (r, c + step), (r + step, c)):
        if 0 <= y < len(lab) and 0 <= x < len(lab[0]):
            yield y, x


def infected(lab: Lab, walls: Iterable[Cell] = ()) -> list[Cell]:
    """Return the empty cells that the virus reaches in spite of walls."""
    reached = cells(lab, VIRUS)
    viruses, closed = len(reached), set(walls)
    for cell in reached:
        for r, c in around(lab, cell):
            if lab[r][c] == EMPTY and (r, c) not in closed:
                closed.add((r, c))
                reached.append((r, c))
    return reached[viruses:]


def scatter(share: float) -> Callable[[random.Random, int], Lab]:
    def build(rng: random.Random, side: int) -> Lab:
        return [[int(rng.random() < share) for _ in range(side)] for _ in range(side)]

    return build


def rooms(rng: random.Random, side: int) -> Lab:
    """Rooms of 9 by 9 cells, with a door in most of their sides."""
    lab = [[int(r % 10 == 9 or c % 10 == 9) for c in range(side)] for r in range(side)]
    for r in range(0, side, 10):
        for c in range(0, side, 10):
            for y, x in ((r + 9, c + rng.randrange(9)), (r + rng.randrange(9), c + 9)):
                if y < side - 1 and x < side - 1 and rng.random() < 7 / 8:
                    lab[y][x] = EMPTY
    return lab


def maze(rng: random.Random, side: int) -> Lab:
    """Corridors that form a tree, with a few loops added."""
    lab = [[WALL] * side for _ in range(side)]
    stack = [((0, 0), (0, 0))]
    while stack:
        (r, c), (y, x) = stack.pop()
        if lab[y][x] == WALL:
            onward = [((y, x), to) for to in around(lab, (y, x), 2)]
            stack += rng.sample(onward, len(onward))
        elif rng.random() >= 1 / 20:
            continue
        lab[y][x] = lab[(r + y) // 2][(c + x) // 2] = EMPTY
    return lab


FAMILIES = {
    "open": scatter(0),
    "sparse": scatter(0.15),
    "random": scatter(0.35),
    "rooms": rooms,
    "maze": maze,
}

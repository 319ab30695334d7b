"""Solves the input on stdin with SciPy or scikit-image.

usage: peers.py scipy|skimage maze|tomato|tomato2d

Prints the answer and the milliseconds that the search took. Reading the text,
building SciPy's graph or scikit-image's MCP, and picking the answer out of the
result are not timed.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array
from skimage import graph

Cells = NDArray[np.int8]
Nodes = NDArray[np.int32]
Answer = Callable[[], int]
Search = Callable[[], Answer]


def read(problem: str) -> Cells:
    shape = [int(side) for side in reversed(sys.stdin.readline().split())]
    if problem == "maze":
        digits = np.frombuffer("".join(sys.stdin.read().split()).encode(), np.int8)
        return (digits - np.int8(ord("0"))).reshape(shape)
    return np.loadtxt(sys.stdin, np.int8).reshape(shape)


def steps(shape: tuple[int, ...]) -> tuple[Nodes, Nodes]:
    """Returns the tail and the head of every step between neighbours."""
    nodes = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    low = [np.delete(nodes, -1, axis).ravel() for axis in range(nodes.ndim)]
    high = [np.delete(nodes, 0, axis).ravel() for axis in range(nodes.ndim)]
    return np.concatenate(low + high), np.concatenate(high + low)


def scipy_maze(cells: Cells) -> Search:
    tail, head = steps(cells.shape)
    weights = cells.ravel()[head].astype(float)  # stored zeros are edges
    edges = csr_array((weights, (tail, head)), (cells.size, cells.size))

    def search() -> Answer:
        costs = csgraph.dijkstra(edges, indices=0, min_only=True)
        return lambda: int(costs[-1])

    return search


def scipy_tomato(cells: Cells) -> Search:
    """Searches from an extra node with an edge to each source."""
    flat, root = cells.ravel(), cells.size
    tail, head = steps(cells.shape)
    keep = (flat[tail] >= 0) & (flat[head] == 0)
    sources = np.flatnonzero(flat == 1).astype(np.int32)
    tail = np.concatenate([tail[keep], np.full_like(sources, root)])
    head = np.concatenate([head[keep], sources])
    edges = csr_array((np.ones(tail.size), (tail, head)), (root + 1, root + 1))
    tomatoes = np.count_nonzero(flat >= 0)

    def search() -> Answer:
        order, parent = csgraph.breadth_first_order(edges, root)

        def depth() -> int:
            node, days = order[-1], -1
            while node != root:
                node, days = parent[node], days + 1
            return days if order.size > tomatoes else -1

        return depth

    return search


def skimage_maze(cells: Cells) -> Search:
    mcp = graph.MCP(cells.astype(float), fully_connected=False)
    goal = (cells.shape[0] - 1, cells.shape[1] - 1)

    def search() -> Answer:
        costs, _ = mcp.find_costs([(0, 0)], [goal])
        return lambda: int(costs[goal])

    return search


def skimage_tomato(cells: Cells) -> Search:
    mcp = graph.MCP(np.where(cells < 0, -1.0, 1.0), fully_connected=False)
    sources = np.argwhere(cells == 1)

    def search() -> Answer:
        costs, _ = mcp.find_costs(sources)
        # A cost includes the source's own cell, and is infinite out of reach.
        return lambda: int(np.nan_to_num(costs[cells >= 0].max(), posinf=0)) - 1

    return search


def main() -> None:
    peer, problem = sys.argv[1:]
    maze, tomato = {
        "scipy": (scipy_maze, scipy_tomato),
        "skimage": (skimage_maze, skimage_tomato),
    }[peer]
    search = (maze if problem == "maze" else tomato)(read(problem))
    start = time.perf_counter()
    answer = search()
    elapsed = time.perf_counter() - start
    print(answer(), 1000 * elapsed)


if __name__ == "__main__":
    main()

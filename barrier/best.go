package barrier

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// Options adjust [Best]. A nil *Options is the same as the zero value.
type Options struct {
	// Progress, if not nil, is told the best safe count so far and an upper
	// bound on the true answer whenever either improves. It is called on the
	// goroutine that called Best, and the search waits for it.
	Progress func(safe, bound int)
}

// A Result is a choice of walls and what is known about it.
type Result struct {
	Safe    int          // the cells that stay empty with Walls added
	Walls   []grid.Point // exactly k distinct empty cells, in reading order
	Optimal bool         // whether it is proven that no walls do better
	Bound   int          // no walls keep more cells safe; equals Safe if Optimal
}

// Best returns the k new walls that keep the most cells of lab safe. The lab may
// have up to [MaxCells] cells, of which at least k must be empty. Best does not
// change it.
//
// The problem is hard in general, so give ctx a deadline unless the lab or k is
// small. If ctx ends before the proof, Best returns the best walls so far with a
// true upper bound, and a nil error. A search that ends in a proof gives the same
// result on every run.
//
// For a fixed k the time grows a little faster than the number of cells, and
// each further wall multiplies it by about 1.5 to 2. A second method, on a second
// goroutine, often settles labs with many viruses and hundreds of walls. Memory
// stays under 500 MB.
func Best(ctx context.Context, lab *grid.Grid[Cell], k int, opts *Options) (Result, error) {
	return solve(ctx, lab, k, opts, searchPocketsAndWindows, searchPrices)
}

// solve is Best with a choice of searches, so that tests can run each alone.
func solve(ctx context.Context, lab *grid.Grid[Cell], k int, opts *Options, first, second search) (Result, error) {
	empty, err := countEmpty(lab)
	if err != nil {
		return Result{}, err
	}
	if len(lab.Cells) > MaxCells {
		return Result{}, fmt.Errorf("%w %v: more than %d cells", grid.ErrSize, lab.Size, MaxCells)
	}
	if k < 0 || k > empty {
		return Result{}, fmt.Errorf("%w: %d walls for %d empty cells", ErrWalls, k, empty)
	}
	g := newGraph(lab)
	safe := func(gain int) int { return empty - k - (g.total - gain) }
	report := func(gain, bound int) {
		if opts != nil && opts.Progress != nil {
			opts.Progress(safe(gain), safe(bound))
		}
	}

	bound := g.total
	var cells []int32
	if k >= g.ring {
		cells = sealIn(lab, g, k)
		report(bound, bound)
	} else {
		var best plan
		best, bound = race(ctx, g, k, first, second, report)
		for _, v := range best.walls {
			cells = append(cells, g.nodes[v].cell)
		}
	}

	slices.Sort(cells)
	walls := make([]grid.Point, k)
	for i, cell := range cells {
		walls[i] = lab.Size.Point(int(cell))
	}
	// The gain of a plan that is not best can understate it, so count afresh.
	_, kept, err := Flood(lab, walls)
	return Result{Safe: kept, Walls: walls, Optimal: kept == safe(bound), Bound: safe(bound)}, err
}

// sealIn returns k empty cells that include all those next to a virus.
func sealIn(lab *grid.Grid[Cell], g *graph, k int) []int32 {
	cells := make([]int32, 0, k)
	board := slices.Clone(lab.Cells)
	for _, n := range g.nodes {
		if n.ring {
			cells = append(cells, n.cell)
			board[n.cell] = Wall
		}
	}
	for i := 0; len(cells) < k; i++ {
		if board[i] == Empty {
			cells = append(cells, int32(i))
		}
	}
	return cells
}

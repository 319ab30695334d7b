package barrier

import (
	"context"
	"fmt"

	"github.com/gridojo/gridojo/grid"
)

// Options adjust [Best]. A nil *Options is the same as the zero value.
type Options struct {
	// Progress, if not nil, is told the best safe count so far and an upper
	// bound on the true answer whenever either improves. Calls never overlap,
	// and the search waits for them.
	Progress func(safe, bound int)
}

// A Result is a choice of walls and what is known about it.
type Result struct {
	Safe    int          // the cells that stay empty with Walls added
	Walls   []grid.Point // exactly k distinct empty cells, in reading order
	Optimal bool         // whether it is proven that no walls do better
	Bound   int          // no walls keep more cells safe; equals Safe if Optimal
}

// Best returns the k new walls that keep the most cells of lab safe.
//
// If ctx ends first, Best returns the best walls so far with a true upper
// bound, and a nil error.
func Best(ctx context.Context, lab *grid.Grid[Cell], k int, opts *Options) (Result, error) {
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
	best := Result{Safe: -1, Optimal: true, Bound: empty - k}
	var try func(walls []grid.Point, from int)
	try = func(walls []grid.Point, from int) {
		if len(walls) == k {
			if _, safe, _ := Flood(lab, walls); safe > best.Safe {
				best.Safe, best.Walls = safe, append([]grid.Point{}, walls...)
			}
			best.Optimal = ctx.Err() == nil
			return
		}
		for i := from; i < len(lab.Cells) && best.Optimal; i++ {
			if lab.Cells[i] == Empty {
				try(append(walls, lab.Size.Point(i)), i+1)
			}
		}
	}
	try(nil, 0)
	if best.Optimal {
		best.Bound = best.Safe
	}
	if opts != nil && opts.Progress != nil {
		opts.Progress(best.Safe, best.Bound)
	}
	return best, nil
}

// Package breach finds the route through a grid that breaks the fewest walls.
//
// A route moves between cells that share a face. Its cost is the number of
// walls on it, both ends included.
package breach

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// Options adjusts a search. A nil *Options gives the defaults.
type Options struct {
	// Progress, if not nil, is called now and then with a cost that the
	// search has reached.
	Progress func(cost int)
}

// A Path is a route and the walls on it, both in order from start to goal.
type Path struct {
	Cells, Broken []grid.Point
}

// ErrOutside is wrapped by the error for a start or goal outside the grid.
var ErrOutside = errors.New("breach: point outside the grid")

// Cost returns the fewest walls on any route from start to goal.
func Cost(ctx context.Context, walls *grid.Bits, start, goal grid.Point, opts *Options) (int, error) {
	path, err := Route(ctx, walls, start, goal, opts)
	return len(path.Broken), err
}

// Route returns a route from start to goal that breaks the fewest walls.
func Route(ctx context.Context, walls *grid.Bits, start, goal grid.Point, opts *Options) (Path, error) {
	if err := check(walls, start, goal); err != nil {
		return Path{}, err
	}
	from := grid.New[grid.Point](walls.Size)
	if err := search(ctx, walls, goal, opts, func(p, q grid.Point, _ int) { from.Set(q, p) }); err != nil {
		return Path{}, err
	}
	var path Path
	for p := start; ; p = from.At(p) {
		path.Cells = append(path.Cells, p)
		if walls.At(p) {
			path.Broken = append(path.Broken, p)
		}
		if p == goal {
			return path, nil
		}
	}
}

// Costs returns the cost from start to every cell.
func Costs(ctx context.Context, walls *grid.Bits, start grid.Point, opts *Options) (*grid.Grid[int32], error) {
	if err := check(walls, start); err != nil {
		return nil, err
	}
	costs := grid.New[int32](walls.Size)
	if err := search(ctx, walls, start, opts, func(_, q grid.Point, cost int) { costs.Set(q, int32(cost)) }); err != nil {
		return nil, err
	}
	return costs, nil
}

func check(walls *grid.Bits, points ...grid.Point) error {
	if err := walls.Check(); err != nil {
		return err
	}
	if i := slices.IndexFunc(points, func(p grid.Point) bool { return !walls.Size.Contains(p) }); i >= 0 {
		return fmt.Errorf("%w: %v in %v", ErrOutside, points[i], walls.Size)
	}
	return nil
}

// search calls visit for each cell q with the cell p that it is entered from.
func search(ctx context.Context, walls *grid.Bits, start grid.Point, opts *Options, visit func(p, q grid.Point, cost int)) error {
	seen := grid.NewBits(walls.Size)
	var now, next []grid.Point
	cost := 0
	enter := func(p, q grid.Point) {
		seen.Set(q, true)
		if walls.At(q) {
			visit(p, q, cost+1)
			next = append(next, q)
		} else {
			visit(p, q, cost)
			now = append(now, q)
		}
	}
	for enter(start, start); len(now)+len(next) > 0; cost++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if opts != nil && opts.Progress != nil {
			opts.Progress(cost)
		}
		for len(now) > 0 {
			p := now[len(now)-1]
			now = now[:len(now)-1]
			for q := range walls.Size.Neighbors(p) {
				if !seen.At(q) {
					enter(p, q)
				}
			}
		}
		now, next = next, now
	}
	return nil
}

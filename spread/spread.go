// Package spread runs a breadth-first search from many sources at once.
//
// The sources are reached on day 0, whether or not they are open. On each
// later day, every open cell that shares a face with a reached cell is reached.
package spread

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// Options adjusts a spread. A nil *Options gives the defaults.
type Options struct {
	// Progress, if not nil, is called now and then with the current day.
	Progress func(day int)
}

// A Result is how a spread ended.
type Result struct {
	Days      int // the last day on which a cell was reached, or 0
	Unreached int // the number of open cells that were never reached
}

// A History is a spread, day by day.
type History struct {
	Result
	Counts []int      // the number of cells first reached on each day from 0 to Days
	Missed *grid.Bits // the open cells that were never reached
}

// Never is the day of a cell that is not reached.
const Never = -1

// Run spreads from sources through open until nothing changes.
func Run(ctx context.Context, open, sources *grid.Bits, opts *Options) (Result, error) {
	h, err := Trace(ctx, open, sources, opts)
	return h.Result, err
}

// Trace is like [Run], but also tells how many cells each day reached and
// which were never reached.
func Trace(ctx context.Context, open, sources *grid.Bits, opts *Options) (History, error) {
	if err := check(open, sources); err != nil {
		return History{}, err
	}
	return search(ctx, open, sources, opts, func(grid.Point, int) {})
}

// Field returns the day on which each cell is reached, or [Never].
func Field(ctx context.Context, open, sources *grid.Bits, opts *Options) (*grid.Grid[int32], error) {
	if err := check(open, sources); err != nil {
		return nil, err
	}
	days := grid.New[int32](open.Size)
	for i := range days.Cells {
		days.Cells[i] = Never
	}
	if _, err := search(ctx, open, sources, opts, func(p grid.Point, day int) { days.Set(p, int32(day)) }); err != nil {
		return nil, err
	}
	return days, nil
}

func check(open, sources *grid.Bits) error {
	if err := open.Check(); err != nil {
		return err
	}
	if err := sources.Check(); err != nil {
		return err
	}
	if open.Size != sources.Size {
		return fmt.Errorf("%w: sources are %v, open cells %v", grid.ErrSize, sources.Size, open.Size)
	}
	return nil
}

func search(ctx context.Context, open, sources *grid.Bits, opts *Options, visit func(p grid.Point, day int)) (History, error) {
	left := grid.NewBits(open.Size)
	for i, w := range open.Words {
		left.Words[i] = w &^ sources.Words[i]
	}
	h := History{Missed: left}
	now := slices.Collect(sources.Points())
	var next []grid.Point
	for {
		if err := ctx.Err(); err != nil {
			return History{}, err
		}
		if opts != nil && opts.Progress != nil {
			opts.Progress(h.Days)
		}
		h.Counts = append(h.Counts, len(now))
		for _, p := range now {
			visit(p, h.Days)
			for q := range open.Size.Neighbors(p) {
				if left.At(q) {
					left.Set(q, false)
					next = append(next, q)
				}
			}
		}
		if len(next) == 0 {
			h.Unreached = left.Count()
			return h, nil
		}
		h.Days++
		now, next = next, now[:0]
	}
}

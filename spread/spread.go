// Package spread runs a breadth-first search from many sources at once.
//
// The sources are reached on day 0, whether or not they are open. On each
// later day, every open cell that shares a face with a reached cell is reached.
//
// Every function takes time in proportion to the number of cells, and leaves
// its arguments unchanged. Wide fronts move 512 cells at a time, on several
// cores. The working memory is three bits a cell, and up to three bytes on
// grids that are only a few cells thick.
package spread

import (
	"context"
	"fmt"
	"math"

	"github.com/gridojo/gridojo/grid"
)

// Options adjusts a spread. A nil *Options gives the defaults.
type Options struct {
	// Progress, if not nil, is called now and then with the current day,
	// on the caller's goroutine.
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
	s, err := newSearch(ctx, open, sources)
	if err != nil {
		return Result{}, err
	}
	if err := s.run(ctx, usualPace, opts); err != nil {
		return Result{}, err
	}
	return Result{s.day, s.unreached()}, nil
}

// Trace is like [Run], but also tells how many cells each day reached and
// which were never reached.
func Trace(ctx context.Context, open, sources *grid.Bits, opts *Options) (History, error) {
	s, err := newSearch(ctx, open, sources)
	if err != nil {
		return History{}, err
	}
	var counts []int
	s.watch = func() { counts = append(counts, s.count()) }
	if err := s.run(ctx, usualPace, opts); err != nil {
		return History{}, err
	}
	return History{Result{s.day, s.unreached()}, counts, s.missed(open.Size)}, nil
}

// Field returns the day on which each cell is reached, or [Never]. The grid
// may have at most [math.MaxInt32] cells.
func Field(ctx context.Context, open, sources *grid.Bits, opts *Options) (*grid.Grid[int32], error) {
	if open != nil && open.Size.Len() > math.MaxInt32 {
		return nil, fmt.Errorf("%w: %v is too large for a field of days", grid.ErrSize, open.Size)
	}
	s, err := newSearch(ctx, open, sources)
	if err != nil {
		return nil, err
	}
	days := grid.New[int32](open.Size)
	for i := range days.Cells {
		days.Cells[i] = Never
	}
	s.watch = func() {
		s.eachSpot(func(spot int) { days.Cells[s.index(spot)] = int32(s.day) })
	}
	if err := s.run(ctx, usualPace, opts); err != nil {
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

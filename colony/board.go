package colony

import (
	"context"
	"fmt"

	"github.com/gridojo/gridojo/grid"
)

// A Cell is what a square holds. The zero Cell is an empty square.
type Cell struct {
	Born     int32 // the hour of birth; 0 for the first cells
	Vitality uint8
	State    State
}

// A Board is a dish after some hours.
type Board struct {
	Cells  *grid.Grid[Cell]
	Origin grid.Point // where the top left square of the first dish lies
}

// Grow returns the board that dish becomes after the given hours.
//
// The board is the dish with a margin on each side that its fastest cell
// could cross: hours/(X+1) squares, for the lowest vitality X. Time and memory
// are linear in the area of the board. If that exceeds [MaxBoard], the error
// wraps [ErrTooLarge].
func Grow(ctx context.Context, dish *grid.Grid[uint8], hours int, opts *Options) (*Board, error) {
	var c culture
	if err := c.start(ctx, dish, hours, opts); err != nil {
		return nil, err
	}
	margin := c.reach(0)
	rows, cols := int64(dish.Size.Rows)+2*int64(margin), int64(dish.Size.Cols)+2*int64(margin)
	if rows > MaxBoard/cols {
		return nil, fmt.Errorf("%w: a board of %d×%d squares", ErrTooLarge, rows, cols)
	}
	b := &Board{grid.New[Cell](grid.Rect(int(rows), int(cols))), grid.Pt(margin, margin)}
	c.observe = func(v, hour int) {
		cell := Cell{int32(hour), uint8(v), stateAt(v, hours-hour)}
		for _, p := range c.fronts[v] {
			c.box.each(p, func(at grid.Point) { b.Cells.Set(at.Add(b.Origin), cell) })
		}
	}
	// With this margin nothing comes near the rim, so every birth is observed.
	if err := c.seed(margin); err != nil {
		return nil, err
	}
	if err := c.run(); err != nil {
		return nil, err
	}
	return b, nil
}

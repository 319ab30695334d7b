// Package colony grows competing cells on a dish without edges.
package colony

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridojo/gridojo/grid"
)

// MaxVitality is the highest vitality of a cell.
const MaxVitality = 10

// ErrRange is wrapped by the errors that report a vitality or a number of
// hours out of range.
var ErrRange = errors.New("colony: out of range")

// A State is the stage of life of the cell on a square.
type State uint8

const (
	Empty State = iota
	Dormant
	Active
	Dead
)

// A Census is the number of cells in each state.
type Census struct {
	Dormant, Active, Dead int64
}

// Alive returns the number of cells that are dormant or active.
func (c Census) Alive() int64 { return c.Dormant + c.Active }

// Options adjust a run. A nil *Options gives the defaults.
type Options struct {
	// Progress, if not nil, is called now and then with the hour reached.
	Progress func(hour int)
}

// A Cell is what a square holds. The zero Cell is an empty square.
type Cell struct {
	Born     int32 // the hour of birth; 0 for the first cells
	Vitality uint8
	State    State
}

// A Board is the dish after some hours.
type Board struct {
	Cells  *grid.Grid[Cell]
	Origin grid.Point // where the top left square of the first dish lies
}

// Count returns the census of dish after the given hours.
func Count(ctx context.Context, dish *grid.Grid[uint8], hours int, opts *Options) (Census, error) {
	board, err := Grow(ctx, dish, hours, opts)
	if err != nil {
		return Census{}, err
	}
	var n [4]int64
	for _, cell := range board.Cells.Cells {
		n[cell.State]++
	}
	return Census{n[Dormant], n[Active], n[Dead]}, nil
}

// Grow returns the board that dish becomes after the given hours.
func Grow(ctx context.Context, dish *grid.Grid[uint8], hours int, opts *Options) (*Board, error) {
	if err := dish.Check(); err != nil {
		return nil, err
	}
	if hours < 0 || hours > 20000 {
		return nil, fmt.Errorf("%w: %d hours", ErrRange, hours)
	}
	margin := hours / 2
	b := &Board{grid.New[Cell](grid.Rect(dish.Size.Rows+2*margin, dish.Size.Cols+2*margin)), grid.Pt(margin, margin)}
	var due [MaxVitality + 1][]grid.Point
	place := func(p grid.Point, v uint8, hour int) {
		state := Dormant + State(min((hours-hour)/int(v), 2))
		b.Cells.Set(p, Cell{int32(hour), v, state})
		due[v] = append(due[v], p)
	}
	for p := range dish.Size.Points() {
		if v := dish.At(p); v > MaxVitality {
			return nil, fmt.Errorf("%w: vitality %d at %v", ErrRange, v, p)
		} else if v > 0 {
			place(p.Add(b.Origin), v, 0)
		}
	}
	for hour := 1; hour <= hours; hour++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for v := MaxVitality; v > 0; v-- {
			if hour%(v+1) != 0 {
				continue
			}
			parents := due[v]
			due[v] = nil
			for _, p := range parents {
				for q := range b.Cells.Size.Neighbors(p) {
					if b.Cells.At(q).State == Empty {
						place(q, uint8(v), hour)
					}
				}
			}
		}
	}
	return b, nil
}

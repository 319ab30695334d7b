// Package sand follows a tornado that spirals out from the centre of a square
// field and scatters the sand in its way.
package sand

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/gridojo/gridojo/grid"
)

// A Loss is the sand that left the field over each side. Sand that lands
// beyond a corner counts for Top or Bottom.
type Loss struct {
	Left, Right, Top, Bottom int64
}

// Total returns the sand lost over all four sides.
func (l Loss) Total() int64 { return l.Left + l.Right + l.Top + l.Bottom }

// ErrAmount is wrapped by the errors that report an amount out of range.
var ErrAmount = errors.New("sand: amount out of range")

// Sweep runs the tornado over field, which becomes the final board.
func Sweep(ctx context.Context, field *grid.Grid[int32]) (Loss, error) {
	if err := field.Check(); err != nil {
		return Loss{}, err
	}
	n := field.Size.Rows
	if field.Size != grid.Rect(n, n) || n%2 == 0 {
		return Loss{}, fmt.Errorf("%w: %v is not a square with an odd side", grid.ErrSize, field.Size)
	}
	for _, v := range field.Cells {
		if v < 0 {
			return Loss{}, ErrAmount
		}
	}
	var loss Loss
	var err error
	r, c, dr, dc := n/2, n/2, 0, -1
	drop := func(ahead, side int, v int64) {
		switch r, c := r+ahead*dr+side*dc, c+ahead*dc+side*dr; {
		case r < 0:
			loss.Top += v
		case r >= n:
			loss.Bottom += v
		case c < 0:
			loss.Left += v
		case c >= n:
			loss.Right += v
		case int64(field.Cells[r*n+c])+v > math.MaxInt32:
			err = ErrAmount
		default:
			field.Cells[r*n+c] += int32(v)
		}
	}
	for leg := 0; leg < 2*n-1 && err == nil; leg++ {
		err = ctx.Err()
		for range min(leg/2+1, n-1) {
			r, c = r+dr, c+dc
			v := int64(field.Cells[r*n+c])
			field.Cells[r*n+c] = 0
			for _, side := range [...]int{-1, 1} {
				drop(-1, side, v/100)
				drop(0, 2*side, v/50)
				drop(0, side, v*7/100)
				drop(1, side, v/10)
			}
			drop(2, 0, v/20)
			drop(1, 0, v-v/20-2*(v/100+v/50+v*7/100+v/10))
		}
		dr, dc = -dc, dr
	}
	return loss, err
}

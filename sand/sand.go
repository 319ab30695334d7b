// Package sand follows a tornado that spirals out from the centre of a square
// field and scatters the sand in its way.
//
// The tornado goes left, down, right and up, in legs of 1, 1, 2, 2, 3, 3, …
// squares, and ends at the top left. On a step from x to y it scatters all the
// sand of y. For a step to the left:
//
//	.    .    2%   .    .
//	.   10%   7%   1%   .
//	5%   a    y    x    .
//	.   10%   7%   1%   .
//	.    .    2%   .    .
//
// Each share is rounded down, and a gets the rest. The side of a field is odd,
// and no amount is negative. Sand at the centre is never scattered.
package sand

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/gridojo/gridojo/grid"
)

// MaxSide is the longest side of a field. Such a field holds less than 2⁶¹
// grains, and no step makes any, so no sum can overflow.
const MaxSide = 1<<15 - 1

// ErrAmount is wrapped by the errors that report a negative amount, or a heap
// too large for its square.
var ErrAmount = errors.New("sand: amount out of range")

// An Amount is the sand on a square. The narrow type halves a field's memory.
type Amount interface {
	uint16 | int32
}

// A Loss is the sand that left the field over each side. Sand that lands
// beyond a corner counts for Top or Bottom.
type Loss struct {
	Left, Right, Top, Bottom int64
}

// Total returns the sand lost over all four sides.
func (l Loss) Total() int64 { return l.Left + l.Right + l.Top + l.Bottom }

// Lost returns the sand that the tornado throws off field. It only reads the
// field, and is faster than [Sweep].
//
// For a side of n it takes O(n²) time and O(n) memory. On a large field a
// second goroutine reads ahead.
func Lost[T Amount](ctx context.Context, field *grid.Grid[T]) (Loss, error) {
	if err := check(field); err != nil {
		return Loss{}, err
	}
	return blow(ctx, field, nil)
}

// Sweep is like [Lost], but also turns field into the final board. If a square
// would hold more than an int32 does, the error wraps [ErrAmount]. After an
// error the field may be partly swept.
func Sweep(ctx context.Context, field *grid.Grid[int32]) (Loss, error) {
	if err := check(field); err != nil {
		return Loss{}, err
	}
	return blow(ctx, field, &board{cells: field.Cells, n: field.Size.Cols})
}

func check[T Amount](field *grid.Grid[T]) error {
	if err := field.Check(); err != nil {
		return err
	}
	if n := field.Size.Rows; field.Size != grid.Rect(n, n) || n%2 == 0 || n > MaxSide {
		return fmt.Errorf("%w: %v is not a square with an odd side up to %d", grid.ErrSize, field.Size, MaxSide)
	}
	for i, v := range field.Cells {
		if ^T(0) > 0 { // an unsigned type needs no look
			break
		}
		if v < 0 {
			return fmt.Errorf("%w: %d at %v", ErrAmount, v, field.Size.Point(i))
		}
	}
	return nil
}

// A board collects the sand that falls behind the tornado and stays there.
type board struct {
	cells []int32
	n     int
	bits  uint64 // the union of the bits of all heaps, to tell if one was too large
}

func (b *board) add(i int, amount uint64) {
	amount += uint64(uint32(b.cells[i]))
	b.cells[i] = int32(amount)
	b.bits |= amount
}

// settle empties the squares of a leg, and adds the inner shares of the amounts
// lifted from the first of them.
func (b *board) settle(l leg, lifted []uint64) {
	ahead, in := l.ahead().offset(b.n), -l.out().offset(b.n)
	at := l.at(l.first, 0).index(b.n)
	for i := range l.len() {
		b.cells[at+i*ahead] = 0
	}
	if len(lifted) == 0 {
		return
	}
	var behind, beside uint64
	for _, v := range lifted {
		s := split(v)
		b.add(at+in-ahead, behind+s.p1)
		b.add(at+2*in, s.p2)
		behind, beside = beside+s.p7, s.p10
		at += ahead
	}
	b.add(at+in-ahead, behind)
	b.add(at+in, beside)
}

func (b *board) err() error {
	if b.bits > math.MaxInt32 {
		return fmt.Errorf("%w: a heap exceeds %d", ErrAmount, math.MaxInt32)
	}
	return nil
}

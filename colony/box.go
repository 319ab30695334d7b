package colony

import (
	"fmt"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/pages"
)

// A square is a place in a box, as the index of its bit.
type square uint32

// A side is one of the four sides of a box.
type side int

const (
	top side = iota
	bottom
	left
	right
	sides
)

// outward returns the step that leads out of a box through s.
func (s side) outward() grid.Point {
	return [sides]grid.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[s]
}

// A box is the rectangle that is simulated, with a bit for each square that
// says whether it is taken. A fence of set bits keeps the cells in. One column
// of it serves both ends of a row, as the rows follow one another:
//
//	# # # # # # # #      #  fence
//	# r r r r r r r      r  rim, the outermost squares of the box
//	# r . . . . . r
//	# r r r r r r r
//	# # # # # # # #
//
// Rows are whole bytes, so that a box is cheap to copy into a wider one.
type box struct {
	taken  []byte
	rows   int        // without the fence
	stride square     // from one row to the next
	corner grid.Point // of the first bit, counted from the dish's top left
}

// newBox returns an empty box of at least rows×cols squares.
func newBox(corner grid.Point, rows, cols int64) (box, error) {
	stride := cols&^7 + 8
	if rows+2 > (MaxSquares-1)/stride {
		return box{}, fmt.Errorf("%w: %d×%d squares to simulate", ErrTooLarge, rows, cols)
	}
	return box{pages.Make[byte](int((rows + 2) * stride / 8)), int(rows), square(stride), corner}, nil
}

// widened returns a copy of b with n more lines on one side. For the left and
// the right, n must be a multiple of 8. It leaves b without its fence.
func (b *box) widened(s side, n int) (box, error) {
	corner, rows, cols := b.corner, int64(b.rows), int64(b.stride)-1
	switch s {
	case top:
		corner.Row -= n
	case left:
		corner.Col -= n
	}
	if s == top || s == bottom {
		rows += int64(n)
	} else {
		cols += int64(n)
	}
	wide, err := newBox(corner, rows, cols)
	if err != nil {
		return box{}, err
	}
	b.flipFence()
	from, to := square(0), wide.square(b.corner)
	for range b.rows {
		from, to = from+b.stride, to+wide.stride
		copy(wide.taken[to/8:], b.taken[from/8:][:b.stride/8])
	}
	wide.flipFence()
	return wide, nil
}

// flipFence sets the bits of the fence, or clears them again.
func (b *box) flipFence() {
	width := int(b.stride / 8)
	last := len(b.taken) - width
	for i := range width {
		b.taken[i] ^= 0xff
		b.taken[last+i] ^= 0xff
	}
	for i := width; i < last; i += width {
		b.taken[i] ^= 1
	}
}

func (b *box) square(p grid.Point) square {
	return square(p.Row-b.corner.Row)*b.stride + square(p.Col-b.corner.Col)
}

func (b *box) point(s square) grid.Point {
	return grid.Pt(int(s/b.stride)+b.corner.Row, int(s%b.stride)+b.corner.Col)
}

func (b *box) take(s square) { b.taken[s/8] |= 1 << (s % 8) }

// depths returns how many squares lie between s and each side.
func (b *box) depths(s square) [sides]int {
	row, col := int(s/b.stride), int(s%b.stride)
	return [sides]int{row - 1, b.rows - row, col - 1, int(b.stride) - 1 - col}
}

// nearRim reports whether one of the depths of s is at most depth.
func (b *box) nearRim(s, depth square) bool {
	// A difference below zero wraps around, so one comparison tests both ends.
	row, col := s/b.stride, s%b.stride
	return row-depth-2 >= square(b.rows)-2*depth-2 || col-depth-2 >= b.stride-2*depth-3
}

// breed takes the free squares beside the parents, and appends them to children.
func (b *box) breed(children, parents []square) []square {
	taken, stride := b.taken, b.stride
	try := func(s square) {
		if was := uint32(taken[s/8]); was&(1<<(s%8)) == 0 {
			taken[s/8] = byte(was | 1<<(s%8))
			children = append(children, s)
		}
	}
	for _, s := range parents {
		try(s - stride)
		try(s - 1)
		try(s + 1)
		try(s + stride)
	}
	return children
}

package grid

import (
	"fmt"
	"iter"
	"math/bits"
)

// Bits is a set of cells, stored as one bit for each cell of a grid. The cell
// with index i is bit i%64 of Words[i/64]. Rows are not padded, so a billion
// cells take 125 MB whatever the shape. Bits past the last cell must be zero.
type Bits struct {
	Size  Size
	Words []uint64
}

// NewBits returns an empty set. Like [New], it panics on an impossible size.
func NewBits(size Size) *Bits {
	if err := size.Check(); err != nil {
		panic(err)
	}
	return &Bits{size, make([]uint64, (size.Len()+63)/64)}
}

// Where returns the set of the cells of g that hold v.
func Where[T comparable](g *Grid[T], v T) *Bits {
	b := NewBits(g.Size)
	for i, cell := range g.Cells {
		if cell == v {
			b.Words[i/64] |= 1 << (i % 64)
		}
	}
	return b
}

// Check returns an error if b is nil or its words do not match its size.
func (b *Bits) Check() error {
	if b == nil {
		return fmt.Errorf("%w: nil set", ErrSize)
	}
	if err := b.Size.Check(); err != nil {
		return err
	}
	n := b.Size.Len()
	if len(b.Words) != (n+63)/64 {
		return fmt.Errorf("%w: %d words for %v", ErrSize, len(b.Words), b.Size)
	}
	if n%64 != 0 && b.Words[n/64]>>(n%64) != 0 {
		return fmt.Errorf("%w: bits set past the last cell of %v", ErrSize, b.Size)
	}
	return nil
}

// At reports whether the set holds p, which must lie inside the grid.
func (b *Bits) At(p Point) bool {
	i := b.Size.Index(p)
	return b.Words[i/64]>>(i%64)&1 != 0
}

// Set adds p to the set or removes it. The point must lie inside the grid.
func (b *Bits) Set(p Point, on bool) {
	i := b.Size.Index(p)
	if on {
		b.Words[i/64] |= 1 << (i % 64)
	} else {
		b.Words[i/64] &^= 1 << (i % 64)
	}
}

// Count returns the number of cells in the set.
func (b *Bits) Count() int {
	n := 0
	for _, w := range b.Words {
		n += bits.OnesCount64(w)
	}
	return n
}

// Points yields the cells of the set in the flat order.
func (b *Bits) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i, w := range b.Words {
			for ; w != 0; w &= w - 1 {
				if !yield(b.Size.Point(i*64 + bits.TrailingZeros64(w))) {
					return
				}
			}
		}
	}
}

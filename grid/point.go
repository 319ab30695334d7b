// Package grid provides the rectangles and boxes of cells that the solvers
// work on: [Grid] holds a value for each cell, and [Bits] one bit.
//
// Both are flat: cells follow one another by column, then row, then layer.
// A two-dimensional grid is a box of one layer.
package grid

import (
	"errors"
	"fmt"
	"iter"
	"math"
)

// A Point is the position of a cell, counted from zero at the top left.
type Point struct {
	Layer, Row, Col int
}

// Pt returns the point at row and col of the first layer.
func Pt(row, col int) Point { return Point{Row: row, Col: col} }

// Add returns p moved by d.
func (p Point) Add(d Point) Point {
	return Point{p.Layer + d.Layer, p.Row + d.Row, p.Col + d.Col}
}

// String returns "(row, col)", with the layer first unless it is zero.
func (p Point) String() string {
	if p.Layer != 0 {
		return fmt.Sprintf("(%d, %d, %d)", p.Layer, p.Row, p.Col)
	}
	return fmt.Sprintf("(%d, %d)", p.Row, p.Col)
}

// A Size is the number of cells along each axis.
type Size struct {
	Layers, Rows, Cols int
}

// Rect returns the size of a two-dimensional grid.
func Rect(rows, cols int) Size { return Size{1, rows, cols} }

// Box returns the size of a three-dimensional grid.
func Box(layers, rows, cols int) Size { return Size{layers, rows, cols} }

// MaxCells is the most cells that a Size may hold.
const MaxCells = min(1<<36, math.MaxInt)

// ErrSize is wrapped by the errors that report an impossible size.
var ErrSize = errors.New("grid: invalid size")

// Check returns an error if a side is not positive or s holds more than
// [MaxCells] cells.
func (s Size) Check() error {
	if s.Layers < 1 || s.Rows < 1 || s.Cols < 1 || s.Cols > MaxCells/s.Layers/s.Rows {
		return fmt.Errorf("%w %v", ErrSize, s)
	}
	return nil
}

// Len returns the number of cells.
func (s Size) Len() int { return s.Layers * s.Rows * s.Cols }

// Contains reports whether p lies inside a grid of size s.
func (s Size) Contains(p Point) bool {
	return uint(p.Layer) < uint(s.Layers) && uint(p.Row) < uint(s.Rows) && uint(p.Col) < uint(s.Cols)
}

// Index returns the place of p in the flat order.
func (s Size) Index(p Point) int { return (p.Layer*s.Rows+p.Row)*s.Cols + p.Col }

// Point is the inverse of [Size.Index].
func (s Size) Point(i int) Point {
	row := i / s.Cols
	return Point{row / s.Rows, row % s.Rows, i % s.Cols}
}

// Points yields every point in the flat order.
func (s Size) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for l := range s.Layers {
			for r := range s.Rows {
				for c := range s.Cols {
					if !yield(Point{l, r, c}) {
						return
					}
				}
			}
		}
	}
}

// Neighbors yields the points inside s that share a face with p: to the
// right, left, below and above, then in the next and the previous layer.
func (s Size) Neighbors(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, d := range [...]Point{{Col: 1}, {Col: -1}, {Row: 1}, {Row: -1}, {Layer: 1}, {Layer: -1}} {
			if q := p.Add(d); s.Contains(q) && !yield(q) {
				return
			}
		}
	}
}

// String returns "rows×cols", with the layers first unless there is one.
func (s Size) String() string {
	if s.Layers != 1 {
		return fmt.Sprintf("%d×%d×%d", s.Layers, s.Rows, s.Cols)
	}
	return fmt.Sprintf("%d×%d", s.Rows, s.Cols)
}

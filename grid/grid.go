package grid

import (
	"fmt"
	"slices"
)

// A Grid holds a value for each cell. The value at p is Cells[Size.Index(p)].
type Grid[T any] struct {
	Size  Size
	Cells []T
}

// New returns a grid of zero values. Like make, it panics on an impossible
// size; test a size that comes from outside with [Size.Check].
func New[T any](size Size) *Grid[T] {
	if err := size.Check(); err != nil {
		panic(err)
	}
	return &Grid[T]{size, make([]T, size.Len())}
}

// FromRows returns a two-dimensional grid with a copy of rows, which must all
// have the same length.
func FromRows[T any](rows [][]T) (*Grid[T], error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return nil, fmt.Errorf("%w: no cells", ErrSize)
	}
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("%w: row %d has %d cells, row 0 has %d", ErrSize, i, len(row), len(rows[0]))
		}
	}
	return &Grid[T]{Rect(len(rows), len(rows[0])), slices.Concat(rows...)}, nil
}

// Check returns an error if g is nil or its cells do not match its size.
func (g *Grid[T]) Check() error {
	if g == nil {
		return fmt.Errorf("%w: nil grid", ErrSize)
	}
	if err := g.Size.Check(); err != nil {
		return err
	}
	if len(g.Cells) != g.Size.Len() {
		return fmt.Errorf("%w: %d cells for %v", ErrSize, len(g.Cells), g.Size)
	}
	return nil
}

// At returns the value at p, which must lie inside the grid.
func (g *Grid[T]) At(p Point) T { return g.Cells[g.Size.Index(p)] }

// Set stores v at p, which must lie inside the grid.
func (g *Grid[T]) Set(p Point, v T) { g.Cells[g.Size.Index(p)] = v }

// Row returns one row of a layer. It shares its memory with g.
func (g *Grid[T]) Row(layer, row int) []T {
	i := g.Size.Index(Point{Layer: layer, Row: row})
	return g.Cells[i : i+g.Size.Cols : i+g.Size.Cols]
}

// Clone returns a copy of g that shares no memory with it.
func (g *Grid[T]) Clone() *Grid[T] { return &Grid[T]{g.Size, slices.Clone(g.Cells)} }

// Package barrier places k walls in a lab so that a virus reaches as few cells
// as possible.
//
// A lab is a two-dimensional grid of empty cells, walls and viruses. New walls
// go on empty cells. The virus then floods every empty cell that it can reach
// by steps up, down, left and right; the empty cells that remain are safe.
// [Best] finds the walls that keep the most cells safe, and [Flood] plays out
// any choice of walls.
package barrier

import (
	"errors"
	"fmt"

	"github.com/gridojo/gridojo/grid"
)

// A Cell is what one square of a lab holds.
type Cell uint8

// The values are those of the usual text form of a lab.
const (
	Empty Cell = iota
	Wall
	Virus
)

// MaxCells is the most cells that a lab given to [Best] may have: 1024×1024.
const MaxCells = 1 << 20

// ErrWalls is wrapped by the errors that report walls which cannot be placed.
var ErrWalls = errors.New("barrier: cannot place the walls")

// Flood returns the board that results from adding walls to lab and letting
// the virus spread, and the number of cells that are still empty on it.
// The walls must be distinct empty cells. Flood does not change lab.
//
// It takes time and memory in proportion to the number of cells.
func Flood(lab *grid.Grid[Cell], walls []grid.Point) (board *grid.Grid[Cell], safe int, err error) {
	empty, err := countEmpty(lab)
	if err != nil {
		return nil, 0, err
	}
	board = lab.Clone()
	for _, p := range walls {
		if !board.Size.Contains(p) || board.At(p) != Empty {
			return nil, 0, fmt.Errorf("%w: %v is not an empty cell", ErrWalls, p)
		}
		board.Set(p, Wall)
	}
	safe = empty - len(walls)
	var stack []int
	for i, c := range board.Cells {
		if c == Virus {
			stack = append(stack, i)
		}
	}
	for len(stack) > 0 {
		p := board.Size.Point(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		for q := range board.Size.Neighbors(p) {
			if i := board.Size.Index(q); board.Cells[i] == Empty {
				board.Cells[i] = Virus
				stack = append(stack, i)
				safe--
			}
		}
	}
	return board, safe, nil
}

// countEmpty returns the number of empty cells, or an error if lab is no lab.
func countEmpty(lab *grid.Grid[Cell]) (int, error) {
	if err := lab.Check(); err != nil {
		return 0, err
	}
	if lab.Size.Layers != 1 {
		return 0, fmt.Errorf("%w %v: a lab has one layer", grid.ErrSize, lab.Size)
	}
	empty := 0
	for i, c := range lab.Cells {
		if c > Virus {
			return 0, fmt.Errorf("barrier: cell %v has the unknown value %d", lab.Size.Point(i), c)
		}
		if c == Empty {
			empty++
		}
	}
	return empty, nil
}

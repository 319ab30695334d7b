package problem

import (
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// Serpentine returns a corridor that winds through a whole box with a wall
// between its turns and between its floors. The orientation picks which axis
// it runs along and which it climbs; a flat grid has two, and a box six.
func Serpentine(size grid.Size, orientation int) []grid.Point {
	orders := [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}
	order, sides := orders[orientation%6], [3]int{size.Layers, size.Rows, size.Cols}
	var floor []grid.Point
	for row, cols := 0, sides[order[2]]; row < sides[order[1]]; row++ {
		for col := range cols {
			if row%4 == 2 || row%4 == 1 {
				col = cols - 1 - col
			}
			floor = append(floor, grid.Pt(row, col))
			if row%2 == 1 {
				break
			}
		}
	}
	path := stack(floor, sides[order[0]])
	for i, p := range path {
		var at [3]int
		at[order[0]], at[order[1]], at[order[2]] = p.Layer, p.Row, p.Col
		path[i] = grid.Point{Layer: at[0], Row: at[1], Col: at[2]}
	}
	return path
}

// Spiral returns a corridor that winds from the top left to the centre, and in
// a box out again two floors up.
func Spiral(size grid.Size, clockwise bool) []grid.Point {
	floor := []grid.Point{{}}
	heading := grid.Pt(0, 1)
	across, down := size.Cols-1, size.Rows-1
	if !clockwise {
		across, down = down, across
	}
	// The legs are across, down, across, down-2, across-2, down-4 and so on.
	for leg := 0; ; leg++ {
		length := down - (leg - 1)
		if leg%2 == 0 {
			length = across - max(0, leg-2)
		}
		for range length {
			floor = append(floor, floor[len(floor)-1].Add(heading))
		}
		if leg > 0 && length < 2 {
			break
		}
		heading = grid.Pt(heading.Col, -heading.Row)
	}
	if !clockwise {
		for i, p := range floor {
			floor[i] = grid.Pt(p.Col, p.Row)
		}
	}
	return stack(floor, size.Layers)
}

// stack lays a corridor on every other layer, forwards and backwards in turn,
// with one cell between to join them.
func stack(floor []grid.Point, layers int) []grid.Point {
	var path []grid.Point
	for layer := range layers {
		if layer%2 == 1 {
			slices.Reverse(floor)
			path = append(path, floor[0].Add(grid.Point{Layer: layer}))
			continue
		}
		for _, p := range floor {
			path = append(path, p.Add(grid.Point{Layer: layer}))
		}
	}
	return path
}

// Labyrinth returns the cells of a random maze of long corridors that never
// touch, starting from the top left and ending on the cell farthest from it.
func (d *Draft) Labyrinth() []grid.Point {
	size := d.Grid.Size
	dug := grid.NewBits(size)
	dug.Set(grid.Point{}, true)
	cells, trail := []grid.Point{{}}, []grid.Point{{}}
	farthest, longest := grid.Point{}, 0
	for len(trail) > 0 {
		var ways []grid.Point
		for q := range size.Neighbors(trail[len(trail)-1]) {
			touching := 0
			for r := range size.Neighbors(q) {
				if dug.At(r) {
					touching++
				}
			}
			if !dug.At(q) && touching == 1 {
				ways = append(ways, q)
			}
		}
		if ways == nil {
			trail = trail[:len(trail)-1]
			continue
		}
		q := ways[d.IntN(len(ways))]
		dug.Set(q, true)
		cells, trail = append(cells, q), append(trail, q)
		if len(trail) > longest {
			farthest, longest = q, len(trail)
		}
	}
	return append(cells, farthest)
}

// Mirror flips the grid along the axes that bits 0, 1 and 2 of n pick: the
// columns, the rows and the layers.
func (d *Draft) Mirror(n int) {
	from, far := d.Grid.Clone(), d.Corner(n)
	flip := func(i, far int) int { return max(i-far, far-i) }
	for p := range from.Size.Points() {
		d.Grid.Set(grid.Point{Layer: flip(p.Layer, far.Layer), Row: flip(p.Row, far.Row), Col: flip(p.Col, far.Col)}, from.At(p))
	}
}

// Thin is a Family.Resize that makes sides as short as they may be: the rows,
// the columns, the layers, and then each pair of them.
func Thin(size grid.Size, variant int) grid.Size {
	cut := [6]int{2, 1, 4, 3, 5, 6}[variant%6]
	if cut&1 != 0 {
		size.Cols = 1
	}
	if cut&2 != 0 {
		size.Rows = 1
	}
	if cut&4 != 0 {
		size.Layers = 1
	}
	return size
}

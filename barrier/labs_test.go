package barrier

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridojo/gridojo/grid"
)

// parse reads a lab drawn with '.', '#' and 'V', its rows separated by spaces.
func parse(drawing string) *grid.Grid[Cell] {
	rows := strings.Fields(drawing)
	lab := grid.New[Cell](grid.Rect(len(rows), len(rows[0])))
	for i, c := range strings.Join(rows, "") {
		lab.Cells[i] = Cell(strings.IndexRune(".#V", c))
	}
	return lab
}

// draw is the inverse of parse.
func draw(lab *grid.Grid[Cell]) string {
	var b strings.Builder
	for i, c := range lab.Cells {
		if i%lab.Size.Cols == 0 {
			b.WriteByte('\n')
		}
		b.WriteByte(".#V"[c])
	}
	return b.String()
}

// A family builds the walls of a lab.
type family struct {
	name  string
	build func(rng *rand.Rand, lab *grid.Grid[Cell])
}

var families = []family{
	{"open", func(*rand.Rand, *grid.Grid[Cell]) {}},
	{"sparse", scatter(0.15)},
	{"random", scatter(0.35)},
	{"rooms", rooms},
	{"maze", maze},
	{"pillars", pillars},
	{"nested", nested},
}

func (f family) lab(rng *rand.Rand, rows, cols, viruses int) *grid.Grid[Cell] {
	lab := grid.New[Cell](grid.Rect(rows, cols))
	f.build(rng, lab)
	for _, i := range rng.Perm(len(lab.Cells)) {
		if viruses > 0 && lab.Cells[i] == Empty {
			lab.Cells[i] = Virus
			viruses--
		}
	}
	return lab
}

func scatter(share float64) func(*rand.Rand, *grid.Grid[Cell]) {
	return func(rng *rand.Rand, lab *grid.Grid[Cell]) {
		for i := range lab.Cells {
			if rng.Float64() < share {
				lab.Cells[i] = Wall
			}
		}
	}
}

// rooms builds square rooms with a door in most of their sides.
func rooms(rng *rand.Rand, lab *grid.Grid[Cell]) {
	side := min(10, 3+lab.Size.Cols/10)
	for p := range lab.Size.Points() {
		if p.Row%side == side-1 || p.Col%side == side-1 {
			lab.Set(p, Wall)
		}
	}
	for p := range lab.Size.Points() {
		if p.Row%side != 0 || p.Col%side != 0 {
			continue
		}
		for _, d := range []grid.Point{grid.Pt(side-1, rng.IntN(side-1)), grid.Pt(rng.IntN(side-1), side-1)} {
			if door := p.Add(d); lab.Size.Contains(door) && rng.IntN(8) > 0 {
				lab.Set(door, Empty)
			}
		}
	}
}

// maze builds corridors that form a tree, and then a few loops.
func maze(rng *rand.Rand, lab *grid.Grid[Cell]) {
	for i := range lab.Cells {
		lab.Cells[i] = Wall
	}
	steps := []grid.Point{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}}
	var dig func(p grid.Point)
	dig = func(p grid.Point) {
		lab.Set(p, Empty)
		for _, i := range rng.Perm(len(steps)) {
			door := p.Add(steps[i])
			if next := door.Add(steps[i]); lab.Size.Contains(next) && (lab.At(next) == Wall || rng.IntN(20) == 0) {
				if lab.Set(door, Empty); lab.At(next) == Wall {
					dig(next)
				}
			}
		}
	}
	dig(grid.Point{})
}

// pillars builds crossings, where one wall can serve two pockets.
func pillars(rng *rand.Rand, lab *grid.Grid[Cell]) {
	for p := range lab.Size.Points() {
		if p.Row%2 == 1 && p.Col%2 == 1 || rng.IntN(12) == 0 {
			lab.Set(p, Wall)
		}
	}
}

// nested builds frames with gaps, one inside another.
func nested(rng *rand.Rand, lab *grid.Grid[Cell]) {
	for p := range lab.Size.Points() {
		depth := min(p.Row, p.Col, lab.Size.Rows-1-p.Row, lab.Size.Cols-1-p.Col)
		if depth%2 == 1 && rng.IntN(6) > 0 {
			lab.Set(p, Wall)
		}
	}
}

func familyNamed(name string) family {
	return families[slices.IndexFunc(families, func(f family) bool { return f.name == name })]
}

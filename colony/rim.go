package colony

import (
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// This file applies the rim rule of docs/cells.md. While the rim of the box
// holds one vitality v alone, a square outside is taken by v, and is born
// v+1 hours after the nearest rim square for each step that lies between them.
// The numbers are generations:
//
//	6 5 | 4 3 2 3 4
//	5 4 | 3 2 1 2 3
//	----+-----------
//	4 3 | 2 1 0 1 2   the rim
//	5 4 | 3
//
// So each rim square sends a ray outwards, and each corner fills a quadrant.

// A rimCell is a cell of the leader on the rim.
type rimCell struct {
	row, col   int32
	generation int32 // its hour of birth, divided by leader+1
}

func (r rimCell) point() grid.Point { return grid.Pt(int(r.row), int(r.col)) }

// watchRim looks at a new front. It notes the leader's cells on the rim, and
// the sides whose rim another vitality could take next.
func (c *culture) watchRim(v int) {
	b := &c.box
	edges := [sides]uint64{topRow, topRow << 56, leftCol, rightCol}
	if v != c.leader {
		edges = [sides]uint64{topRow << 8, topRow << 48, leftCol << 1, rightCol >> 1}
	}
	for _, p := range c.fronts[v] {
		row, col := b.place(p.tile)
		if 0 < row && row < b.rows-1 && 0 < col && col < b.cols-1 {
			continue
		}
		var onRim uint64
		for s, outermost := range [sides]bool{row == 0, row == b.rows-1, col == 0, col == b.cols-1} {
			if outermost && p.squares&edges[s] != 0 {
				onRim |= p.squares & edges[s]
				c.crowded[s] = c.crowded[s] || v != c.leader
			}
		}
		if onRim != 0 && v == c.leader {
			b.each(patch{p.tile, onRim}, func(at grid.Point) {
				c.rim = append(c.rim, rimCell{int32(at.Row), int32(at.Col), int32(c.hour / (v + 1))})
			})
		}
	}
}

// widen moves one side of the box outwards, and fills in the cells that the
// leader has grown there so far.
func (c *culture) widen(s side) error {
	c.crowded[s] = false
	// A share of the margin so far makes for few copies and little waste. No
	// vitality but the leader is faster than a square in three hours.
	b, size := &c.box, c.dish.Size
	margin := min(b.depth(grid.Pt(0, 0), s), b.depth(grid.Pt(size.Rows-1, size.Cols-1), s))
	tiles := min(margin/4, (c.hours-c.hour)/3)/8 + 1
	if err := b.widen(s, tiles, c.fronts[:]); err != nil {
		return err
	}
	for _, cell := range c.rim {
		if b.depth(cell.point(), s) == 8*tiles {
			c.castRay(cell, s, 8*tiles)
			if err := c.poll(tiles); err != nil {
				return err
			}
		}
	}
	c.rim = slices.DeleteFunc(c.rim, func(cell rimCell) bool { return b.sidesAt(cell.point()) == 0 })
	return nil
}

// castRay adds the cells that have been born so far on the n squares that
// lead from a cell of the old rim to a side.
func (c *culture) castRay(cell rimCell, s side, n int) {
	b, v, out := &c.box, c.leader, s.outward()
	now := int32(c.hour / (v + 1))
	for ; n > 0 && cell.generation < now; n-- {
		cell = rimCell{cell.row + int32(out.Row), cell.col + int32(out.Col), cell.generation + 1}
		p := b.patchAt(cell.point())
		b.tiles[p.tile].taken |= p.squares
		c.census[stateAt(v, c.hours-int(cell.generation)*(v+1))]++
		if cell.generation == now {
			c.fronts[v] = append(c.fronts[v], p)
		}
		if b.sidesAt(cell.point()) > 0 {
			c.rim = append(c.rim, cell)
		}
	}
}

// beyondRim returns how many cells are born outside the box up to an hour.
func (c *culture) beyondRim(hour int) (cells int64) {
	generations := int64(hour / (c.leader + 1))
	for _, cell := range c.rim {
		n := max(generations-int64(cell.generation), 0)
		cells += n
		if c.box.sidesAt(cell.point()) == 2 {
			cells += n + n*(n-1)/2
		}
	}
	return cells
}

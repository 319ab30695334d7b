package colony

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
	at         square
	generation int32 // its hour of birth, divided by leader+1
}

// watchRim notes the leader's children on the rim, and the sides whose rim
// another vitality's children could take next.
func (c *culture) watchRim(v int, children []square) {
	b := &c.box
	if v == c.leader {
		generation := int32(c.hour / (v + 1))
		for _, s := range children {
			if b.nearRim(s, 0) {
				c.rim = append(c.rim, rimCell{s, generation})
			}
		}
		return
	}
	for _, s := range children {
		if b.nearRim(s, 1) {
			for side, depth := range b.depths(s) {
				c.crowded[side] = c.crowded[side] || depth <= 1
			}
		}
	}
}

// widen moves one side of the box outwards, and fills in the cells that the
// leader has grown there so far.
func (c *culture) widen(s side) error {
	c.crowded[s] = false
	// A share of the margin so far makes for few copies and little waste. No
	// vitality but the leader's is faster than a square in three hours.
	margin := c.box.depths(c.box.square(c.dish.Size.Point(0)))[s]
	switch s {
	case bottom:
		margin -= c.dish.Size.Rows
	case right:
		margin -= c.dish.Size.Cols
	}
	n := min(margin/4, (c.hours-c.hour)/3+1)&^7 + 8

	old := c.box
	var err error
	if c.box, err = old.widened(s, n); err != nil {
		return err
	}
	for _, front := range c.fronts {
		for i, at := range front {
			front[i] = c.box.square(old.point(at))
		}
	}
	rim := c.rim
	c.rim = make([]rimCell, 0, len(rim))
	for _, cell := range rim {
		moved := rimCell{c.box.square(old.point(cell.at)), cell.generation}
		if c.box.nearRim(moved.at, 0) {
			c.rim = append(c.rim, moved)
		}
		if old.depths(cell.at)[s] == 0 {
			c.castRay(moved, s, n)
			if err := c.poll(n); err != nil {
				return err
			}
		}
	}
	return nil
}

// castRay adds the cells that have been born so far on the n squares that
// lead from a cell of the old rim towards a side.
func (c *culture) castRay(cell rimCell, s side, n int) {
	v, out := c.leader, s.outward()
	now, step := int32(c.hour/(v+1)), square(out.Row)*c.box.stride+square(out.Col)
	for ; n > 0 && cell.generation < now; n-- {
		cell = rimCell{cell.at + step, cell.generation + 1}
		c.box.take(cell.at)
		c.census[stateAt(v, c.hours-int(cell.generation)*(v+1))]++
		if cell.generation == now {
			c.fronts[v] = append(c.fronts[v], cell.at)
		}
		if c.box.nearRim(cell.at, 0) {
			c.rim = append(c.rim, cell)
		}
	}
}

// beyondRim returns how many cells are born outside the box up to an hour.
func (c *culture) beyondRim(hour int) (cells int64) {
	for _, cell := range c.rim {
		n := max(int64(hour/(c.leader+1))-int64(cell.generation), 0)
		if d := c.box.depths(cell.at); min(d[top], d[bottom]) == 0 && min(d[left], d[right]) == 0 {
			cells += 2*n + n*(n-1)/2
		} else {
			cells += n
		}
	}
	return cells
}

package breach

import (
	"context"

	"github.com/gridojo/gridojo/grid"
)

// A trail is a search that goes cell by cell, and remembers how it came to each.
type trail struct {
	marks  []mark
	padded grid.Size // each axis longer than one cell ends in a cell that is outside
	margin int       // the cells outside before the first and after the last
	steps  []int     // the distances to a cell's neighbours
}

type mark uint8

const (
	outside mark = iota
	origin
	stepped // stepped+i: entered by steps[i]
	room    = stepped + 6
	wall    = room + 1
)

func newTrail(walls *grid.Bits) *trail {
	size := walls.Size
	t := &trail{padded: size}
	stride := 1
	for _, side := range []*int{&t.padded.Cols, &t.padded.Rows, &t.padded.Layers} {
		if *side > 1 {
			t.steps, t.margin = append(t.steps, stride, -stride), stride
			*side++
		}
		stride *= *side
	}
	t.marks = make([]mark, t.padded.Len()+2*t.margin)
	var i uint
	for layer := range size.Layers {
		for r := range size.Rows {
			row := t.marks[t.index(grid.Point{Layer: layer, Row: r}):][:size.Cols]
			for c := range row {
				row[c] = room + mark(walls.Words[i/64]>>(i%64)&1)
				i++
			}
		}
	}
	return t
}

func (t *trail) index(p grid.Point) int { return t.margin + t.padded.Index(p) }
func (t *trail) point(i int) grid.Point { return t.padded.Point(i - t.margin) }

// search goes through the cells in order of their cost from start, and calls
// visit for each unless it is nil. It stops at a goal that is not nil, and
// returns its cost.
func (t *trail) search(ctx context.Context, start grid.Point, goal *grid.Point, opts *Options, visit func(grid.Point, int)) (int, error) {
	const pollCells = 1 << 18
	last := -1
	if goal != nil {
		last = t.index(*goal)
	}
	first := t.index(start)
	cost, done := int(t.marks[first]-room), 0
	t.marks[first] = origin

	// Rooms are taken in waves, nearest first, so that routes do not wander.
	wave := []int{first}
	var rooms, walls []int
	for len(wave) > 0 {
		for _, at := range wave {
			if at == last {
				return cost, nil
			}
			if visit != nil {
				visit(t.point(at), cost)
			}
			if done++; done%pollCells == 0 {
				if err := opts.poll(ctx, cost); err != nil {
					return 0, err
				}
			}
			for i, step := range t.steps {
				switch t.marks[at+step] {
				case room:
					rooms = append(rooms, at+step)
				case wall:
					walls = append(walls, at+step)
				default:
					continue
				}
				t.marks[at+step] = stepped + mark(i)
			}
		}
		if len(rooms) > 0 {
			wave, rooms = rooms, wave[:0]
		} else {
			wave, walls = walls, wave[:0]
			cost++
		}
	}
	return 0, nil
}

// follow returns the cells from p back to the start of the search.
func (t *trail) follow(p grid.Point) []grid.Point {
	back := func(at int) int { return at - t.steps[t.marks[at]-stepped] }
	n := 1
	for at := t.index(p); t.marks[at] != origin; at = back(at) {
		n++
	}
	cells := append(make([]grid.Point, 0, n), p)
	for at := t.index(p); len(cells) < n; {
		at = back(at)
		cells = append(cells, t.point(at))
	}
	return cells
}

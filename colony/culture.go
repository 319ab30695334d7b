package colony

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

const (
	firstMargin = 8       // the room around the dish to begin with
	pollEvery   = 1 << 19 // squares between two looks at the context
)

// A culture is a simulation in progress. It touches each cell once, when it
// breeds. The cells of vitality v are all born at multiples of v+1 hours, so
// those that have yet to breed are one generation: its front.
type culture struct {
	ctx      context.Context
	progress func(hour int)
	observe  func(v int, children []square) // if not nil, sees births in the box
	work     int                            // squares since the last poll

	dish        *grid.Grid[uint8]
	first       [MaxVitality + 1]int // how many squares of the dish hold each value
	hour, hours int

	box    box
	fronts [MaxVitality + 1][]square
	spare  []square
	census [Dead + 1]int64 // of the box, in the states of the last hour

	// Only the leader, the fastest vitality that still spreads, may take
	// squares of the rim. If another comes near it, the box is widened.
	leader  int
	rim     []rimCell
	crowded [sides]bool
}

func newCulture(ctx context.Context, dish *grid.Grid[uint8], hours int, opts *Options) (*culture, error) {
	if err := dish.Check(); err != nil {
		return nil, err
	}
	if dish.Size.Layers != 1 {
		return nil, fmt.Errorf("%w: a dish of %v has layers", grid.ErrSize, dish.Size)
	}
	if hours < 0 || hours > MaxHours {
		return nil, fmt.Errorf("%w: %d hours", ErrRange, hours)
	}
	c := &culture{ctx: ctx, dish: dish, hours: hours}
	if opts != nil {
		c.progress = opts.Progress
	}
	for i, v := range dish.Cells {
		if v > MaxVitality {
			return nil, fmt.Errorf("%w: vitality %d at %v", ErrRange, v, dish.Size.Point(i))
		}
		c.first[v]++
	}
	return c, ctx.Err()
}

// reach returns how far from the dish a cell can be at the last hour.
func (c *culture) reach() int {
	for v := 1; v <= MaxVitality; v++ {
		if c.first[v] > 0 {
			return c.hours / (v + 1)
		}
	}
	return 0
}

// seed puts the dish in a box, where cells can spread margin squares in each
// direction before they are next to the rim.
func (c *culture) seed(margin int) (err error) {
	margin += 2
	size := c.dish.Size
	c.box, err = newBox(grid.Pt(-margin-1, -margin-1), int64(size.Rows)+2*int64(margin), int64(size.Cols)+2*int64(margin))
	if err != nil {
		return err
	}
	c.box.flipFence()
	for v := 1; v <= MaxVitality; v++ {
		c.fronts[v] = make([]square, 0, c.first[v])
	}
	for row := range size.Rows {
		start := c.box.square(grid.Pt(row, 0))
		for col, v := range c.dish.Row(0, row) {
			if v > 0 {
				c.box.take(start + square(col))
				c.fronts[v] = append(c.fronts[v], start+square(col))
			}
		}
		if err := c.poll(size.Cols); err != nil {
			return err
		}
	}
	for v := 1; v <= MaxVitality; v++ {
		c.record(v, c.fronts[v])
	}
	return nil
}

// run simulates until the last hour, or until the box is full.
func (c *culture) run() error {
	for c.hour < c.hours {
		fastest := 1
		for len(c.fronts[fastest]) == 0 {
			if fastest++; fastest > MaxVitality {
				return nil
			}
		}
		if len(c.rim) == 0 {
			c.leader = fastest
		}
		c.hour++
		// The highest vitality goes first, and so wins the contested squares.
		for v := MaxVitality; v >= fastest; v-- {
			if len(c.fronts[v]) > 0 && c.hour%(v+1) == 0 {
				if err := c.advance(v); err != nil {
					return err
				}
			}
		}
		for s := range sides {
			if c.crowded[s] {
				if err := c.widen(s); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// advance replaces the front of vitality v with its children.
func (c *culture) advance(v int) error {
	next := c.spare[:0]
	for parents := range slices.Chunk(c.fronts[v], pollEvery) {
		next = c.box.breed(next, parents)
		if err := c.poll(len(parents)); err != nil {
			return err
		}
	}
	c.record(v, next)
	c.watchRim(v, next)
	c.fronts[v], c.spare = next, c.fronts[v]
	return nil
}

// record counts cells that are born in this hour.
func (c *culture) record(v int, children []square) {
	c.census[stateAt(v, c.hours-c.hour)] += int64(len(children))
	if c.observe != nil {
		c.observe(v, children)
	}
}

// poll notes work on n squares. Now and then it reports progress and looks
// whether the caller has given up.
func (c *culture) poll(n int) error {
	if c.work += n; c.work < pollEvery {
		return nil
	}
	c.work = 0
	if c.progress != nil {
		c.progress(c.hour)
	}
	return c.ctx.Err()
}

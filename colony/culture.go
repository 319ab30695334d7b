package colony

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// pollEvery is the work, in tiles, between two looks at the context.
const pollEvery = 1 << 18

// A culture is a simulation in progress. The cells of vitality v are all born
// at multiples of v+1 hours, so those that have yet to breed are one
// generation, its front, and no other cell needs a look.
type culture struct {
	ctx      context.Context
	progress func(hour int)
	observe  func(v, hour int) // if not nil, is told of each new front
	work     int               // since the last poll

	dish        *grid.Grid[uint8]
	first       [MaxVitality + 1]int // how many squares of the dish hold each value
	hour, hours int

	box    box
	fronts [MaxVitality + 1][]patch
	census [Dead + 1]int64 // of the box, in the states of the last hour

	// Only the leader, the fastest vitality that still spreads, may take
	// squares of the rim. If another comes next to it, the box is widened.
	leader  int
	rim     []rimPatch
	crowded [sides]bool

	// Room for widening.
	opened []rimPatch
	strip  []patch
}

// start checks the arguments and begins anew, keeping only the memory.
func (c *culture) start(ctx context.Context, dish *grid.Grid[uint8], hours int, opts *Options) error {
	if err := dish.Check(); err != nil {
		return err
	}
	if dish.Size.Layers != 1 {
		return fmt.Errorf("%w: a dish of %v has layers", grid.ErrSize, dish.Size)
	}
	if hours < 0 || hours > MaxHours {
		return fmt.Errorf("%w: %d hours", ErrRange, hours)
	}
	*c = culture{
		ctx: ctx, dish: dish, hours: hours,
		box: c.box, fronts: c.fronts, rim: c.rim[:0], opened: c.opened, strip: c.strip,
	}
	if opts != nil {
		c.progress = opts.Progress
	}
	for i, v := range dish.Cells {
		if v > MaxVitality {
			return fmt.Errorf("%w: vitality %d at %v", ErrRange, v, dish.Size.Point(i))
		}
		c.first[v]++
	}
	c.leader = 1 + slices.IndexFunc(c.first[1:], func(n int) bool { return n > 0 })
	return ctx.Err()
}

// reach returns how many squares further the cells of the dish's vitalities
// above v can get by the last hour.
func (c *culture) reach(v int) int {
	for v++; v <= MaxVitality; v++ {
		if c.first[v] > 0 {
			return c.hours/(v+1) - c.hour/(v+1)
		}
	}
	return 0
}

// seed puts the dish in a box, where cells can spread at least margin squares
// in each direction before they are next to the rim.
func (c *culture) seed(margin int) error {
	size, b := c.dish.Size, &c.box
	around := (margin + 2 + 7) / 8
	rows, cols := (size.Rows+7)/8, (size.Cols+7)/8
	if err := b.reset(rows, cols, [sides]int{around, around, around, around}); err != nil {
		return err
	}
	for v := 1; v <= MaxVitality; v++ {
		c.fronts[v] = slices.Grow(c.fronts[v][:0], min(c.first[v], rows*cols))
	}
	for row := range rows {
		for col := range cols {
			i := b.index(around+row, around+col)
			squares, values := c.sortTile(8*row, 8*col)
			for values &^= 1; values != 0; values &= values - 1 {
				v := bits.TrailingZeros(values)
				b.tiles[i].taken |= squares[v]
				c.fronts[v] = append(c.fronts[v], patch{i, squares[v]})
			}
		}
		if err := c.poll(8 * cols); err != nil {
			return err
		}
	}
	for v := 1; v <= MaxVitality; v++ {
		c.record(v, 0, c.first[v])
	}
	return nil
}

// sortTile returns the squares that hold each value in a tile of the dish, and
// a bit for each value that occurs. Empty squares may be left out.
func (c *culture) sortTile(top, left int) (squares [16]uint64, values uint) {
	size := c.dish.Size
	for row := range min(8, size.Rows-top) {
		cells := c.dish.Cells[(top+row)*size.Cols+left:][:min(8, size.Cols-left)]
		if len(cells) == 8 && [8]uint8(cells) == [8]uint8{} {
			continue
		}
		square := uint64(1) << (8 * row & 63)
		for _, v := range cells {
			squares[v&15] |= square
			values |= 1 << (v & 15)
			square <<= 1
		}
	}
	return squares, values
}

// run simulates until the last hour, or until the box is full.
func (c *culture) run() error {
	var due [MaxVitality + 1]int // the hour at which each front breeds
	for v := range due {
		due[v] = v + 1
	}
	fastest, slowest := 1, MaxVitality
	for c.hour < c.hours {
		for len(c.fronts[fastest]) == 0 {
			if fastest++; fastest > MaxVitality {
				return nil
			}
		}
		for len(c.fronts[slowest]) == 0 {
			slowest--
		}
		if len(c.rim) == 0 {
			c.leader = fastest
		}
		c.hour++
		// The highest vitality goes first, and so wins the contested squares.
		for v := slowest; v >= fastest; v-- {
			if due[v] != c.hour || len(c.fronts[v]) == 0 {
				continue
			}
			due[v] += v + 1
			if err := c.advance(v, c.hour); err != nil {
				return err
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

// advance replaces the front of vitality v with its children, born at an hour.
func (c *culture) advance(v, hour int) error {
	for parents := range slices.Chunk(c.fronts[v], pollEvery) {
		c.box.breed(parents)
		if err := c.poll(len(parents)); err != nil {
			return err
		}
	}
	var n int
	c.fronts[v], n = c.box.harvest(c.fronts[v])
	c.record(v, hour, n)
	c.watchRim(v, hour)
	return nil
}

// record counts the front of vitality v, n cells that are born at an hour.
func (c *culture) record(v, hour, n int) {
	c.census[stateAt(v, c.hours-hour)] += int64(n)
	if c.observe != nil {
		c.observe(v, hour)
	}
}

// poll notes work on n tiles. Now and then it reports progress and looks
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

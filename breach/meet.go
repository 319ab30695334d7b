package breach

import (
	"context"
	"sync"
	"sync/atomic"
)

const (
	manyTiles  = 1 << 12 // the least board that is worth a second core
	pollVisits = 1 << 12 // the work between looks at the context
)

// approach runs two sides at once, until one is about to touch a plot of the
// other or ctx is cancelled. They share the board, but never a square.
func approach(ctx context.Context, near, far *side, opts *Options) {
	if !near.enter() || !far.enter() {
		return
	}
	var stop atomic.Bool
	var farCost atomic.Int64
	run := func(s *side, poll func() error) {
		defer stop.Store(true)
		for !stop.Load() {
			switch s.advance() {
			case paused:
				s.fuel = pollVisits
				if poll() != nil {
					return
				}
			case barred:
				if !s.enter() {
					return
				}
			default:
				return
			}
		}
	}
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() {
		run(far, func() error {
			farCost.Store(int64(far.cost))
			return nil
		})
	})
	run(near, func() error { return opts.poll(ctx, near.cost+int(farCost.Load())) })
}

// enter claims every plot that a visit can touch from the plot of the side's
// next square. If the other side is running and has one, it reports false.
func (s *side) enter() bool {
	plot := s.now[len(s.now)-1].tile / plotTiles
	first, last := plot*plotTiles, plot*plotTiles+plotTiles-1
	for _, t := range [...]int{first, first - 1, last + 1, first - s.down, last - s.down, first + s.down, last + s.down} {
		if !s.claim(min(max(t, 0)/plotTiles, len(s.owners)-1), s) && s.goals == nil {
			return false
		}
	}
	s.entered[plot] = true
	return true
}

// meet finishes the search with near alone, and returns the cost of the route.
//
// Far has tried the neighbours of all its cells but those of its front, so
// every route from near's cells to far's passes through that front. The front
// goes back on the board as goals: the cells that far has paid for as rooms,
// and those that it was about to break as walls. Whichever goal near reaches,
// the rest of the way then costs far.cost.
func meet(ctx context.Context, near, far *side, opts *Options) (int, error) {
	near.goals = make([]uint64, len(near.tiles))
	for _, c := range far.now {
		far.tiles[c.tile].rooms |= c.set
		near.goals[c.tile] |= c.set
	}
	for _, t := range far.next {
		near.goals[t] |= far.tiles[t].next
		far.tiles[t].next = 0
	}
	for {
		switch near.advance() {
		case paused:
			near.fuel = pollVisits
			if err := opts.poll(ctx, near.cost+far.cost); err != nil {
				return 0, err
			}
		case barred:
			near.enter()
		default:
			return near.cost + far.cost, nil
		}
	}
}

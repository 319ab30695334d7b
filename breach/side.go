package breach

import (
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// cells is a set of cells in one square.
type cells struct {
	tile int
	set  uint64
}

// A side is a search from one end of the route. It floods the rooms that it
// can reach at its current cost, then breaks all the walls around them at once.
type side struct {
	*board
	cost    int
	now     []cells // reached at this cost; their neighbours are still to be tried
	next    []int   // the squares with walls to break next
	entered []bool  // the plots in which the side may work

	_ [64]byte // keeps two sides out of one cache line
}

func (b *board) newSide(walls *grid.Bits, p grid.Point) *side {
	at := b.locate(p)
	s := &side{board: b, now: []cells{at}, entered: make([]bool, len(b.owners))}
	if walls.At(p) {
		s.cost = 1
	}
	b.tiles[at.tile].rooms &^= at.set
	b.tiles[at.tile].walls &^= at.set
	return s
}

// An outcome is why a side stopped.
type outcome int

const (
	paused  outcome = iota // it has done the work asked for
	barred                 // its next square is in a plot that it has not entered
	arrived                // it has reached a goal
	drained                // it has nowhere left to go
)

const (
	firstCol = 0x0101010101010101
	lastCol  = firstCol << 7
)

// advance visits up to the given number of squares.
func (s *side) advance(visits int) outcome {
	for visits > 0 {
		if len(s.now) == 0 {
			if len(s.next) == 0 {
				return drained
			}
			s.breakWalls()
		}
		// A visit pushes without looking for room: at most four sets and five squares.
		const burst = 256
		s.now, s.next = slices.Grow(s.now, 4*burst), slices.Grow(s.next, 5*burst)
		done, why := s.flood(burst)
		if why != paused {
			return why
		}
		visits -= done
	}
	return paused
}

func (s *side) breakWalls() {
	s.cost++
	now := s.now
	for _, t := range s.next {
		now = append(now, cells{t, s.tiles[t].next})
		s.tiles[t].next = 0
	}
	s.now, s.next = now, s.next[:0]
}

// flood visits squares at the current cost, up to the given number. A visit
// grows a set through the rooms of its square, then spills it over the edges:
//
//	. # . .        o # . .        o + . .        o  the set
//	o . # .   ->   o o # .   ->   o o + .        +  walls to break next
//	# . . #        # o o #        + o o +        v  spilled into the square below
//	# # . #        # # o #        # + o +
//	                                  v
//
// Whether a spill finds anything cannot be predicted, so it is always written
// to the top of the stack, and kept by moving the top.
func (s *side) flood(visits int) (done int, why outcome) {
	tiles, now, next := s.tiles, s.now[:cap(s.now)], s.next[:cap(s.next)]
	n, m := len(s.now), len(s.next)
	hit := func(t int, sq *square, near uint64) {
		walls := near & sq.walls
		sq.walls ^= walls
		next[m] = t
		m += one(sq.next == 0) & one(walls != 0)
		sq.next |= walls
	}
	spill := func(t int, near uint64) {
		sq := &tiles[t]
		rooms := near & sq.rooms
		sq.rooms ^= rooms
		now[n] = cells{t, rooms}
		n += one(rooms != 0)
		hit(t, sq, near)
	}
	for ; n > 0 && done < visits; done++ {
		t, set := now[n-1].tile, now[n-1].set
		if !s.entered[uint(t)/plotTiles] {
			why = barred
			break
		}
		n--
		sq := &tiles[t]
		rooms, near := sq.rooms, around(set)
		for near&rooms != 0 {
			set |= near & rooms
			rooms &^= near
			near = around(set)
		}
		if set&sq.goals != 0 {
			why = arrived
			break
		}
		sq.rooms = rooms
		hit(t, sq, near)
		spill(t-s.down, set<<56)
		spill(t-1, set&firstCol<<7)
		spill(t+s.down, set>>56)
		spill(t+1, set&lastCol>>7)
	}
	s.now, s.next = now[:n], next[:m]
	return done, why
}

// around returns the neighbours of a set within its square.
func around(set uint64) uint64 {
	return (set&^lastCol<<1 | set&^firstCol>>1) | (set<<8 | set>>8)
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

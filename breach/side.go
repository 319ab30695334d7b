package breach

import "github.com/gridojo/gridojo/grid"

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
	fuel    int      // the visits until the next pause
	now     []cells  // reached at this cost; their neighbours are still to be tried
	next    []int    // the squares with walls to break next
	goals   []uint64 // for each square; nil while the other side is running
	entered []bool   // the plots in which the side may work
	hand    hand

	_ [64]byte // keeps two sides out of one cache line
}

func (b *board) newSide(p grid.Point) *side {
	at := b.locate(p)
	s := &side{board: b, entered: make([]bool, len(b.owners))}
	s.now = append(make([]cells, 0, handful), at) // large enough to share no cache line
	s.next = make([]int, 0, len(b.tiles)+1)       // mostly untouched, which is cheaper than growing
	if b.walls.At(p) {
		s.cost = 1
	}
	// If the other side has this plot, the two will not run at once.
	b.claim(at.tile/plotTiles, s)
	b.tiles[at.tile].rooms &^= at.set
	b.tiles[at.tile].walls &^= at.set
	return s
}

// An outcome is why a side stopped.
type outcome int

const (
	paused  outcome = iota // its fuel is spent
	barred                 // its next square is in a plot that it has not entered
	arrived                // it has reached a goal
	drained                // it has nowhere left to go
)

const (
	firstCol = 0x0101010101010101
	lastCol  = firstCol << 7
)

// advance visits squares until the side's fuel is spent, or it cannot go on.
//
// A visit grows a set through the rooms of its square, then spills it over the
// edges:
//
//	. # . .        o # . .        o + . .        o  the set
//	o . # .   ->   o o # .   ->   o o + .        +  walls to break next
//	# . . #        # o o #        + o o +        v  spilled into the square below
//	# # . #        # # o #        # + o +
//	                                  v
func (s *side) advance() outcome {
	tiles := s.tiles
	hit := func(t int, sq *square, near uint64) {
		if walls := near & sq.walls; walls != 0 {
			if sq.next == 0 {
				s.next = append(s.next, t)
			}
			sq.next |= walls
		}
	}
	spill := func(t int, near uint64) {
		sq := &tiles[t]
		if rooms := near & sq.rooms; rooms != 0 {
			sq.rooms ^= rooms
			s.now = append(s.now, cells{t, rooms})
		}
		hit(t, sq, near)
	}
	for ; s.fuel > 0; s.fuel-- {
		var c cells
		switch top := len(s.now) - 1; {
		case len(s.now) >= lanes:
			if why := s.visitHand(); why != paused {
				return why
			}
			continue
		case top >= 0:
			if c = s.now[top]; !s.entered[uint(c.tile)/plotTiles] {
				return barred
			}
			s.now = s.now[:top]
		case len(s.next) == 1 && s.entered[uint(s.next[0])/plotTiles]:
			// On a thin board most costs have one square, which need not wait on the stack.
			c = s.breakIn(s.next[0])
			s.cost, s.next = s.cost+1, s.next[:0]
		case len(s.next) > 0:
			s.breakWalls()
			continue
		default:
			return drained
		}

		t, set, sq := c.tile, c.set, &tiles[c.tile]
		rooms, near := sq.rooms, around(set)
		for more := near & rooms; more != 0; {
			set, rooms = set|more, rooms^more
			more = around(more)
			near, more = near|more, more&rooms
		}
		if t < len(s.goals) && set&s.goals[t] != 0 {
			return arrived
		}
		sq.rooms = rooms
		hit(t, sq, near)
		if s.down != 0 {
			spill(t-s.down, set<<56)
			spill(t+s.down, set>>56)
		}
		if s.across > 1 {
			spill(t-1, set&firstCol<<7)
			spill(t+1, set&lastCol>>7)
		}
	}
	return paused
}

func (s *side) breakWalls() {
	s.cost++
	if cap(s.now) < len(s.next) {
		s.now = make([]cells, 0, 2*len(s.next))
	}
	s.now = s.now[:len(s.next)]
	for i, t := range s.next {
		s.now[i] = s.breakIn(t)
	}
	s.next = s.next[:0]
}

// breakIn breaks the walls that are next in square t, and returns them.
func (b *board) breakIn(t int) cells {
	sq := &b.tiles[t]
	broken := cells{t, sq.next}
	sq.walls, sq.next = sq.walls&^sq.next, 0
	return broken
}

// around returns the neighbours of a set within its square.
func around(set uint64) uint64 {
	return (set&^lastCol<<1 | set&^firstCol>>1) | (set<<8 | set>>8)
}

package breach

import "slices"

const (
	lanes   = 8 // sets that grow in step
	handful = 4 * lanes
)

// A hand is sets that are visited together. Two may lie in the same square. The
// assembly kernels use its fields.
//
// Among random walls, one visit at a time spends most of its time on branches
// that cannot be predicted. The kernels for a hand have hardly any.
type hand struct {
	count       int
	tiles       [handful]int
	sets, rooms [handful]uint64
	near        [handful]uint64 // around each grown set
}

// visitHand visits a handful of sets from the top of the stack.
func (s *side) visitHand() outcome {
	h := &s.hand
	tiles, entered, now, count := s.tiles, s.entered, s.now, 0
	for ; count < handful && len(now) > 0; count++ {
		c := now[len(now)-1]
		if !entered[uint(c.tile)/plotTiles] {
			break
		}
		h.tiles[count], h.sets[count], h.rooms[count] = c.tile, c.set, tiles[c.tile].rooms
		now = now[:len(now)-1]
	}
	if h.count = count; count == 0 {
		return barred
	}
	s.fuel -= count
	h.grow()
	if s.goals != nil {
		for i, t := range h.tiles[:count] {
			if h.sets[i]&s.goals[t] != 0 {
				return arrived
			}
		}
	}
	now = slices.Grow(now, 4*count)
	n, m := h.spill(tiles, s.down, now[len(now):cap(now)], s.next[len(s.next):cap(s.next)])
	s.now, s.next = now[:len(now)+n], s.next[:len(s.next)+m]
	return paused
}

// growPortable grows each set through its rooms.
func growPortable(h *hand) {
	for i, set := range h.sets[:h.count] {
		for more := set; more != 0; set |= more {
			more = around(set) & h.rooms[i] &^ set
		}
		h.sets[i], h.near[i] = set, around(set)
	}
}

// spillPortable takes each grown set off the board and spills it, last set
// first. It stores the rooms reached in now and the squares that get their first
// wall to break in next, and returns their numbers. Each is stored whether or not
// it counts, so both lists need room for one more than they get.
func spillPortable(h *hand, tiles []square, down int, now []cells, next []int) (n, m int) {
	hit := func(t int, sq *square, near uint64) {
		walls := near & sq.walls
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
	for i := h.count - 1; i >= 0; i-- {
		t, set := h.tiles[i], h.sets[i]
		tiles[t].rooms &^= set
		hit(t, &tiles[t], h.near[i])
		spill(t-down, set<<56)
		spill(t-1, set&firstCol<<7)
		spill(t+down, set>>56)
		spill(t+1, set&lastCol>>7)
	}
	return n, m
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

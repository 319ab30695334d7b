package barrier

import (
	"cmp"
	"slices"
)

// pocketSize is the memory that a pocket takes besides its nodes, in nodes.
const pocketSize = 16

// pack records the best plan that the pockets listed so far can make, and
// drops those that are no longer promising.
func (s *pocketSearch) pack() {
	s.dropPoor()
	// The best gain per wall comes first.
	slices.SortStableFunc(s.pockets, func(p, q pocket) int {
		return cmp.Compare(int64(q.gain)*int64(p.walls), int64(p.gain)*int64(q.walls))
	})
	s.extend(s.pockets, make([]int32, 0, s.limit), 0)
	s.dropPoor()
}

func (s *pocketSearch) dropPoor() {
	s.pockets = slices.DeleteFunc(s.pockets, func(p pocket) bool { return !s.promising(p.walls, p.gain) })
	s.stored = 0
	for _, p := range s.pockets {
		s.stored += pocketSize + len(p.saved)
	}
}

// extend tries each way to add disjoint pockets to the walls chosen so far.
func (s *pocketSearch) extend(pockets []pocket, walls []int32, gain int) {
	s.record(walls, gain)
	left := int64(s.limit - len(walls))
	for i, p := range pockets {
		// No later pocket gains more per wall than p.
		if left*int64(p.gain)/int64(p.walls) <= int64(s.toBeat()-gain) || !s.spend(1) {
			return
		}
		if !s.promising(len(walls)+p.walls, gain+p.gain) || s.overlaps(p) {
			continue
		}
		s.take(p, true)
		s.extend(pockets[i+1:], append(walls, p.saved[:p.walls]...), gain+p.gain)
		s.take(p, false)
	}
}

func (s *pocketSearch) overlaps(p pocket) bool {
	s.spend(len(p.saved) / 16)
	return slices.ContainsFunc(p.saved, func(v int32) bool { return s.taken[v] })
}

func (s *pocketSearch) take(p pocket, taken bool) {
	s.spend(len(p.saved) / 16)
	for _, v := range p.saved {
		s.taken[v] = taken
	}
}

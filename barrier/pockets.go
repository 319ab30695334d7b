package barrier

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A pocket is a set of safe nodes with the walls around them, connected by
// edges that have a safe end. Rooms that share a wall thus belong to one
// pocket, and a wall with no safe neighbour is a pocket by itself. The saved
// nodes of any plan fall into disjoint pockets, whose walls and gains add up.
type pocket struct {
	saved []int32 // the walls come first
	walls int
	gain  int
}

// A pocketSearch lists the pockets that a best plan could hold, and then packs
// them. It does so for one wall, then two and so on, since the answers for
// fewer walls tell which pockets are too poor to keep. Its time is about linear
// in the size of the lab and exponential in k.
//
// Its rules rest on one fact. With fewer walls than ring nodes, some node is
// always infected, and a spare wall would save it. So a plan is not best if its
// walls can be moved to save more, or if fewer walls save as much.
type pocketSearch struct {
	*worker
	*region
	seeds    []int32 // the nodes, in the order that pockets are grown from them
	limit    int     // the number of walls in this stage
	most     []int   // most[j] is the best gain with j walls, for j < limit
	top      plan    // the best plan with limit walls so far
	pockets  []pocket
	stored   int    // the memory that pockets take, in nodes
	capacity int    // the most that stored may be
	full     bool   // whether there were too many pockets to go on
	taken    []bool // the nodes saved by the pockets being packed
}

// maxStored limits the list of pockets to 32 MB.
const maxStored = 8 << 20

func newPocketSearch(w *worker, g *graph) *pocketSearch {
	return &pocketSearch{
		worker:   w,
		capacity: maxStored,
		region:   newRegion(g),
		seeds:    scattered(len(g.nodes)),
		most:     []int{0},
		taken:    make([]bool, len(g.nodes)),
	}
}

// scattered returns the numbers below n as sweeps over the lab, each with a random
// sample twice as dense as the last. The seeds that are done then hem in the
// rest evenly, and a sweep is kind to the cache.
func scattered(n int) []int32 {
	rng := rand.New(rand.NewPCG(1, 1))
	var sweeps [33][]int32
	for v := range int32(n) {
		i := bits.Len32(rng.Uint32())
		sweeps[i] = append(sweeps[i], v)
	}
	return slices.Concat(sweeps[:]...)
}

// stage solves the lab for one more wall, and reports whether it got through.
// The stage for k walls settles the worker's bound.
func (s *pocketSearch) stage() bool {
	s.limit++
	s.top = s.complete(s.top.walls, s.limit)
	s.offer(s.top)
	s.list()
	s.pack()
	s.pockets, s.stored = nil, 0
	if s.stopped || s.full {
		return false
	}
	s.most = append(s.most, s.toBeat())
	if s.limit == s.k {
		s.bound = s.best.gain
	}
	return true
}

// list finds the pockets of this stage. Each is grown from the first seed that
// is safe in it, so a seed is exposed once it has had its turn.
func (s *pocketSearch) list() {
	empty := s.snapshot()
	defer s.restore(empty)
	for _, v := range s.seeds {
		s.keep([]int32{v}, nil, int(s.nodes[v].weight))
		if !s.marks[v].exposed {
			before := s.snapshot()
			if s.absorb(v, s.limit) {
				s.grow()
			}
			s.restore(before)
			s.expose(v)
		}
		if !s.charge() {
			return
		}
	}
}

// grow finds every way to finish the region. The caller restores it.
func (s *pocketSearch) grow() {
	for s.charge() && s.checkWalls() && s.checkRest() {
		v := s.undecided()
		if v == none {
			s.keep(s.rim, s.saved, s.gain)
			return
		}
		before := s.snapshot()
		if s.absorb(v, s.limit) {
			// If v comes at no cost, the same growth would add to any pocket
			// that left v out, again at no cost: cuts are submodular.
			if len(s.rim) == len(before.rim) {
				continue
			}
			s.grow()
		}
		s.restore(before)
		s.expose(v)
	}
}

// charge accounts for the region's work and reports whether to go on.
func (s *pocketSearch) charge() bool {
	work := s.work + len(s.rim) + 4
	s.work = 0
	return s.spend(work) && !s.full
}

// undecided returns a node that may yet become safe in this pocket, or none.
// That is a rim node if possible, and else a node across a wall.
func (s *pocketSearch) undecided() int32 {
	for _, v := range s.rim {
		if !s.marks[v].exposed {
			return v
		}
	}
	for _, wall := range s.rim {
		if v := s.across(wall); v != none {
			return v
		}
	}
	return none
}

// across returns a neighbour of v outside the region that may become safe, or
// none.
func (s *pocketSearch) across(v int32) int32 {
	for _, u := range s.neighbors(v) {
		if m := s.marks[u]; m.place == outside && !m.exposed {
			return u
		}
	}
	return none
}

// checkWalls reports whether the walls, which are the exposed nodes of the rim,
// can be those of a best plan. There a wall touches a virus or two infected
// nodes, because a wall with only one would do better on that one:
//
//	infected → . W . ← safe        W . .
//
// If a wall has just two neighbours left to be infected, they are, and so their
// own neighbours are not safe.
func (s *pocketSearch) checkWalls() bool {
	for _, wall := range s.rim {
		if !s.marks[wall].exposed || s.nodes[wall].ring {
			continue
		}
		open := make([]int32, 0, 4)
		for _, v := range s.neighbors(wall) {
			if s.marks[v].place == outside {
				open = append(open, v)
			}
		}
		if len(open) < 2 {
			return false
		}
		if len(open) == 2 {
			for _, v := range open {
				s.expose(v)
				for _, u := range s.neighbors(v) {
					s.expose(u)
				}
			}
		}
	}
	return true
}

// checkRest reports whether a plan that contains the region can beat the best.
//
// Cut the region out of such a plan, and put a wall on each rim node that may
// have a safe node across it. What remains is a plan too. It no longer needs the
// walls of the rim, so if those outnumber the new ones, an earlier stage has
// found the most that it can gain.
func (s *pocketSearch) checkRest() bool {
	freed, gain := 0, s.gain
	for _, v := range s.rim {
		if s.marks[v].exposed {
			freed++
		} else {
			gain += int(s.nodes[v].extra) // it may yet be safe
		}
		if s.across(v) != none {
			freed--
			gain -= int(s.nodes[v].weight)
		}
	}
	return freed <= 0 || s.promising(freed, gain)
}

// promising reports whether some walls and their gain can be part of a plan
// that beats the best so far, given the most that the other walls can gain.
func (s *pocketSearch) promising(walls, gain int) bool {
	return walls <= s.limit && gain+s.most[s.limit-walls] > s.toBeat()
}

// toBeat returns the best gain known for this stage. In the last, that includes
// what the other searches have found.
func (s *pocketSearch) toBeat() int {
	if s.limit == s.k {
		return s.best.gain
	}
	return s.top.gain
}

// keep stores a pocket if it is promising. Its safe nodes are those of saved
// that lie inside the region.
func (s *pocketSearch) keep(walls, saved []int32, gain int) {
	if !s.promising(len(walls), gain) {
		return
	}
	nodes := append(make([]int32, 0, max(len(walls), len(saved))), walls...)
	for _, v := range saved {
		if s.marks[v].place == inside {
			nodes = append(nodes, v)
		}
	}
	s.record(walls, gain)
	s.pockets = append(s.pockets, pocket{nodes, len(walls), gain})
	if s.stored += pocketSize + len(nodes); s.stored > s.capacity {
		s.pack()
		s.full = s.stored > s.capacity/2
	}
}

// record notes a plan of at most s.limit walls.
func (s *pocketSearch) record(walls []int32, gain int) {
	if gain > s.top.gain {
		s.top = plan{slices.Clone(walls), gain}
		s.offer(s.top)
	}
}

package barrier

// A region is a set of saved nodes that can grow and be rolled back.
//
// Its safe nodes lie inside, and their other neighbours form its rim. From each
// rim node a path leads to an exposed node, one that may not become safe, and
// no two paths meet. Every such path must cross a wall, so however the region
// grows it will need at least as many walls as it now has rim nodes.
type region struct {
	*graph
	marks []mark
	trail []change
	saved []int32 // the safe nodes and the rim
	rim   []int32 // never changed in place, so a snapshot can share it
	rims  []int32 // the memory of the rims, used as a stack
	gain  int

	// The state of the search for one more path.
	steps  []step
	seen   []uint32
	search uint32
	work   int // nodes visited since the caller last cleared it
}

type mark struct {
	from    int32 // the node before this one on a path, or none
	place   place
	exposed bool
}

type place uint8

const (
	outside place = iota
	onRim
	inside
)

type change struct {
	node int32
	old  mark
}

// A step leads from steps[parent].node into the node via. If via lies on a
// path already, the step takes over the rest of that path, and the node before
// via has to find another way on.
type step struct {
	node   int32 // the node that the search goes on from
	via    int32
	parent int32
}

func newRegion(g *graph) *region {
	r := &region{graph: g, marks: make([]mark, len(g.nodes)), seen: make([]uint32, len(g.nodes))}
	for v := range r.marks {
		r.marks[v] = mark{from: none, exposed: g.nodes[v].ring}
	}
	return r
}

type snapshot struct {
	trail, saved, rims, gain int
	rim                      []int32
}

func (r *region) snapshot() snapshot {
	return snapshot{len(r.trail), len(r.saved), len(r.rims), r.gain, r.rim}
}

func (r *region) restore(s snapshot) {
	for i := len(r.trail) - 1; i >= s.trail; i-- {
		r.marks[r.trail[i].node] = r.trail[i].old
	}
	r.trail, r.saved, r.rims = r.trail[:s.trail], r.saved[:s.saved], r.rims[:s.rims]
	r.gain, r.rim = s.gain, s.rim
}

// edit returns the mark of v, having noted it for restore.
func (r *region) edit(v int32) *mark {
	r.trail = append(r.trail, change{v, r.marks[v]})
	return &r.marks[v]
}

func (r *region) expose(v int32) {
	if !r.marks[v].exposed {
		r.edit(v).exposed = true
	}
}

// absorb makes v safe, and grows the region to the nearest of the smallest
// rims that go round both. If that rim has more than limit nodes, absorb
// returns false and the region must be restored.
func (r *region) absorb(v int32, limit int) bool {
	for paths := len(r.rim); r.addPath(v); paths++ {
		if paths == limit {
			return false
		}
	}
	// The last search was trapped. What it visited lies within the new rim.
	known := len(r.saved)
	for _, s := range r.steps {
		r.save(s.node)
		r.edit(s.node).place = inside
		r.gain += int(r.nodes[s.node].extra)
		for _, u := range r.neighbors(s.node) {
			r.save(u)
		}
	}
	start := len(r.rims)
	for _, nodes := range [...][]int32{r.rim, r.saved[known:]} {
		for _, u := range nodes {
			if r.marks[u].place == onRim {
				r.rims = append(r.rims, u)
			}
		}
	}
	r.rim = r.rims[start:]
	return true
}

func (r *region) save(v int32) {
	if r.marks[v].place == outside {
		r.edit(v).place = onRim
		r.saved = append(r.saved, v)
		r.gain += int(r.nodes[v].weight)
	}
}

// addPath looks for one more path from v to an exposed node, moving the other
// paths aside where needed. It is a breadth-first search for an augmenting path
// in a flow where each node carries one unit.
func (r *region) addPath(v int32) bool {
	if r.search++; r.search == 0 {
		clear(r.seen)
		r.search++
	}
	r.seen[v] = r.search
	r.steps = append(r.steps[:0], step{v, none, none})
	for i := int32(0); int(i) < len(r.steps); i++ {
		r.work++
		u := r.steps[i].node
		for _, via := range r.neighbors(u) {
			if r.visit(via, i) {
				return true
			}
		}
		// A path through u may also give u up and turn off earlier.
		if r.marks[u].from != none && r.visit(u, i) {
			return true
		}
	}
	return false
}

// visit takes a step into via. If that completes a path, it records the path
// and returns true.
func (r *region) visit(via, parent int32) bool {
	m, next := r.marks[via], via
	if m.from != none {
		next = m.from
	}
	if m.place != outside || r.seen[next] == r.search {
		return false
	}
	r.seen[next] = r.search
	r.steps = append(r.steps, step{next, via, parent})
	if r.marks[next].exposed {
		r.reroute()
		return true
	}
	return false
}

// reroute makes the paths follow the steps that lead to the last one.
func (r *region) reroute() {
	for s := r.steps[len(r.steps)-1]; s.parent != none; s = r.steps[s.parent] {
		from := r.steps[s.parent].node
		if from == s.via {
			from = none
		}
		r.edit(s.via).from = from
	}
}

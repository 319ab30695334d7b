package barrier

// A network states the problem as a knapsack with implications: choose items
// with the most gain and a cost of at most k, where an arc from x to y means
// that choosing x requires y.
//
// At first each node v of the graph gives two items. "v is saved" gains the
// weight of v and costs a wall. "v is safe" refunds that wall, and requires v
// and its neighbours to be saved. As the search goes on, items are decided or
// merged, and the network is replaced by a smaller one.
type network struct {
	items []item
	base  item // the sum of the items that are chosen already

	// Arcs are sorted by tail: those from x are out[x] to out[x+1]. Those into
	// x are listed in entries, from in[x] to in[x+1].
	head    []int32
	flow    []int64
	out, in []int32
	entries []entry

	price  int64   // what a wall is charged, in units of 1/scale of a cell
	excess []int64 // each item's gain less its charge, after the flow

	// The items of the parent are mapped to those here, or to chosen or refused.
	parent *network
	image  []int32
}

type item struct{ gain, cost int32 }

func (a *item) add(b item) { a.gain, a.cost = a.gain+b.gain, a.cost+b.cost }

type entry struct{ tail, arc int32 }

const (
	refused = -1 - iota
	chosen
)

// newNetwork returns the network of g, in which item 2v is "v is saved" and
// item 2v+1 is "v is safe". For a ring node the latter is a blank.
func newNetwork(g *graph) *network {
	arcs := 0
	for _, v := range g.nodes {
		arcs += 1 + int(v.degree)
	}
	n := &network{
		items: make([]item, 2*len(g.nodes)),
		out:   make([]int32, 1, 2*len(g.nodes)+1),
		head:  make([]int32, 0, arcs),
	}
	for i, v := range g.nodes {
		n.items[2*i] = item{v.weight, 1}
		n.out = append(n.out, int32(len(n.head)))
		if !v.ring {
			n.items[2*i+1] = item{0, -1}
			n.head = append(n.head, int32(2*i))
			for _, u := range g.neighbors(int32(i)) {
				n.head = append(n.head, 2*u)
			}
		}
		n.out = append(n.out, int32(len(n.head)))
	}
	n.flow = make([]int64, len(n.head))
	n.index()
	return n
}

// index lists the arcs into each item.
func (n *network) index() {
	n.excess = make([]int64, len(n.items))
	n.in = make([]int32, len(n.items)+2)
	for _, y := range n.head {
		n.in[y+2]++
	}
	for y := range n.items {
		n.in[y+2] += n.in[y+1]
	}
	n.entries = make([]entry, len(n.head))
	for x := range int32(len(n.items)) {
		for a := n.out[x]; a < n.out[x+1]; a++ {
			next := &n.in[n.head[a]+1]
			n.entries[*next] = entry{x, a}
			*next++
		}
	}
}

// requires returns the heads of the arcs from x.
func (n *network) requires(x int32) []int32 { return n.head[n.out[x]:n.out[x+1]] }

// requiredBy returns the arcs into x.
func (n *network) requiredBy(x int32) []entry { return n.entries[n.in[x]:n.in[x+1]] }

// size is a measure of the work of one pass over the network.
func (n *network) size() int { return len(n.items) + len(n.head) }

// A choice is a set of items that holds all that they require.
type choice struct {
	has []bool
	item
}

// walls returns the walls that a choice stands for.
func (n *network) walls(has []bool) []int32 {
	for ; n.parent != nil; n = n.parent {
		above := make([]bool, len(n.image))
		for x, y := range n.image {
			above[x] = y == chosen || y >= 0 && has[y]
		}
		has = above
	}
	var walls []int32
	for x := 0; x < len(has); x += 2 {
		if safe := has[x+1] && n.items[x+1].cost < 0; has[x] && !safe {
			walls = append(walls, int32(x/2))
		}
	}
	return walls
}

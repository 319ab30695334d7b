package barrier

import "slices"

// A network states the problem as a knapsack with implications: choose items
// with the most gain and a cost of at most k, where an arc from x to y means
// that choosing x requires y.
//
// At first each node v of the graph gives two items. "v is saved" gains the
// weight of v and costs a wall. "v is safe" gains its extra, refunds that wall,
// and requires v and its neighbours to be saved. As the search goes on, items
// are decided or merged, and the network is replaced by a smaller one.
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

	// image maps each item of the parent to one here, or to chosen or refused.
	// If there is no parent, it maps the items of the graph.
	parent *network
	image  []int32
}

type item struct{ gain, cost int32 }

func (a *item) add(b item) { a.gain, a.cost = a.gain+b.gain, a.cost+b.cost }

type entry struct{ tail, arc int32 }

// An image holds these where it holds no item.
const (
	refused = -1 - iota
	chosen
	undecided
)

func blankImage(items int) []int32 { return slices.Repeat([]int32{undecided}, items) }

// savedItem and safeItem number the two items of a node.
func savedItem(v int32) int32 { return 2 * v }
func safeItem(v int32) int32  { return 2*v + 1 }

// newNetwork returns the network of the items of g that image leaves undecided.
// It keeps image, and overrules it where a node that may be safe needs that.
func newNetwork(g *graph, image []int32) *network {
	for v := range int32(len(g.nodes)) {
		if g.nodes[v].ring {
			image[safeItem(v)] = refused
		}
		if verdict := image[safeItem(v)]; verdict != refused {
			for _, u := range append(append(make([]int32, 0, 5), v), g.neighbors(v)...) {
				if saved := &image[savedItem(u)]; *saved != chosen {
					*saved = verdict
				}
			}
		}
	}
	n := &network{image: image}
	for v, node := range g.nodes {
		for i, it := range [...]item{{node.weight, 1}, {node.extra, -1}} {
			switch x := savedItem(int32(v)) + int32(i); image[x] {
			case chosen:
				n.base.add(it)
			case undecided:
				image[x], n.items = int32(len(n.items)), append(n.items, it)
			}
		}
	}
	n.link(g)
	n.index()
	n.setPrice(int64(g.total) * scale / int64(g.ring))
	return n
}

// link adds the arcs of a new network.
func (n *network) link(g *graph) {
	n.out = make([]int32, len(n.items)+1)
	n.head = make([]int32, 0, len(n.items)*5/2)
	require := func(x int32) {
		if n.image[x] >= 0 {
			n.head = append(n.head, n.image[x])
		}
	}
	for x, tail := range n.image {
		if tail < 0 {
			continue
		}
		if v := int32(x / 2); int32(x) == safeItem(v) {
			require(savedItem(v))
			for _, u := range g.neighbors(v) {
				// In a best plan a corridor is safe if either end is: see foldCorridors.
				if g.nodes[u].corridor() && n.image[safeItem(u)] >= 0 {
					require(safeItem(u))
				} else {
					require(savedItem(u))
				}
			}
		}
		n.out[tail+1] = int32(len(n.head))
	}
	n.flow = make([]int64, len(n.head))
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
	for ; n != nil; n = n.parent {
		above := make([]bool, len(n.image))
		for x, y := range n.image {
			above[x] = y == chosen || y >= 0 && has[y]
		}
		has = above
	}
	var walls []int32
	for v := range int32(len(has) / 2) {
		if has[savedItem(v)] && !has[safeItem(v)] {
			walls = append(walls, v)
		}
	}
	return walls
}

package barrier

import (
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// foldDeadEnds returns the weight of each cell that is a node, and zero for
// the others. It is Hopcroft and Tarjan's search for articulation points, with
// all the viruses as one root of rank zero.
func foldDeadEnds(lab *grid.Grid[Cell], ring []bool) []int32 {
	type frame struct {
		cell int32
		low  int32 // the lowest rank that the cell's subtree touches
		next int32 // the direction to try next
		base int32 // the cell's place in kept
	}
	var (
		weight = make([]int32, len(ring))
		rank   = make([]int32, len(ring))
		path   []frame
		kept   []int32 // the cells visited and not folded
		count  int32
	)
	enter := func(i int32) {
		count++
		rank[i], weight[i] = count, 1
		f := frame{cell: i, low: count, base: int32(len(kept))}
		if ring[i] {
			f.low = 0
		}
		path, kept = append(path, f), append(kept, i)
	}
	for i := range ring {
		if ring[i] && rank[i] == 0 {
			enter(int32(i))
		}
		for len(path) > 0 {
			f := &path[len(path)-1]
			if f.next < 4 {
				j := around(lab.Size, f.cell)[f.next]
				f.next++
				switch {
				case j == none || lab.Cells[j] != Empty:
				case rank[j] == 0:
					enter(j)
				default:
					f.low = min(f.low, rank[j])
				}
				continue
			}
			if path = path[:len(path)-1]; len(path) == 0 {
				break
			}
			parent := &path[len(path)-1]
			parent.low = min(parent.low, f.low)
			if f.low >= rank[parent.cell] {
				for _, j := range kept[f.base:] {
					weight[parent.cell] += weight[j]
					weight[j] = 0
				}
				kept = kept[:f.base]
			}
		}
	}
	return weight
}

// foldCorridors turns each run of corridor nodes into one node.
//
// A wall in a corridor that is safe on one side would save more one step to the
// other. So in a best plan a corridor is all safe, all infected, or infected but
// for one wall, and that wall is best put on its heaviest node.
func (g *graph) foldCorridors() {
	for v := range int32(len(g.nodes)) {
		n := &g.nodes[v]
		for side := range 2 {
			for n.corridor() && g.nodes[n.links[side]].corridor() {
				u := n.links[side]
				next := g.nodes[u]
				beyond := next.links[0] ^ next.links[1] ^ v
				links := g.neighbors(beyond)
				links[slices.Index(links, u)], n.links[side] = v, beyond
				n.extra += next.extra + min(n.weight, next.weight)
				if next.weight > n.weight {
					n.cell, n.weight = next.cell, next.weight
				}
				g.nodes[u] = node{}
			}
		}
	}
	id := renumber(len(g.nodes), func(v int) bool { return g.nodes[v].weight > 0 })
	g.nodes = slices.DeleteFunc(g.nodes, func(n node) bool { return n.weight == 0 })
	for v := range int32(len(g.nodes)) {
		links := g.neighbors(v)
		for i, u := range links {
			links[i] = id[u]
		}
	}
}

// renumber returns for each i from 0 to n how many lower numbers are kept.
func renumber(n int, kept func(int) bool) []int32 {
	id := make([]int32, n+1)
	for i := range n {
		if id[i+1] = id[i]; kept(i) {
			id[i+1]++
		}
	}
	return id
}

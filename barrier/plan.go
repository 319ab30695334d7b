package barrier

import (
	"cmp"
	"slices"
)

// A plan is a set of walls that has at least the stated gain.
type plan struct {
	walls []int32
	gain  int
}

// infected returns the nodes that the virus reaches in spite of walls.
func (g *graph) infected(walls []int32) []int32 {
	closed := make([]bool, len(g.nodes))
	for _, v := range walls {
		closed[v] = true
	}
	reached := make([]int32, 0, len(g.nodes))
	for v := range g.nodes {
		if g.nodes[v].ring && !closed[v] {
			closed[v] = true
			reached = append(reached, int32(v))
		}
	}
	for i := 0; i < len(reached); i++ {
		for _, u := range g.neighbors(reached[i]) {
			if !closed[u] {
				closed[u] = true
				reached = append(reached, u)
			}
		}
	}
	return reached
}

// complete brings walls up to k by adding the heaviest nodes that would be
// infected, and returns them with their gain. There are enough such
// nodes as long as k is at most g.ring.
func (g *graph) complete(walls []int32, k int) plan {
	lost := g.infected(walls)
	if spare := k - len(walls); spare > 0 {
		// Most nodes weigh one, and need no sorting.
		heavy := 0
		for i, v := range lost {
			if g.nodes[v].weight > 1 {
				lost[heavy], lost[i] = v, lost[heavy]
				heavy++
			}
		}
		slices.SortFunc(lost[:heavy], func(u, v int32) int {
			return cmp.Or(cmp.Compare(g.nodes[v].weight, g.nodes[u].weight), cmp.Compare(u, v))
		})
		walls = slices.Concat(walls, lost[:spare])
		lost = g.infected(walls)
	}
	gain := g.total
	for _, v := range lost {
		gain -= int(g.nodes[v].weight + g.nodes[v].extra)
	}
	for _, v := range walls {
		gain -= int(g.nodes[v].extra)
	}
	return plan{walls, gain}
}

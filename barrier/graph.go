package barrier

import (
	"cmp"
	"slices"

	"github.com/gridojo/gridojo/grid"
)

// none stands for a missing node.
const none = -1

// A graph is the part of a lab where walls are worth trying.
//
// It leaves out the cells that no virus reaches, and folds each dead end into
// the cell that guards its only way in: a wall on that cell saves all that a
// wall further in would, and more.
//
//	2 . . . 2        2 1 4 1 2
//	# # . # #   →
//	# . . # #
//
// The searches speak of nodes in these terms. A node is saved if it is not
// infected, so it is either a wall or safe. The gain of a set of walls is the
// weight of the nodes that they save.
type graph struct {
	nodes []node
	ring  int // the number of nodes that touch a virus
	total int // the weight of all nodes
}

type node struct {
	links  [4]int32 // the first degree of them are the neighbours
	cell   int32    // the index in the lab
	weight int32    // the cell itself and the dead ends behind it
	degree uint8
	ring   bool // whether it touches a virus, and so is never safe
}

func (g *graph) neighbors(v int32) []int32 {
	n := &g.nodes[v]
	return n.links[:n.degree]
}

// around returns the indexes of the four cells next to cell i, with none for
// those past the border.
func around(size grid.Size, i int32) [4]int32 {
	cols := int32(size.Cols)
	cells := [4]int32{i - cols, i - 1, i + 1, i + cols}
	col := i % cols
	for d, inside := range [4]bool{i >= cols, col > 0, col < cols-1, int(i+cols) < size.Len()} {
		if !inside {
			cells[d] = none
		}
	}
	return cells
}

func newGraph(lab *grid.Grid[Cell]) *graph {
	ring := make([]bool, len(lab.Cells))
	for i, c := range lab.Cells {
		if c != Virus {
			continue
		}
		for _, j := range around(lab.Size, int32(i)) {
			if j != none && lab.Cells[j] == Empty {
				ring[j] = true
			}
		}
	}
	weight := foldDeadEnds(lab, ring)

	id, count := make([]int32, len(weight)), int32(0)
	for i, w := range weight {
		if id[i] = count; w > 0 {
			count++
		}
	}
	g := &graph{nodes: make([]node, 0, count)}
	for i, w := range weight {
		if w == 0 {
			continue
		}
		n := node{cell: int32(i), weight: w, ring: ring[i]}
		for _, j := range around(lab.Size, n.cell) {
			if j != none && weight[j] > 0 {
				n.links[n.degree] = id[j]
				n.degree++
			}
		}
		g.nodes = append(g.nodes, n)
		g.total += int(w)
		if n.ring {
			g.ring++
		}
	}
	return g
}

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
// infected, and returns them with their exact gain. There are enough such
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
	return plan{walls, g.total - g.weigh(lost)}
}

func (g *graph) weigh(nodes []int32) int {
	sum := 0
	for _, v := range nodes {
		sum += int(g.nodes[v].weight)
	}
	return sum
}

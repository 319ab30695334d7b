package barrier

import (
	"github.com/gridojo/gridojo/grid"
)

// none stands for a missing node.
const none = -1

// A graph is the part of a lab where walls are worth trying.
//
// It leaves out the cells that no virus reaches, and folds each dead end into
// the cell that guards its only way in: a wall on that cell saves all that a
// wall further in would, and more. Each corridor becomes one node as well.
//
//	V . . . V        V 1 4 1 V
//	# # . # #   →
//	# . . # #
//
// A node is saved if it is not infected, so it is either a wall or safe. The
// gain of a set of walls is the number of cells that they save: the weight of
// the saved nodes and the extra of the safe ones.
type graph struct {
	nodes []node
	ring  int // the number of nodes that touch a virus
	total int // the cells that the nodes stand for
}

type node struct {
	links  [4]int32 // the first degree of them are the neighbours
	cell   int32    // the index in the lab
	weight int32    // the cell itself and the dead ends behind it
	extra  int32    // the rest of a corridor, which counts only if the node is safe
	degree uint8
	ring   bool // whether it touches a virus, and so is never safe
}

func (n *node) corridor() bool { return n.degree == 2 && !n.ring }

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

	id := renumber(len(weight), func(i int) bool { return weight[i] > 0 })
	g := &graph{nodes: make([]node, 0, id[len(weight)])}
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
	g.foldCorridors()
	return g
}

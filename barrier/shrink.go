package barrier

// shrink returns a smaller network with all the choices of n that fall short of
// its ceiling by at most slack and that give item x the verdict, chosen or
// refused. It returns nil if it finds that there are none. x may be none.
//
// A choice falls short by the excess of each item that it refuses, by the
// shortage of each that it takes, and by the flow on each arc that enters it.
// So an excess or a shortage above slack decides its item, and a flow above
// slack means that the head of its arc requires the tail as well.
func (n *network) shrink(slack int64, x, verdict int32) *network {
	image := blankImage(len(n.items))
	if x != none {
		n.decide(image, slack, x, verdict)
	}
	for y, e := range n.excess {
		if e > slack && !n.decide(image, slack, int32(y), chosen) ||
			-e > slack && !n.decide(image, slack, int32(y), refused) {
			return nil
		}
	}
	return n.merge(image, n.group(image, slack))
}

// decide gives a verdict to x and to all the items that must follow it. It
// returns false if one of them has the opposite verdict.
func (n *network) decide(image []int32, slack int64, x, verdict int32) bool {
	if image[x] != undecided {
		return image[x] == verdict
	}
	for stack := []int32{x}; len(stack) > 0; {
		x, stack = stack[len(stack)-1], stack[:len(stack)-1]
		if image[x] == verdict {
			continue
		}
		if image[x] != undecided {
			return false
		}
		image[x] = verdict
		for a := n.out[x]; a < n.out[x+1]; a++ {
			if y := n.head[a]; image[y] != verdict && (verdict == chosen || n.flow[a] > slack) {
				stack = append(stack, y)
			}
		}
		for _, e := range n.requiredBy(x) {
			if image[e.tail] != verdict && (verdict == refused || n.flow[e.arc] > slack) {
				stack = append(stack, e.tail)
			}
		}
	}
	return true
}

// group gives one new number to each set of undecided items that require one
// another, and returns those items in the order of their new numbers. It is
// Gabow's path-based search for strongly connected components.
func (n *network) group(image []int32, slack int64) []int32 {
	type frame struct{ item, next int32 }
	var (
		order  = make([]int32, 0, len(image))
		rank   = make([]int32, len(image)) // the place in open, from 1
		open   []int32                     // the items visited and not yet numbered
		starts []int32                     // the ranks at which the groups in open start
		path   []frame
		groups int32
	)
	visit := func(x int32) {
		switch {
		case image[x] != undecided:
		case rank[x] == 0:
			open = append(open, x)
			rank[x] = int32(len(open))
			starts, path = append(starts, rank[x]), append(path, frame{x, 0})
		default:
			for starts[len(starts)-1] > rank[x] {
				starts = starts[:len(starts)-1]
			}
		}
	}
	for root := range int32(len(image)) {
		for visit(root); len(path) > 0; {
			f := &path[len(path)-1]
			x, i := f.item, int(f.next)
			f.next++
			heads, entries := n.requires(x), n.requiredBy(x)
			switch {
			case i < len(heads):
				visit(heads[i])
			case i < len(heads)+len(entries):
				if e := entries[i-len(heads)]; n.flow[e.arc] > slack {
					visit(e.tail)
				}
			default:
				path = path[:len(path)-1]
				if starts[len(starts)-1] == rank[x] {
					for _, y := range open[rank[x]-1:] {
						image[y], order = groups, append(order, y)
					}
					open, starts = open[:rank[x]-1], starts[:len(starts)-1]
					groups++
				}
			}
		}
	}
	return order
}

// merge builds the network that image describes, keeping the flow. order lists
// the items that remain, sorted by their image.
func (n *network) merge(image, order []int32) *network {
	m := &network{base: n.base, price: n.price, parent: n, image: image}
	for x, y := range image {
		if y == chosen {
			m.base.add(n.items[x])
		}
	}
	count, arcs := int32(0), 0
	for _, x := range order {
		count = image[x] + 1
		for _, y := range n.requires(x) {
			if image[y] >= 0 && image[y] != image[x] {
				arcs++
			}
		}
	}
	m.items, m.out = make([]item, count), make([]int32, count+1)
	m.head, m.flow = make([]int32, 0, arcs), make([]int64, 0, arcs)
	latest := make([]int32, count) // one more than the latest arc into each item
	for _, x := range order {
		tail := image[x]
		m.items[tail].add(n.items[x])
		for a := n.out[x]; a < n.out[x+1]; a++ {
			switch head := image[n.head[a]]; {
			case head < 0 || head == tail:
			case latest[head] > m.out[tail]:
				m.flow[latest[head]-1] += n.flow[a]
			default:
				m.head, m.flow = append(m.head, head), append(m.flow, n.flow[a])
				latest[head] = int32(len(m.head))
			}
		}
		m.out[tail+1] = int32(len(m.head))
	}
	m.index()
	m.setPrice(m.price)
	return m
}

// bypass links n to its grandparent, so that its parent can be freed.
func (n *network) bypass() {
	image := n.parent.image
	for x, y := range image {
		if y >= 0 {
			image[x] = n.image[y]
		}
	}
	n.parent, n.image = n.parent.parent, image
}

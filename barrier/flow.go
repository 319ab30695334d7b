package barrier

// scale is the unit of prices and flows: a cell is worth this much.
const scale = 1 << 16

// setPrice charges each wall a new price. The flow is scaled along with it,
// which leaves little for the next push to do.
func (n *network) setPrice(price int64) {
	if n.price != 0 && price != n.price {
		ratio := float64(price) / float64(n.price)
		for a, f := range n.flow {
			n.flow[a] = int64(min(float64(f)*ratio, 1<<40))
		}
	}
	n.price = price
	for x, it := range n.items {
		n.excess[x] = int64(it.gain)*scale - int64(it.cost)*price
	}
	for x := range n.items {
		for a := n.out[x]; a < n.out[x+1]; a++ {
			n.excess[x] -= n.flow[a]
			n.excess[n.head[a]] += n.flow[a]
		}
	}
}

// ceiling returns an upper bound on the gain with k walls, times scale.
//
// A choice within budget gains no more than its gain plus the price of the walls
// it leaves over. That is a constant plus the excess of its items, less the flow
// that enters it; no flow leaves it, as no arc does. So the bound is true for
// every price and flow that are not negative, and push only makes it tight.
func (n *network) ceiling(k int) int64 {
	sum := int64(n.base.gain)*scale + (int64(k)-int64(n.base.cost))*n.price
	for _, e := range n.excess {
		sum += max(e, 0)
	}
	return sum
}

// A pusher moves excess to the items that lack it, forwards along any arc and
// backwards along arcs with flow, by Goldberg and Tarjan's push-relabel method.
type pusher struct {
	*worker
	height []int32 // at most the distance to an item that lacks excess
	queue  []int32
	later  []int32
}

const unreachable = 1 << 30

// push makes the flow a maximum one and returns the choice that is best at the
// network's price: the items that can reach no shortage. It returns false if
// the search was stopped.
func (p *pusher) push(n *network) (choice, bool) {
	for p.measure(n); len(p.queue) > 0; p.measure(n) {
		for work := 0; len(p.queue) > 0 && work < len(n.items); {
			p.later = p.later[:0]
			for _, x := range p.queue {
				p.discharge(n, x)
			}
			work += len(p.queue)
			if !p.spend(2 * len(p.queue)) {
				return choice{}, false
			}
			p.queue, p.later = p.later, p.queue
		}
	}
	c := choice{make([]bool, len(n.items)), n.base}
	for x, h := range p.height {
		if h == unreachable {
			c.has[x] = true
			c.add(n.items[x])
		}
	}
	return c, !p.stopped
}

// measure makes the heights exact, and queues the items whose excess can still
// go somewhere, the highest first.
func (p *pusher) measure(n *network) {
	height, order := p.height[:0], p.later[:0]
	for x, e := range n.excess {
		if e < 0 {
			height, order = append(height, 0), append(order, int32(x))
		} else {
			height = append(height, unreachable)
		}
	}
	for i := 0; i < len(order); i++ {
		y := order[i]
		h := height[y] + 1
		for _, e := range n.requiredBy(y) {
			if height[e.tail] == unreachable {
				height[e.tail], order = h, append(order, e.tail)
			}
		}
		for a := n.out[y]; a < n.out[y+1]; a++ {
			if x := n.head[a]; height[x] == unreachable && n.flow[a] > 0 {
				height[x], order = h, append(order, x)
			}
		}
	}
	p.height, p.later, p.queue = height, order, p.queue[:0]
	for i := len(order) - 1; i >= 0; i-- {
		if x := order[i]; n.excess[x] > 0 {
			p.queue = append(p.queue, x)
		}
	}
	p.spend(len(order) + len(height)/8)
}

// discharge moves the excess of x downhill, and lifts x if some is left.
func (p *pusher) discharge(n *network, x int32) {
	below, lowest := p.height[x]-1, int32(unreachable-1)
	for _, e := range n.requiredBy(x) {
		if f := n.flow[e.arc]; f == 0 {
			continue
		} else if h := p.height[e.tail]; h > below {
			lowest = min(lowest, h)
		} else {
			f = min(f, n.excess[x])
			n.flow[e.arc] -= f
			if p.move(n, x, e.tail, f); n.excess[x] == 0 {
				return
			}
		}
	}
	for a := n.out[x]; a < n.out[x+1]; a++ {
		y := n.head[a]
		if p.height[y] <= below {
			n.flow[a] += n.excess[x]
			p.move(n, x, y, n.excess[x])
			return
		}
		lowest = min(lowest, p.height[y])
	}
	if p.height[x] = lowest + 1; p.height[x] != unreachable {
		p.later = append(p.later, x)
	}
}

func (p *pusher) move(n *network, x, y int32, amount int64) {
	if n.excess[y] <= 0 && n.excess[y]+amount > 0 {
		p.later = append(p.later, y)
	}
	n.excess[x] -= amount
	n.excess[y] += amount
}

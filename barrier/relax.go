package barrier

import "slices"

// relax finds the price that gives n its lowest ceiling, and returns two choices
// that are best at that price, one within the budget and one over it. It returns
// false as soon as n proves to hold no plan of interest, or the search stops.
//
// Think of each choice as a point (cost, gain). The choices that are best at
// some price form the upper hull of those points, the price being the slope.
func (s *priceSearch) relax(n *network) (under, over choice, ok bool) {
	for s.slack(n) >= 0 {
		c, ok := s.push(n)
		if !ok {
			break
		}
		s.try(n, c)
		if n == s.root {
			s.bound = max(s.best.gain, int(min(int64(s.bound), n.ceiling(s.k)/scale)))
		}
		if s.slack(n) < 0 {
			break
		}
		if under.has != nil && over.has != nil && (c.cost <= under.cost || c.cost >= over.cost) {
			return under, over, true
		}
		if int(c.cost) <= s.k {
			under = c
		} else {
			over = c
		}
		// Until there is a choice on each side, try the slope from c to just
		// under the least plan of interest. That settles n or finds a new choice.
		rise := int64(s.floor()+1-int(c.gain))*scale - 1
		switch run := int64(s.k) - int64(c.cost); {
		case over.has == nil:
			n.setPrice(rise / run)
		case under.has == nil:
			n.setPrice(rise/run + 1)
		default:
			n.setPrice(int64(over.gain-under.gain) * scale / int64(over.cost-under.cost))
		}
		s.spend(n.size() / 4)
	}
	return under, over, false
}

// try offers c as a plan if it is within the budget.
func (s *priceSearch) try(n *network, c choice) {
	if int(c.cost) <= s.k && int(c.gain) > s.best.gain {
		s.offer(plan{n.walls(c.has), int(c.gain)})
	}
}

// round looks for a plan between under and over. What over adds to under falls
// into connected parts, each of which can be added alone. round tries under
// with the parts that fit, and returns the most costly of the others.
func (s *priceSearch) round(n *network, under, over choice) (misfit []int32) {
	c := choice{slices.Clone(under.has), under.item}
	seen := slices.Clone(under.has)
	var most int32
	for x := range int32(len(seen)) {
		if seen[x] || !over.has[x] {
			continue
		}
		part, sum := n.connected(x, over.has, seen)
		if int(c.cost+sum.cost) <= s.k {
			c.add(sum)
			for _, y := range part {
				c.has[y] = true
			}
		} else if sum.cost > most {
			misfit, most = part, sum.cost
		}
	}
	s.try(n, c)
	return misfit
}

// connected returns x and the items that are linked to it through items within
// the given set and not seen before, with their sum. It marks them as seen.
func (n *network) connected(x int32, within, seen []bool) (part []int32, sum item) {
	add := func(y int32) {
		if within[y] && !seen[y] {
			seen[y], part = true, append(part, y)
			sum.add(n.items[y])
		}
	}
	add(x)
	for i := 0; i < len(part); i++ {
		for _, y := range n.requires(part[i]) {
			add(y)
		}
		for _, e := range n.requiredBy(part[i]) {
			add(e.tail)
		}
	}
	return part, sum
}

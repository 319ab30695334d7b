package barrier

// A priceSearch is a branch and bound on the network. It charges a price for
// each wall instead of counting them, which leaves a minimum cut to find, and
// that bounds the gain. It does well where the best plan is near such a cut:
// with many walls or many viruses.
type priceSearch struct {
	pusher
	aim int // the current pass looks only for plans that gain more
}

func searchPrices(w *worker, g *graph) {
	s := &priceSearch{pusher: pusher{worker: w}}
	root := newNetwork(g)
	root.setPrice(int64(g.total) * scale / int64(g.ring))
	if under, over, ok := s.relax(root); ok {
		s.round(root, under, over)
	}
	s.bound = min(s.bound, max(s.best.gain, int(root.ceiling(s.k)/scale)))

	// Each pass aims below the last. One that finds nothing proves a lower
	// bound, and a high aim prunes hard even while the best plan is poor. The
	// step adapts so that each pass costs a few times the one before.
	step, last := max(1, (s.bound-s.best.gain)/64), 0
	for s.best.gain < s.bound {
		s.aim = s.bound - step
		start := s.spent
		s.explore(s.shrink(root, none, 0))
		if s.stopped {
			return
		}
		s.bound = min(s.bound, s.floor())
		work := s.spent - start
		if work < 2*last {
			step *= 2
		} else if work > 6*last && last > 0 {
			step = (step + 1) / 2
		}
		last = work
	}
}

// floor returns the gain that a plan must exceed to be of interest.
func (s *priceSearch) floor() int { return max(s.aim, s.best.gain) }

// slack returns how far a plan of interest can fall short of the ceiling of n.
// If that is negative, n holds no such plan.
func (s *priceSearch) slack(n *network) int64 {
	return n.ceiling(s.k) - int64(s.floor()+1)*scale
}

func (s *priceSearch) shrink(n *network, x, verdict int32) *network {
	slack := s.slack(n)
	if slack < 0 || !s.spend(n.size()) {
		return nil
	}
	return n.shrink(slack, x, verdict)
}

// explore finds the best plan in n, if it is of interest.
func (s *priceSearch) explore(n *network) {
	for n != nil {
		under, over, ok := s.relax(n)
		if !ok {
			return
		}
		part := s.round(n, under, over)
		m := s.shrink(n, none, 0)
		if m != nil && m.size() > n.size()*3/4 {
			x := pick(m, part)
			s.explore(s.shrink(n, x, chosen))
			m = s.shrink(n, x, refused)
		}
		if n = m; n != nil {
			n.bypass()
		}
	}
}

// pick returns the item of part to branch on: the one that requires the most
// once it is merged into m.
func pick(m *network, part []int32) int32 {
	best, most := part[0], -1
	for _, x := range part {
		if y := m.image[x]; y >= 0 && len(m.requires(y)) > most {
			best, most = x, len(m.requires(y))
		}
	}
	return best
}

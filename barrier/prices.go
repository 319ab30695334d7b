package barrier

import "math/rand/v2"

// A priceSearch is a branch and bound on the network. It charges a price for
// each wall instead of counting them, which leaves a minimum cut to find, and
// that bounds the gain. It does well where the best plan is near such a cut:
// with many walls or many viruses.
type priceSearch struct {
	pusher
	root *network // the whole problem, if that is what is being searched
	aim  int      // the current pass looks only for plans that gain more
	room int      // how much more the networks may take, by their size
	rng  *rand.Rand
}

// maxNetworks limits the networks that a search keeps to about 70 MB. The one
// that it is working on and the next can take as much again.
const maxNetworks = 3_000_000

func newPriceSearch(w *worker, room int) *priceSearch {
	return &priceSearch{pusher: pusher{worker: w}, room: room, rng: rand.New(rand.NewPCG(2, 2))}
}

func searchPrices(w *worker, g *graph) { newPriceSearch(w, maxNetworks).prove(g) }

// prove searches the whole of g, lowering the bound as it goes.
func (s *priceSearch) prove(g *graph) {
	for _, v := range g.nodes {
		s.room -= 2 + 1 + int(v.degree) // its items and their arcs
	}
	if s.room < 0 {
		return
	}
	s.root = newNetwork(g, blankImage(2*len(g.nodes)))
	if under, over, ok := s.relax(s.root); ok {
		s.round(s.root, under, over)
	}

	// Each pass aims below the last. One that finds nothing brings the bound
	// down to its aim, and a high aim prunes hard even while the best plan is
	// poor. The step adapts so that each pass costs a few times the one before.
	step, last := max(1, (s.bound-s.best.gain)/64), 0
	for s.best.gain < s.bound {
		s.aim = s.bound - step
		start := s.spent
		s.explore(s.shrink(s.root, none, undecided))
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

// explore finds the best plan in n, if it is of interest. It stops the search
// if that would take too much memory.
func (s *priceSearch) explore(n *network) {
	for n != nil {
		under, over, ok := s.relax(n)
		if !ok {
			return
		}
		x := s.pick(n, s.round(n, under, over))
		s.room -= n.size()
		s.stopped = s.stopped || s.room < 0
		s.explore(s.shrink(n, x, chosen))
		s.room += n.size()
		if n = s.shrink(n, x, refused); n != nil {
			n.bypass()
		}
	}
}

// pick returns the item of part to branch on: one that gains and requires the
// most, since either verdict on it says much.
func (s *priceSearch) pick(n *network, part []int32) (best int32) {
	most := int64(-1)
	for _, x := range part {
		// Ties are broken at random, which spreads the verdicts over the part.
		score := int64(len(n.requires(x)))*n.price + int64(n.items[x].gain)*scale + s.rng.Int64N(scale)
		if score > most {
			best, most = x, score
		}
	}
	return best
}

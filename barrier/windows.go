package barrier

import "math"

// searchPocketsAndWindows runs the stages of a pocket search, and between them
// a window search, so that a good plan is at hand long before any proof.
func searchPocketsAndWindows(w *worker, g *graph) {
	pockets, windows := newPocketSearch(w, g), newWindowSearch(w, g)
	for owed := 0; pockets.limit < w.k; {
		if owed >= longRound {
			windows.run(owed)
			owed = 0
		}
		start := w.spent
		if !pockets.stage() {
			windows.run(math.MaxInt)
			return
		}
		owed += windowWork(w.spent-start, w.k-pockets.limit)
	}
}

// windowWork returns what windows may spend after a stage that took work: an
// eighth of it if the last stage is seconds away, and up to four times as much
// if that is an hour or more.
func windowWork(work, stagesLeft int) int {
	const (
		growth      = 1.4 // what a stage costs over the one before, at best
		fiveMinutes = 1e10
	)
	last := float64(work) * math.Pow(growth, float64(min(stagesLeft, 100)))
	return int(float64(work) * min(max(math.Sqrt(last/fiveMinutes), 1.0/8), 4))
}

// A windowSearch looks for good plans and proves nothing. Again and again it
// frees a window of the lab, keeps the rest of its plan, and gives that small
// problem to a price search for a while. When this stops helping, it starts
// afresh.
type windowSearch struct {
	*graph
	owner  *worker
	inner  *priceSearch // its best plan is the one being improved
	window int          // the number of nodes to free
	rounds int          // the rounds left for the current window
	idle   int          // the windows tried since the plan improved
	known  int          // the owner's best gain when last looked at
}

// patience is the number of fruitless windows after which a plan is given up.
const patience = 25

func newWindowSearch(owner *worker, g *graph) *windowSearch {
	s := &windowSearch{graph: g, owner: owner, window: 500}
	s.inner = newPriceSearch(newWorker(owner.k, plan{}, g.total), maxNetworks/4)
	s.inner.meet = func() bool {
		s.rounds--
		return owner.spend(shortRound) && s.rounds >= 0
	}
	return s
}

// run improves plans for about the given amount of work.
func (s *windowSearch) run(work int) {
	inner := s.inner
	for start := inner.spent; inner.spent-start < work && !s.owner.stopped; {
		switch {
		case s.owner.best.gain > s.known:
			inner.best, s.idle = s.owner.best, 0
		case s.idle > patience && inner.rng.IntN(4) == 0:
			inner.best, s.idle = s.owner.best, 0
		case s.idle > patience:
			inner.best, s.idle = plan{}, 0
		}
		before := inner.best.gain
		s.tryWindow()
		if s.idle++; inner.best.gain > before {
			s.idle = 0
		}
		s.known = max(s.known, inner.best.gain)
		s.owner.offer(inner.best)
	}
}

// tryWindow searches one window. The next is larger if this one could be solved
// in the time given, and smaller if not.
func (s *windowSearch) tryWindow() {
	s.rounds, s.inner.stopped = 4+len(s.nodes)/5000, false
	s.inner.spend(2 * len(s.nodes))
	walls := s.inner.best.walls
	image := s.verdicts(walls)
	for _, v := range s.pickWindow(walls) {
		image[savedItem(v)], image[safeItem(v)] = undecided, undecided
	}
	s.inner.explore(newNetwork(s.graph, image))
	if s.inner.stopped {
		s.window -= s.window / 8
	} else {
		s.window = min(s.window+s.window/8+1, len(s.nodes))
	}
}

// verdicts returns the image that keeps every node as safe or as infected as
// walls leave it. Walls that are no longer needed may go.
func (s *windowSearch) verdicts(walls []int32) []int32 {
	image := make([]int32, 2*len(s.nodes))
	for x := range image {
		image[x] = chosen
	}
	for _, v := range s.infected(walls) {
		image[savedItem(v)], image[safeItem(v)] = refused, refused
	}
	for _, v := range walls {
		image[savedItem(v)], image[safeItem(v)] = undecided, refused
	}
	return image
}

// pickWindow returns the nodes nearest to some of the walls and perhaps to one
// other node, all picked at random.
func (s *windowSearch) pickWindow(walls []int32) (window []int32) {
	rng, seen := s.inner.rng, make([]bool, len(s.nodes))
	add := func(v int32) {
		if !seen[v] && len(window) < s.window {
			seen[v], window = true, append(window, v)
		}
	}
	if len(walls) == 0 || rng.IntN(2) == 0 {
		add(rng.Int32N(int32(len(s.nodes))))
	}
	for range min(len(walls), 1<<rng.IntN(7)) {
		add(walls[rng.IntN(len(walls))])
	}
	for i := 0; i < len(window); i++ {
		for _, v := range s.neighbors(window[i]) {
			add(v)
		}
	}
	return window
}

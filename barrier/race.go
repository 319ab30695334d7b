package barrier

import "context"

// A worker is what one search knows of the answer.
type worker struct {
	k     int
	best  plan
	bound int // no plan gains more

	round   int         // the work in a round
	credit  int         // the work left in this round
	spent   int         // the work done in all
	meet    func() bool // ends a round, and reports whether there is another
	stopped bool
}

// A search raises w.best and lowers w.bound until they are equal, or until it
// is stopped or runs out of memory.
type search func(w *worker, g *graph)

// A unit of work is about one visit to a node. Rounds start short, so that a
// quick proof is noticed at once, and grow, so that the searches seldom wait.
const (
	shortRound = 100_000 // two or three milliseconds
	longRound  = 10 * shortRound
)

func newWorker(k int, best plan, bound int) *worker {
	return &worker{k: k, best: best, bound: bound, round: shortRound, credit: shortRound}
}

// spend accounts for work done and reports whether to go on.
func (w *worker) spend(work int) bool {
	w.spent += work
	for w.credit -= work; w.credit < 0 && !w.stopped; w.credit += w.round {
		w.stopped = !w.meet()
	}
	return !w.stopped
}

// offer keeps p if it is the best plan so far.
func (w *worker) offer(p plan) {
	if p.gain > w.best.gain {
		w.best = p
	}
}

// race runs two searches side by side, and returns the best plan and an upper
// bound on the gain. The second search starts only if the first outlasts one
// round.
//
// The searches share what they know between rounds and at no other time. Rounds
// are measured in work, not time, so the outcome does not depend on scheduling.
func race(ctx context.Context, g *graph, k int, first, second search, report func(gain, bound int)) (plan, int) {
	best, bound := g.complete(nil, k), g.total
	if k == 0 {
		bound = 0
	}
	report(best.gain, bound)
	a, b := newWorker(k, best, bound), newWorker(k, best, bound)
	rival := background{worker: b, run: func() { second(b, g) }}
	defer rival.stop()

	share := func() {
		rival.wait()
		oldGain, oldBound := best.gain, bound
		for _, w := range [...]*worker{a, b} {
			if w.best.gain > best.gain {
				best = g.complete(w.best.walls, k)
			}
			bound = min(bound, w.bound)
		}
		a.best, a.bound = best, bound
		b.best, b.bound = best, bound
		if best.gain != oldGain || bound != oldBound {
			report(best.gain, bound)
		}
	}
	a.meet = func() bool {
		share()
		if best.gain == bound || ctx.Err() != nil {
			return false
		}
		a.round = min(a.round+a.round/16, longRound)
		b.round = a.round
		rival.resume()
		return true
	}
	first(a, g)
	for a.meet() && !rival.done {
		// The first search gave up, and the second goes on alone.
	}
	return best, bound
}

// A background runs a search on a goroutine of its own, one round at a time.
type background struct {
	worker        *worker
	run           func()
	next          chan bool // starts a round; closed to stop the search
	paused        chan bool // ends a round; closed when the search returns
	running, done bool
}

// resume starts the next round.
func (b *background) resume() {
	switch {
	case b.done:
		return
	case b.next == nil:
		b.next, b.paused = make(chan bool, 1), make(chan bool, 1)
		b.worker.meet = func() bool {
			b.paused <- true
			return <-b.next
		}
		go func() {
			defer close(b.paused)
			b.run()
		}()
	default:
		b.next <- true
	}
	b.running = true
}

// wait returns when no round is running.
func (b *background) wait() {
	if b.running {
		b.running, b.done = false, !<-b.paused
	}
}

// stop ends the search and waits for it to return.
func (b *background) stop() {
	if b.next != nil {
		close(b.next)
		for range b.paused {
		}
	}
}

package run

import "time"

const (
	pollEvery = 20 * time.Millisecond

	// A program may wait this much longer than its time limit.
	idleGrace = 500 * time.Millisecond
)

// usage is what a process and its descendants have used so far.
type usage struct {
	CPU    time.Duration
	Memory int64
}

// watch waits for p to end, and kills it when it passes a limit or is no
// longer wanted.
//
// A plain cap on the wall clock would fail a good program on a busy machine.
// So the close cap counts only the time in which the program did not even ask
// for the CPU, and the cap on all time is distant.
func (h *helper) watch(p *process, limits Limits) reply {
	exited := make(chan struct{})
	go func() {
		p.wait()
		close(exited)
	}()
	tick := time.NewTicker(pollEvery)
	defer tick.Stop()

	var seen usage
	var waited time.Duration
	var idle, overdue bool
	began := time.Now()
	for over := false; !over; {
		select {
		case <-exited:
			over = true
		case <-h.requests:
			over = true
		case <-h.done:
			over = true
		case <-tick.C:
			now, runnable := p.sample()
			if !runnable {
				waited += pollEvery
			}
			// Even a twentieth of a core shows a program to be at work.
			waited = max(0, waited-20*max(0, now.CPU-seen.CPU))
			seen = usage{max(seen.CPU, now.CPU), max(seen.Memory, now.Memory)}
			if limits.Time > 0 {
				idle = waited > limits.Time+idleGrace
				overdue = time.Since(began) > 10*limits.Time+time.Minute
			}
			over = idle || overdue || limits.overTime(seen) || limits.overMemory(seen) || h.outputSize() > limits.Output
		}
	}
	p.kill()
	<-exited
	rep := p.finish()
	rep.usage = usage{max(seen.CPU, rep.CPU), max(seen.Memory, rep.Memory)}
	rep.Idle, rep.Overdue = idle, overdue
	return rep
}

func (l Limits) overTime(u usage) bool   { return l.Time > 0 && u.CPU > l.Time }
func (l Limits) overMemory(u usage) bool { return l.Memory > 0 && u.Memory > l.Memory }

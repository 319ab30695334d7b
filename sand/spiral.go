package sand

import "iter"

// A vec is a square counted from the centre, or a step.
type vec struct{ row, col int }

func (v vec) dot(w vec) int    { return v.row*w.row + v.col*w.col }
func (v vec) offset(n int) int { return v.row*n + v.col }
func (v vec) index(n int) int  { return n*n/2 + v.offset(n) }

// A leg is a straight part of the spiral. Each square but the centre belongs
// to one leg, and legs k and k+4 lie side by side:
//
//	8 8 8 8 7
//	4 4 4 3 7     leg 4 is on line 1, and covers positions 0 to 2
//	5 0 . 3 7
//	5 1 2 2 7
//	5 6 6 6 6
type leg struct {
	k           int // its number, from 0
	line        int // how far out from the centre it runs
	first, last int // its squares, as steps ahead of the centre
}

// legOf returns leg k of a spiral without end.
func legOf(k int) leg { return leg{k, (k + 3) >> 2, k>>2 - k>>1 + 1, k>>2 + 1} }

// legIn returns leg k of a field of side n, whose last leg is one square short.
func legIn(k, n int) leg {
	l := legOf(k)
	l.last = min(l.last, n/2)
	return l
}

// legAt returns the leg of a square. For the centre its number is negative.
func legAt(v vec) leg {
	switch {
	case v.row <= 0 && v.row-1 <= v.col && v.col < -v.row:
		return legOf(-4 * v.row)
	case v.col < 0 && v.row <= -v.col:
		return legOf(-4*v.col - 3)
	case v.col <= v.row:
		return legOf(4*v.row - 2)
	}
	return legOf(4*v.col - 1)
}

func (l leg) len() int   { return l.last - l.first + 1 }
func (l leg) ahead() vec { return heading(l.k) }
func (l leg) out() vec   { return heading(l.k + 3) }

var headings = [4]vec{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func heading(k int) vec { return headings[k&3] }

// at returns the square at a position along l, and some lines further out.
func (l leg) at(pos, lines int) vec {
	a, o := l.ahead(), l.out()
	lines += l.line
	return vec{pos*a.row + lines*o.row, pos*a.col + lines*o.col}
}

const (
	bandLegs  = 128  // legs that are copied together, 32 on each side
	tileLen   = 128  // rows of them that are copied together
	readAhead = 1000 // the length of legs from which a second goroutine pays
)

// A band holds the sand of consecutive legs, each in the order of its steps.
type band[T Amount] struct {
	legs  [][]T
	cells []T
}

// fill copies the legs from k on, which is a multiple of 4.
func (b *band[T]) fill(cells []T, n, k int) {
	count := min(bandLegs, 2*n-1-k)
	if b.cells == nil {
		b.legs, b.cells = make([][]T, count), make([]T, count*n)
	}
	b.legs = b.legs[:count]
	copyPart := func(i, from, to int) {
		l := legIn(k+i, n)
		if from, to = max(from, l.first), min(to, l.last+1); from < to {
			gather(b.legs[i][from-l.first:to-l.first], cells, l.at(from, 0).index(n), l.ahead().offset(n))
		}
	}
	for i := range b.legs {
		b.legs[i] = b.cells[i*n:][:legIn(k+i, n).len()]
		if i%2 == 0 {
			copyPart(i, -n, n)
		}
	}
	// Walking down a whole column would wait for memory at each step, so the
	// columns of a side are copied a few rows at a time. The outermost and the
	// innermost go first: they fetch all the memory, with many loads at once.
	reach := legOf(k + count).last
	for side := 1; side < min(4, count); side += 2 {
		outermost := side + (count-1-side)&^3
		for pos := -reach; pos <= reach; pos += tileLen {
			copyPart(outermost, pos, pos+tileLen)
			for i := side; i < outermost; i += 4 {
				copyPart(i, pos, pos+tileLen)
			}
		}
	}
}

// gather fills dst with src[at], src[at+step] and so on.
//
//go:noinline
func gather[T Amount](dst, src []T, at, step int) {
	if step == 1 {
		copy(dst, src[at:])
		return
	}
	for i := range dst {
		dst[i] = src[at]
		at += step
	}
}

// unroll yields each leg of a field with the sand that lies on it at first.
// The caller may change the squares of the legs that it has been given.
func unroll[T Amount](cells []T, n int) iter.Seq2[leg, []T] {
	return func(yield func(leg, []T) bool) {
		now, next := new(band[T]), new(band[T])
		now.fill(cells, n, 0)
		for k := 0; k < 2*n-1; now, next = next, now {
			wait := fillSoon(next, cells, n, k+bandLegs)
			for _, ground := range now.legs {
				if !yield(legIn(k, n), ground) {
					wait()
					return
				}
				k++
			}
			wait()
		}
	}
}

// fillSoon has b filled by the time that wait returns, if there is a leg k.
func fillSoon[T Amount](b *band[T], cells []T, n, k int) (wait func()) {
	if k >= 2*n-1 {
		return func() {}
	}
	if k/2 < readAhead {
		return func() { b.fill(cells, n, k) }
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		b.fill(cells, n, k)
	}()
	return func() { <-done }
}

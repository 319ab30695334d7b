package spread

import "slices"

// steps holds the distances from a spot to its neighbours along x and y. They
// depend only on the spot's place in its word.
type steps struct{ east, west, south, north int }

// walk moves a sparse front by whole days. It stops when it has handled the
// given number of cells, or the front is empty or has grown wide. It returns
// the number handled.
func (s *search) walk(cells, wide int) (done int) {
	for done < cells && len(s.spots) > 0 && len(s.spots) < wide {
		limit := min(cells, 1<<10, 1+s.day) // keeps the queue in the cache, and small on a small grid
		if s.watch != nil {
			limit = 1
		}
		// Each cell adds at most six. The last day is the first, or holds only
		// cells that were added by those under the limit.
		queue := slices.Grow(s.spots, 6*(len(s.spots)+6*limit))
		head, tail, days := s.march(queue[:cap(queue)], len(s.spots), limit)
		s.spots = queue[:copy(queue[:tail], queue[head:tail])]
		done += head
		if len(s.spots) == 0 {
			days--
		}
		s.pass(days)
	}
	return done
}

// march takes the front from queue[:tail] and puts the next behind it, day
// after day until it has taken limit cells. It returns the place of the last
// front, which may be empty.
func (s *search) march(queue []int, tail, limit int) (head, end, days int) {
	left := s.left
	take := func(spot int) {
		if w := &left[uint(spot)/64]; *w&(1<<(uint(spot)%64)) != 0 {
			*w &^= 1 << (uint(spot) % 64)
			queue[tail] = spot
			tail++
		}
	}
	for ; head < tail && head < limit; days++ {
		for end = tail; head < end; head++ {
			spot := queue[head]
			st := &s.steps[uint(spot)%64]
			take(spot + st.east)
			take(spot + st.west)
			take(spot + s.z.near)
			take(spot - s.z.near)
			if s.shape.solid {
				take(spot + st.south)
				take(spot + st.north)
			}
		}
	}
	return head, tail, days
}

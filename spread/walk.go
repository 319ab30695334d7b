package spread

// steps holds the distances from a spot to its neighbours along x and y. They
// depend only on the spot's place in its word.
type steps struct{ east, west, south, north int }

// walk moves a sparse front day by day. It stops when it has handled the given
// number of cells, or the front is empty or has grown wide. It returns the
// number handled.
func (s *search) walk(cells, wide int) (done int) {
	for done < cells && len(s.spots) > 0 && len(s.spots) < wide {
		done += len(s.spots)
		s.spots, s.spare = s.step(s.spots, s.spare[:0]), s.spots
		if len(s.spots) > 0 {
			s.endDay()
		}
	}
	return done
}

// step takes the neighbours of spots from the cells left, and appends them to next.
func (s *search) step(spots, next []int) []int {
	left := s.left
	take := func(spot int) {
		if w, bit := &left[uint(spot)/64], uint64(1)<<(uint(spot)%64); *w&bit != 0 {
			*w ^= bit
			next = append(next, spot)
		}
	}
	for _, spot := range spots {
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
	return next
}

package shape

import "github.com/gridojo/gridojo/grid"

// Bits reads the rest of the current case, and returns for each of the given
// values the set of the cells that hold it.
func (r *Reader) Bits(values ...int32) ([]*grid.Bits, error) {
	planes := make([]*grid.Bits, len(values))
	if r.ruled() {
		g, err := r.ruledGrid()
		if err != nil {
			return nil, err
		}
		for i, v := range values {
			planes[i] = grid.Where(g, v)
		}
		return planes, nil
	}
	for i := range planes {
		planes[i] = &grid.Bits{Size: r.size}
	}
	for at := range r.size.Len() {
		v, err := r.cell()
		if err != nil {
			return nil, err
		}
		for i, plane := range planes {
			if at%64 == 0 {
				plane.Words = append(plane.Words, 0)
			}
			if v == values[i] {
				plane.Words[at/64] |= 1 << (at % 64)
			}
		}
	}
	return planes, r.finish()
}

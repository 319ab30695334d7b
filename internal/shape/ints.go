package shape

import "github.com/gridojo/gridojo/grid"

// Ints reads the rest of the current case and returns its grid.
func (r *Reader) Ints() (*grid.Grid[int32], error) {
	if r.ruled() {
		return r.ruledGrid()
	}
	g := &grid.Grid[int32]{Size: r.size}
	for r.done < r.size.Len() {
		v, err := r.cell()
		if err != nil {
			return nil, err
		}
		g.Cells = append(g.Cells, v)
	}
	return g, r.finish()
}

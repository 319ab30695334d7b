package spread

import (
	"context"
	"sync/atomic"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/tile"
)

// A patch is 64 columns of the rows that share a word. Transposed, it is one
// word in each of several blocks that lie side by side along x.
type patch struct {
	rows  []int  // where each row starts in the flat order, or -1 outside the grid
	x     int    // the first column
	cols  uint64 // the columns that lie inside the grid
	word  int    // the word in the first block
	words int    // the number of blocks that lie inside the grid
}

// A band is a share of the work of packing: one block along y, and this much
// along the other axes. No two bands have a block in common.
const (
	bandCols   = 4096
	bandBlocks = 64
)

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (l *layout) bands() int {
	return l.y.blocks * ceilDiv(l.z.blocks, bandBlocks) * ceilDiv(l.x.cells, bandCols)
}

// patches calls visit for each patch of a band.
func (l *layout) patches(band int, visit func(patch)) {
	nx, nz := ceilDiv(l.x.cells, bandCols), ceilDiv(l.z.blocks, bandBlocks)
	x0, z0, y0 := band%nx*bandCols, band/nx%nz*bandBlocks*l.z.side, band/nx/nz*l.y.side
	x1, z1 := min(x0+bandCols, l.x.cells), min(z0+bandBlocks*l.z.side, l.z.cells)
	depth := 64 / l.z.near
	rows := make([]int, 0, 64/l.x.side)
	tail := ceilDiv(l.x.cells%64, l.x.side)
	for z, word := z0, l.spot(x0, y0, z0)/64; z < z1; z, word = z+depth, word+1 {
		rows = rows[:0]
		for z := z; len(rows) < cap(rows); z++ {
			for y := y0; y < y0+l.y.side; y++ {
				if y < l.y.cells && z < l.z.cells {
					rows = append(rows, y*l.y.flat+z*l.z.flat)
				} else {
					rows = append(rows, -1)
				}
			}
		}
		p := patch{rows, x0, ^uint64(0), word, len(rows)}
		for ; p.x < x1; p.x += 64 {
			if p.x+64 > x1 {
				p.cols, p.words = tile.Low(x1-p.x), tail
			}
			visit(p)
			p.word += len(rows) * l.x.stride * blockWords
		}
	}
}

// read fills m with the rows of p, and reports whether any cell is in b.
func (p *patch) read(m []uint64, b *grid.Bits) bool {
	var some uint64
	for i, row := range p.rows {
		var w uint64
		if row >= 0 {
			w = tile.Read(b.Words, row+p.x) & p.cols
		}
		m[i] = w
		some |= w
	}
	return some != 0
}

// pack sets up day 0.
func (s *search) pack(ctx context.Context, open, sources *grid.Bits) {
	stride := s.x.stride * blockWords
	seeded := s.awake // unused until day 1
	band := func(band int) {
		if ctx.Err() != nil {
			return
		}
		var buf [64]uint64
		m := buf[:64/s.x.side]
		s.patches(band, func(p patch) {
			p.read(m, open)
			tile.Transpose(m)
			for i, w := range m[:p.words] {
				s.left[p.word+i*stride] = w
			}
			if !p.read(m, sources) {
				return
			}
			tile.Transpose(m)
			for i, w := range m[:p.words] {
				if k := p.word + i*stride; w != 0 {
					s.left[k] &^= w
					s.front[k] = w
					atomic.OrUint64(&seeded[k/blockWords/64], 1<<(k/blockWords%64))
				}
			}
		})
	}
	if s.blocks < crewBlocks {
		for i := range s.bands() {
			band(i)
		}
	} else {
		s.crew.Do(s.bands(), band)
	}
	s.gather(s.awake)
}

// missed returns the cells that are left, in the flat order.
func (s *search) missed(size grid.Size) *grid.Bits {
	b := grid.NewBits(size)
	m := make([]uint64, 64/s.x.side)
	for band := range s.bands() {
		s.patches(band, func(p patch) {
			clear(m)
			for i := range p.words {
				m[i] = s.left[p.word+i*s.x.stride*blockWords]
			}
			tile.Transpose(m)
			for i, w := range m {
				if w != 0 {
					tile.Or(b.Words, p.rows[i]+p.x, w)
				}
			}
		})
	}
	return b
}

package breach

import (
	"context"
	"sync/atomic"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/crew"
	"github.com/gridojo/gridojo/internal/pages"
	"github.com/gridojo/gridojo/internal/tile"
)

// A square is a tile of 8×8 cells. In each of its sets, bit 8*row+col stands
// for a cell. Cells outside the grid are in none.
type square struct {
	rooms, walls uint64 // the cells that no side has reached
	next         uint64 // walls that are reached, and will be broken at the next cost
}

// A board is a grid of one layer, cut into squares row by row. Every row ends
// in a column outside the grid, and empty squares lie above and below, so that
// no step needs a test for the edge.
type board struct {
	tiles  []square
	down   int // the distance to the square below; 0 if the grid is under 8 rows
	margin int
	owners []atomic.Pointer[side] // for each plot, the side that may touch it
}

// manyTiles is the least board that is worth a second core.
const manyTiles = 1 << 12

// newBoard leaves the board unfinished if ctx is cancelled.
func newBoard(ctx context.Context, walls *grid.Bits) *board {
	rows, cols := walls.Size.Rows, walls.Size.Cols
	across := cols/8 + 1
	if across > 8*plotTiles {
		// Two empty plots keep a side at the end of one row from barring the
		// other at the start of the next.
		across = (across/plotTiles + 3) * plotTiles
	}
	b := &board{margin: 1}
	if rows >= 8 {
		b.down, b.margin = across, across
	}
	b.tiles = pages.Make[square]((rows+7)/8*across + 2*b.margin)
	b.owners = make([]atomic.Pointer[side], len(b.tiles)/plotTiles+1)

	// A patch is 8 rows of 64 columns: eight squares.
	perRow := (cols + 63) / 64
	patches := (rows + 7) / 8 * perRow
	share := max(manyTiles/8, patches/256)
	new(crew.Crew).Do((patches+share-1)/share, func(i int) {
		if ctx.Err() != nil {
			return
		}
		r, c := i*share/perRow*8, i*share%perRow*64
		for range min(share, patches-i*share) {
			fill(b.tiles[b.margin+r/8*across+c/8:], walls, r, c)
			if c += 64; c >= cols {
				r, c = r+8, 0
			}
		}
	})
	return b
}

// fill makes the squares of the patch whose top left is at row r and column c.
func fill(tiles []square, walls *grid.Bits, r, c int) {
	height, width := min(8, walls.Size.Rows-r), min(64, walls.Size.Cols-c)
	var m [8]uint64
	for i := range height {
		m[i] = tile.Read(walls.Words, (r+i)*walls.Size.Cols+c)
	}
	tile.Transpose(m[:])
	inside := tile.Low(8 * height)
	for i := 0; width > 0; i, width = i+1, width-8 {
		if width < 8 {
			inside &= tile.Low(width) * firstCol
		}
		tiles[i].rooms, tiles[i].walls = inside&^m[i], inside&m[i]
	}
}

// locate returns the cell at p.
func (b *board) locate(p grid.Point) cells {
	return cells{b.margin + p.Row/8*b.down + p.Col/8, 1 << (p.Row%8*8 + p.Col%8)}
}

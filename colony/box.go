package colony

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/pages"
)

// A side is one of the four sides of a box.
type side int

const (
	top side = iota
	bottom
	left
	right
	sides
)

// outward returns the step that leads out of a box through s.
func (s side) outward() grid.Point {
	return [sides]grid.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[s]
}

// A tile is 8×8 squares, with the square at (row, col) in bit 8*row+col.
type tile struct {
	taken uint64
	fresh uint64 // taken in the generation at hand
}

const (
	topRow   = 0xff
	leftCol  = 0x0101010101010101
	rightCol = leftCol << 7
)

// A patch is some squares of one tile.
type patch struct {
	tile    int
	squares uint64
}

// A box is the rectangle that is simulated. A fence of full tiles keeps the
// cells in. One column of it serves both ends of a row of tiles, as the rows
// follow one another:
//
//	# # # # #
//	# . . . .
//	# . . . .
//	# # # # #
//
// The rim of the box is its outermost squares.
type box struct {
	tiles      []tile
	rows, cols int        // in tiles, without the fence
	corner     grid.Point // the top left square, counted from that of the dish

	touched []int32 // the tiles that have fresh squares
	spare   []tile
}

// reset makes b an empty box of rows×cols tiles.
func (b *box) reset(corner grid.Point, rows, cols int) error {
	if rows > MaxSquares/64/cols {
		return fmt.Errorf("%w: %d×%d squares to simulate", ErrTooLarge, 8*int64(rows), 8*int64(cols))
	}
	const small = 1 << 14 // tiles, up to which the memory is kept for another box
	tiles, n := b.spare, (rows+2)*(cols+1)
	switch {
	case n <= cap(tiles):
		tiles = tiles[:n]
		clear(tiles)
	case n <= small:
		tiles = make([]tile, n, min(2*n, small))
	default:
		tiles = pages.Make[tile](n)
	}
	if b.spare = nil; cap(b.tiles) <= small {
		b.spare = b.tiles
	}
	for i := range cols + 1 {
		tiles[i].taken, tiles[n-1-i].taken = 1<<64-1, 1<<64-1
	}
	for i := 0; i < n; i += cols + 1 {
		tiles[i].taken = 1<<64 - 1
	}
	b.tiles, b.rows, b.cols, b.corner, b.touched = tiles, rows, cols, corner, b.touched[:0]
	return nil
}

// widen moves one side outwards by n tiles, and keeps the fronts in place.
func (b *box) widen(s side, n int, fronts [][]patch) error {
	old, out := *b, s.outward()
	down, across := -min(out.Row, 0)*n, -min(out.Col, 0)*n // how far the old tiles move
	err := b.reset(old.corner.Add(grid.Pt(-8*down, -8*across)), old.rows+n*out.Row*out.Row, old.cols+n*out.Col*out.Col)
	if err != nil {
		return err
	}
	for row := range old.rows {
		copy(b.tiles[b.index(row+down, across):], old.tiles[old.index(row, 0):][:old.cols])
	}
	for _, front := range fronts {
		for i, p := range front {
			row, col := old.place(p.tile)
			front[i].tile = b.index(row+down, col+across)
		}
	}
	return nil
}

// index returns the tile at a row and column of tiles, and place is its inverse.
func (b *box) index(row, col int) int { return (row+1)*(b.cols+1) + col + 1 }

func (b *box) place(tile int) (row, col int) {
	t, stride := uint32(tile), uint32(b.cols+1)
	return int(t/stride) - 1, int(t%stride) - 1
}

// patchAt returns the patch that is one square.
func (b *box) patchAt(p grid.Point) patch {
	row, col := p.Row-b.corner.Row, p.Col-b.corner.Col
	return patch{b.index(row>>3, col>>3), 1 << (row&7*8 + col&7)}
}

// each calls visit for the squares of a patch.
func (b *box) each(p patch, visit func(grid.Point)) {
	row, col := b.place(p.tile)
	for rest := p.squares; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		visit(grid.Pt(b.corner.Row+8*row+i>>3, b.corner.Col+8*col+i&7))
	}
}

// depth returns how many squares lie between p and a side.
func (b *box) depth(p grid.Point, s side) int {
	switch s {
	case top:
		return p.Row - b.corner.Row
	case bottom:
		return b.corner.Row + 8*b.rows - 1 - p.Row
	case left:
		return p.Col - b.corner.Col
	}
	return b.corner.Col + 8*b.cols - 1 - p.Col
}

// sidesAt returns how many sides p lies on: 1 on the rim, and 2 in a corner.
func (b *box) sidesAt(p grid.Point) (n int) {
	if row := p.Row - b.corner.Row; row == 0 || row == 8*b.rows-1 {
		n++
	}
	if col := p.Col - b.corner.Col; col == 0 || col == 8*b.cols-1 {
		n++
	}
	return n
}

// breed takes the free squares beside the parents, and marks them fresh.
// A shift moves all the parents of a tile one step, and those on its edge
// step into the opposite edge of the next tile:
//
//	. . . x |            . . o . | o . . .
//	. . x . |     →      . o . o | . . . .
//	. . . . |            . . o . | . . . .
func (b *box) breed(parents []patch) {
	tiles, stride := b.tiles, b.cols+1
	claim := func(i int, squares uint64) {
		t := &tiles[i]
		if squares &^= t.taken; squares != 0 {
			if t.fresh == 0 {
				b.touched = append(b.touched, int32(i))
			}
			t.taken |= squares
			t.fresh |= squares
		}
	}
	for _, p := range parents {
		i, s := p.tile, p.squares
		claim(i-stride, s<<56)
		claim(i-1, s&leftCol<<7)
		claim(i, s>>8|s<<8|s&^leftCol>>1|s&^rightCol<<1)
		claim(i+1, s&rightCol>>7)
		claim(i+stride, s>>56)
	}
}

// harvest returns the fresh squares in the memory of room, and how many they are.
func (b *box) harvest(room []patch) (children []patch, n int) {
	children = slices.Grow(room[:0], len(b.touched))[:len(b.touched)]
	for k, i := range b.touched {
		t := &b.tiles[i]
		children[k] = patch{int(i), t.fresh}
		n += bits.OnesCount64(t.fresh)
		t.fresh = 0
	}
	b.touched = b.touched[:0]
	return children, n
}

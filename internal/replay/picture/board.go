package picture

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
)

// The smallest cell, in points, that has room for each thing.
const (
	shapeCell = 6
	axisCell  = 20
	badgeCell = 38
)

// A board draws the cells of a frame.
type board struct {
	*style
	across        int     // layers in a row
	cell          float64 // a whole number of pixels, unless less than one
	gapX, gapY    float64 // beside and above each layer
	width, height float64
	axes, labels  bool
	numbers       *pen // nil if they do not fit
	badges        *pen
	stamps        map[*replay.Look]canvas
}

func newBoard(s *style, width, height float64) *board {
	b := &board{style: s, stamps: map[*replay.Look]canvas{}}
	size, layered := s.r.Size, s.r.Size.Layers > 1
	arrange := func(gapX, gapY float64) {
		b.gapX, b.gapY = s.pt(gapX), s.pt(gapY)
		b.across, b.cell = s.r.Arrange(width, height, b.gapX, b.gapY)
	}
	// Give up the row numbers, the layers' names and the gaps, in that order.
	b.axes, b.labels = true, layered
	if arrange(26, 20); layered {
		arrange(34, 46)
	}
	if b.axes = b.cell >= s.pt(axisCell); !b.axes && layered {
		arrange(8, 20)
		if b.labels = b.cell*float64(size.Cols) >= s.pt(44); !b.labels {
			arrange(3, 3)
		}
	}
	if !b.axes && !layered || b.cell == 0 {
		arrange(0, 0)
	}
	if b.cell >= 1 {
		b.cell = math.Floor(min(b.cell, s.pt(64)))
	}
	b.width = float64(b.across) * (b.gapX + b.span(size.Cols))
	b.height = float64((size.Layers+b.across-1)/b.across) * (b.gapY + b.span(size.Rows))

	if fit := b.cell * min(0.46, 1.05/float64(s.r.Digits())); fit >= 7.5 && fit >= s.pt(5) {
		b.numbers = newPen(min(fit, s.pt(22)), true)
	}
	b.badges = newPen(s.pt(10.5), true)
	return b
}

// span returns the pixels that n cells take.
func (b *board) span(n int) float64 { return math.Ceil(float64(n) * b.cell) }

// corner returns the top left of a cell, from the top left of the board.
func (b *board) corner(cell int) (x, y float64) {
	size := b.r.Size
	p := size.Point(cell)
	x = float64(p.Layer%b.across)*(b.gapX+b.span(size.Cols)) + b.gapX + float64(p.Col)*b.cell
	y = float64(p.Layer/b.across)*(b.gapY+b.span(size.Rows)) + b.gapY + float64(p.Row)*b.cell
	return x, y
}

func (b *board) draw(c canvas, frames replay.Frames, track int, left, top float64) {
	f, size := frames[track], b.r.Size
	at := func(cell int) (x, y float64) {
		x, y = b.corner(cell)
		return math.Floor(left + x), math.Floor(top + y)
	}
	shapes := b.cell >= b.pt(shapeCell)
	for layer := range size.Layers {
		first := layer * size.Rows * size.Cols
		x, y := at(first)
		if shapes {
			b.shaped(c, f, first, x, y)
		} else {
			b.flat(c, f, first, int(x), int(y))
		}
		b.label(c, layer, x, y)
	}
	if shapes {
		for cell := range f.Kinds {
			if frames.Strays(f, cell) {
				x, y := at(cell)
				b.flag(c, x, y, b.cell)
			}
		}
	}
	for change, mark := range f.Marked() {
		x, y := at(int(change.Cell))
		if side := int(math.Ceil(b.cell)); shapes {
			b.frame(c, x, y, b.cell, b.theme.Color(mark.Paint))
		} else {
			c.fill(image.Rect(0, 0, side, side).Add(image.Pt(int(x), int(y))), b.theme.Color(mark.Paint))
		}
	}
	if f.Focus() >= 0 {
		x, y := at(f.Focus())
		b.focus(c, x, y, b.cell)
	}
	if shapes {
		b.path(c, f.Path(), at)
	}
	for change, mark := range f.Marked() {
		if mark.Badge != "" && b.cell >= b.pt(badgeCell) {
			x, y := at(int(change.Cell))
			text, paint := f.Fill(mark.Badge, change), b.theme.Color(mark.Paint)
			w, h := b.badges.width(text)+b.pt(7), b.pt(13)
			c.rounded(x+b.cell-w, y, w, h, b.pt(4), paint)
			b.badges.centre(c, text, x+b.cell-w/2, y+h/2, replay.InkOn(paint))
		}
	}
}

// flat draws a layer whose cells are too small for their shapes.
func (b *board) flat(c canvas, f *replay.Frame, first, left, top int) {
	size := b.r.Size
	columns := make([]int, int(b.span(size.Cols)))
	for x := range columns {
		columns[x] = min(int(float64(x)/b.cell), size.Cols-1)
	}
	var look *replay.Look
	kind, value := uint8(0), int32(-1)
	for y := range int(b.span(size.Rows)) {
		row := first + min(int(float64(y)/b.cell), size.Rows-1)*size.Cols
		pixels := c.Pix[c.PixOffset(left, top+y):]
		for x, col := range columns {
			if k, v := f.Kinds[row+col], f.Values[row+col]; k != kind || v != value {
				kind, value, look = k, v, b.palette.Look(k, v)
			}
			pixels[4*x], pixels[4*x+1], pixels[4*x+2] = look.Flat.R, look.Flat.G, look.Flat.B
		}
	}
}

func (b *board) shaped(c canvas, f *replay.Frame, first int, left, top float64) {
	size := b.r.Size
	for i := range size.Rows * size.Cols {
		kind, value := &b.r.Kinds[f.Kinds[first+i]], f.Values[first+i]
		look := b.palette.Look(f.Kinds[first+i], value)
		stamp, ok := b.stamps[look]
		if !ok {
			stamp = newCanvas(int(b.cell), int(b.cell))
			stamp.fill(stamp.Rect, b.theme.Color(replay.Paper))
			b.figure(stamp, kind.Shape, look, 0, 0, b.cell)
			b.stamps[look] = stamp
		}
		x, y := left+float64(i%size.Cols)*b.cell, top+float64(i/size.Cols)*b.cell
		for row := range stamp.Rect.Dy() {
			copy(c.Pix[c.PixOffset(int(x), int(y)+row):], stamp.Pix[row*stamp.Stride:][:stamp.Stride])
		}
		if b.numbers != nil && kind.HasValue() {
			b.numbers.centre(c, strconv.Itoa(int(value)), x+b.cell/2, y+b.cell/2, look.Ink)
		}
	}
}

// label names a layer and numbers its rows and columns.
func (b *board) label(c canvas, layer int, x, y float64) {
	muted, size := b.theme.Color(replay.Muted), b.r.Size
	if b.axes {
		for col := b.r.Margin; col < size.Cols-b.r.Margin; col++ {
			b.tiny.centre(c, strconv.Itoa(col+b.r.Origin.Col), x+(float64(col)+0.5)*b.cell, y-b.pt(9), muted)
		}
		for row := b.r.Margin; row < size.Rows-b.r.Margin; row++ {
			b.tiny.right(c, strconv.Itoa(row+b.r.Origin.Row), x-b.pt(5), y+(float64(row)+0.5)*b.cell, muted)
		}
		y -= b.pt(18)
	}
	if b.labels {
		b.small.write(c, msg.New("layer %d", "%d층", layer).In(b.lang), x+b.pt(1), y-b.pt(9), muted)
	}
}

// path joins cells with a line, or with arrows if a line would hide numbers.
func (b *board) path(c canvas, path []int32, at func(int) (x, y float64)) {
	ink := b.theme.Color(replay.Ink)
	for i := 1; i < len(path); i++ {
		x0, y0 := at(int(path[i-1]))
		x1, y1 := at(int(path[i]))
		half := b.cell / 2
		if b.numbers == nil {
			c.line(x0+half, y0+half, x1+half, y1+half, max(1, b.cell/9), ink)
			continue
		}
		x, y, dx, dy := (x0+x1)/2+half, (y0+y1)/2+half, (x1-x0)/22, (y1-y0)/22
		c.disc(x, y, b.cell/7.5, b.theme.Color(replay.Paper))
		c.line(x+dx, y+dy, x-dx/2+1.4*dy, y-dy/2+1.4*dx, max(1, b.cell/30), ink)
		c.line(x+dx, y+dy, x-dx/2-1.4*dy, y-dy/2-1.4*dx, max(1, b.cell/30), ink)
	}
}

// figure draws a cell of the given side.
func (s *style) figure(c canvas, form replay.Shape, look *replay.Look, x, y, side float64) {
	gap, radius := math.Round(side/22), side/8
	if side >= s.pt(9) {
		gap = max(gap, 1)
	} else {
		radius = 0
	}
	x, y, side = x+math.Floor(gap/2), y+math.Floor(gap/2), side-gap
	if form == replay.Tile {
		c.rounded(x, y, side, side, radius, look.Figure)
		return
	}
	c.rounded(x, y, side, side, radius, look.Ground)
	stroke := func(x0, y0, x1, y1 float64) {
		c.line(x+x0*side, y+y0*side, x+x1*side, y+y1*side, max(1.2, side/9), look.Figure)
	}
	midX, midY := x+side/2, y+side/2
	switch form {
	case replay.Inset:
		c.rounded(x+0.14*side, y+0.14*side, 0.72*side, 0.72*side, radius/2, look.Figure)
	case replay.Disc:
		c.disc(midX, midY, 0.43*side, look.Figure)
	case replay.Ring:
		c.disc(midX, midY, 0.41*side, look.Figure)
		c.disc(midX, midY, 0.41*side-max(1, side/16), look.Inside)
	case replay.Diamond:
		c.paint(func(px, py float64) float64 {
			return (math.Abs(px-midX) + math.Abs(py-midY) - 0.47*side) / math.Sqrt2
		}, x, y, side, side, look.Figure)
	case replay.Cross:
		stroke(0.3, 0.3, 0.7, 0.7)
		stroke(0.3, 0.7, 0.7, 0.3)
	case replay.Check:
		stroke(0.28, 0.53, 0.44, 0.68)
		stroke(0.44, 0.68, 0.72, 0.35)
	}
}

// frame draws a mark.
func (s *style) frame(c canvas, x, y, side float64, paint color.RGBA) {
	c.outline(x, y, side, side, side/7, max(s.pt(1.2), min(side/13, s.pt(3))), paint)
}

// focus points out the cell that a step is about, however small it is.
func (s *style) focus(c canvas, x, y, side float64) {
	grow := max(s.pt(1.5), (s.pt(15)-side)/2)
	x, y, side = x-grow, y-grow, side+2*grow
	width := max(s.pt(2), min(side/13, s.pt(3.5)))
	c.outline(x, y, side, side, side/6, width+s.pt(1.2), s.theme.Color(replay.Paper))
	c.outline(x, y, side, side, side/6, width, s.theme.Color(replay.Ink))
}

// flag folds down the corner of a cell on which the tracks disagree.
func (s *style) flag(c canvas, x, y, side float64) {
	fold := func(size float64, paint replay.Paint) {
		square := box(x, y, size, size, 0)
		c.paint(func(px, py float64) float64 {
			return max(square(px, py), (px-x+py-y-size)/math.Sqrt2)
		}, x, y, size, size, s.theme.Color(paint))
	}
	size := min(0.34*side, s.pt(14))
	fold(size*1.15, replay.Paper)
	fold(size, replay.Pink)
}

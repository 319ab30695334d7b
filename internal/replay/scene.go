// Package replay records a solution step by step, for the views in its
// subpackages to show. It knows no problem.
//
// A problem describes its board once, as a [Scene], and tells a [Recorder]
// what its model does. Each step is kept as the differences that it made, so a
// [Frame] moves backwards as cheaply as forwards.
package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/msg"
)

// A Scene says what the cells of a board can be, and how they look.
// Its messages and tokens are templates: see [Recorder.Step].
type Scene struct {
	Size   grid.Size
	Origin grid.Point // the input's name for the top left cell
	Margin int        // rows and columns at each side that plain text leaves out
	Kinds  []Kind     // every cell starts as the first, with the value 0
	Marks  []Mark
	Chart  msg.Text // what the number plotted at each step is
	Queue  msg.Text // what the queue is called, if there is one
	Fits   msg.Text // an input that fits, told to someone whose input does not
}

// A Kind is a state that a cell can be in.
type Kind struct {
	Name  msg.Text
	Value msg.Text // what the cell's value means; without it, none is shown
	Token string   // the cell in plain text, as a program would print it
	Glyph string   // one ASCII character that tells the kind apart without colour

	// The cell is a Shape in Paint, on a square of Ground.
	Shape         Shape
	Paint, Ground Paint
}

// HasValue reports whether cells of this kind show a number.
func (k *Kind) HasValue() bool { return !k.Value.IsZero() }

// A Shape tells kinds apart for those who cannot rely on their colours.
type Shape uint8

const (
	Tile  Shape = iota // the whole square
	Inset              // a smaller square
	Disc
	Ring
	Diamond
	Cross
	Check
)

// A Mark points out a cell for the length of one step.
type Mark struct {
	Name   msg.Text // marks of one name share an entry in the legend
	Detail msg.Text // what happened to the cell, if that is worth a line
	Badge  string   // a few characters for the cell's corner
	Paint  Paint
}

// Position returns the input's name for a cell: (row, column), with the layer
// first on a board that has several.
func (s *Scene) Position(cell int) string {
	p := s.Size.Point(cell).Add(s.Origin)
	if s.Size.Layers > 1 {
		return fmt.Sprintf("(%d,%d,%d)", p.Layer, p.Row, p.Col)
	}
	return fmt.Sprintf("(%d,%d)", p.Row, p.Col)
}

// Arrange sets the layers side by side in a rectangle, each with a gap beside
// and above it. It returns how many go in a row for the cells to be largest,
// and the side of a cell then. One row is worth somewhat smaller cells.
func (s *Scene) Arrange(width, height, gapX, gapY float64) (across int, cell float64) {
	across = 1
	for n := 1; n <= s.Size.Layers; n++ {
		down := (s.Size.Layers + n - 1) / n
		fit := min((width/float64(n)-gapX)/float64(s.Size.Cols), (height/float64(down)-gapY)/float64(s.Size.Rows))
		if fit > 0 && (fit >= cell || down == 1 && fit >= 0.7*cell) {
			across, cell = n, fit
		}
	}
	return across, cell
}

func (s *Scene) index(p grid.Point) int32 {
	q := grid.Point{Layer: p.Layer - s.Origin.Layer, Row: p.Row - s.Origin.Row, Col: p.Col - s.Origin.Col}
	if !s.Size.Contains(q) {
		panic(fmt.Sprintf("replay: %v is off a board of %v", p, s.Size))
	}
	return int32(s.Size.Index(q))
}

// blanks holds what a template can ask for.
type blanks struct {
	args        []int64
	cell        int
	value, note int32
}

// fill completes a template. The page's script has its twin.
func (s *Scene) fill(template string, b blanks) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var blank string
		blank, template, _ = strings.Cut(rest, "}")
		var n int64
		switch blank[0] {
		case '@':
			out.WriteString(s.Position(b.cell))
			continue
		case 'v':
			n = int64(b.value)
		case 'n':
			n = int64(b.note)
		default:
			n = b.args[blank[0]-'0']
		}
		out.WriteString(number(n, blank[1:]))
	}
}

// number writes n in the form that the rest of its blank asks for.
func number(n int64, form string) string {
	if words, ok := strings.CutPrefix(form, "|"); ok {
		one, many, _ := strings.Cut(words, "|")
		if n == 1 {
			return one
		}
		return many
	}
	if factor, ok := strings.CutPrefix(form, "*"); ok {
		percent, _ := strconv.ParseInt(factor, 10, 64)
		n *= percent
		return fmt.Sprintf("%s.%02d", msg.Num(n/100), n%100)
	}
	return msg.Num(n)
}

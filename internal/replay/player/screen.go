package player

import (
	"fmt"
	"image/color"
	"os"
	"runtime"
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
)

// A depth is how many colours a terminal shows.
type depth int

const (
	noColor depth = iota
	color256
	trueColor
)

func colorDepth() depth {
	switch term := os.Getenv("COLORTERM"); {
	case os.Getenv("NO_COLOR") != "":
		return noColor
	case term == "truecolor", term == "24bit", runtime.GOOS == "windows":
		return trueColor
	}
	return color256
}

// A style is how a character looks. A zero colour is the terminal's own.
type style struct {
	fg, bg               color.RGBA
	bold, dim, underline bool
}

func (s style) code(d depth) string {
	var code strings.Builder
	code.WriteString("\x1b[0")
	for i, on := range [...]bool{1: s.bold, 2: s.dim, 4: s.underline} {
		if on {
			fmt.Fprintf(&code, ";%d", i)
		}
	}
	for i, c := range [...]color.RGBA{s.fg, s.bg} {
		switch {
		case c.A == 0:
		case d == trueColor:
			fmt.Fprintf(&code, ";%d;2;%d;%d;%d", 38+10*i, c.R, c.G, c.B)
		case d == color256:
			fmt.Fprintf(&code, ";%d;5;%d", 38+10*i, xterm(c))
		}
	}
	return code.String() + "m"
}

// xterm returns the nearest of the standard 256 colours.
func xterm(c color.RGBA) int {
	if max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < 28 {
		return 232 + min(23, max(0, int(c.G)-3)/10)
	}
	level := func(v uint8) int { // of 0, 95, 135, 175, 215 and 255
		if v < 115 {
			return min(1, int(v)/48)
		}
		return (int(v) - 35) / 40
	}
	return 16 + 36*level(c.R) + 6*level(c.G) + level(c.B)
}

// A char is one column of one line. The second half of a wide character has
// the rune 0.
type char struct {
	r rune
	style
}

// A screen is a rectangle of characters. What is drawn outside it is dropped.
type screen struct {
	width int
	lines [][]char
}

func newScreen(width, height int) screen {
	s := screen{width, make([][]char, height)}
	for y := range s.lines {
		s.lines[y] = make([]char, width)
		for x := range width {
			s.lines[y][x].r = ' '
		}
	}
	return s
}

// part returns a screen that draws on a rectangle of s.
func (s screen) part(x, y, width, height int) screen {
	p := screen{width: width}
	for _, line := range s.lines[min(y, len(s.lines)):min(y+height, len(s.lines))] {
		p.lines = append(p.lines, line[x:x+width])
	}
	return p
}

// put writes text and returns the column after it.
func (s screen) put(x, y int, text string, st style) int {
	for _, r := range text {
		width := 1
		if r >= 0x1100 {
			width = msg.Width(string(r))
		}
		if 0 <= y && y < len(s.lines) && 0 <= x && x+width <= s.width && width > 0 {
			s.lines[y][x+width-1] = char{0, st}
			s.lines[y][x] = char{r, st}
		}
		x += width
	}
	return x
}

// line returns one line with its escape codes.
func (s screen) line(y int, d depth) string {
	var out strings.Builder
	var current style
	for _, c := range s.lines[y] {
		if c.style != current {
			current = c.style
			out.WriteString(current.code(d))
		}
		if c.r != 0 {
			out.WriteRune(c.r)
		}
	}
	return out.String() + "\x1b[0m"
}

// flow sets words in lines of the given width, with sep between them.
func flow(words []string, sep string, width int) []string {
	var lines []string
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && msg.Width(lines[last]+sep+word) <= width {
			lines[last] += sep + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

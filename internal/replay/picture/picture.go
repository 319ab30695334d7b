// Package picture draws a replay as a PNG or an animated GIF, with its own
// font, so that it looks the same on every machine.
package picture

import (
	"image"
	"image/png"
	"io"
	"slices"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
)

// PNG draws one step, with two pixels to a point for sharp screens.
func PNG(w io.Writer, r *replay.Replay, lang msg.Lang, theme replay.Theme, step int) error {
	s := newSheet(newStyle(r, lang, theme, 2), []int{step}, msg.Text{})
	c := newCanvas(s.width, s.height)
	s.draw(c, step)
	return png.Encode(w, c.RGBA)
}

// A style holds what every part of a picture is drawn with.
type style struct {
	r       *replay.Replay
	lang    msg.Lang
	theme   replay.Theme
	palette *replay.Palette
	scale   float64 // pixels to a point

	title, heading, body, small, tiny *pen
}

func newStyle(r *replay.Replay, lang msg.Lang, theme replay.Theme, scale float64) *style {
	return &style{
		r: r, lang: lang, theme: theme, palette: r.Palette(theme), scale: scale,
		title: newPen(21*scale, true), heading: newPen(16*scale, true),
		body: newPen(17*scale, false), small: newPen(13.5*scale, false), tiny: newPen(11.5*scale, false),
	}
}

// pt converts points to pixels.
func (s *style) pt(points float64) float64 { return points * s.scale }

// Lengths in points.
const (
	margin      = 28
	lineHeight  = 25
	chipHeight  = 26
	queueHeight = 68
	chartHeight = 92
)

// A sheet is the layout that the frames of one picture share. Each track has a
// column, above the chart and the legend.
type sheet struct {
	*style
	frames        replay.Frames
	board         *board
	lens          *board // a close-up of the cell in focus; nil if the board has numbers
	background    canvas // what is the same at every step
	width, height int
	column        float64 // the width of each

	chartName msg.Text
	axes      replay.Axes
	lines     [][]replay.Point // each track's chart
	peaks     []int64

	// Where each part starts.
	boardY, sentenceY, detailY, queueY, chartY float64
}

// newSheet makes room for the longest captions among the given steps.
func newSheet(st *style, steps []int, note msg.Text) *sheet {
	s := &sheet{style: st, frames: st.r.Frames()}
	tracks := float64(len(s.frames))
	s.column = s.pt(720)
	if tracks > 1 {
		s.column = s.pt(500)
	}
	s.board = newBoard(st, s.column, s.pt(440))
	if s.board.numbers == nil {
		s.board = newBoard(st, s.column, s.pt(700))
	}
	if s.board.cell < 1 {
		// Grow until each cell has a pixel, within reason.
		s.board = newBoard(st, 1100, 1250)
		s.column = max(s.column, s.board.width)
	}
	focused := func(step int) bool { return s.r.Tracks[0].Steps[step].Focus >= 0 }
	if s.board.numbers == nil && tracks == 1 && s.r.Size.Layers == 1 && slices.ContainsFunc(steps, focused) {
		s.lens = newLens(st)
		s.column = max(s.column, s.board.width+s.lens.width+s.pt(12))
	}
	s.width = int(tracks*(s.column+s.pt(margin)) + s.pt(margin))

	s.chartName, s.axes = s.r.ChartName(), s.r.Axes()
	for _, t := range s.r.Tracks {
		s.lines = append(s.lines, slices.Compact(s.axes.Line(t, 400)))
		s.peaks = append(s.peaks, t.Peak())
	}

	var sentences, details int
	for _, step := range steps {
		s.frames.Seek(step)
		for _, f := range s.frames {
			sentences = max(sentences, len(s.body.wrap(f.Sentence(s.lang), s.column)))
			details = max(details, len(s.chips(f)))
		}
	}
	s.boardY = s.pt(62)
	if tracks > 1 {
		s.boardY += s.pt(36)
	}
	s.sentenceY = s.boardY + s.board.height + s.pt(16)
	if s.lens != nil {
		s.sentenceY = max(s.sentenceY, s.boardY+s.lens.height+s.pt(40))
	}
	s.detailY = s.sentenceY + s.pt(float64(sentences*lineHeight)+6)
	s.queueY = s.detailY + s.pt(float64(details*chipHeight)+4)
	s.chartY = s.queueY + s.pt(6)
	if !s.r.Queue.IsZero() {
		s.chartY += s.pt(queueHeight)
	}
	legendY := s.chartY + s.pt(chartHeight+12)
	footY := s.legend(newCanvas(0, 0), legendY) + s.pt(14)
	s.height = int(footY + s.pt(24))

	s.background = newCanvas(s.width, s.height)
	c, muted := s.background, s.theme.Color(replay.Muted)
	c.fill(c.Rect, s.theme.Color(replay.Paper))
	s.title.write(c, s.r.Title.In(s.lang), s.pt(margin), s.pt(34), s.theme.Color(replay.Ink))
	s.legend(c, legendY)
	s.tiny.write(c, msg.Join(" ", s.r.Comparison(), note).In(s.lang), s.pt(margin), footY, muted)
	s.tiny.right(c, "gridojo", s.rightEdge(), footY, muted)
	return s
}

func (s *sheet) rightEdge() float64 { return float64(s.width) - s.pt(margin) }

func (s *sheet) draw(c canvas, step int) {
	copy(c.Pix, s.background.Pix)
	s.frames.Seek(step)
	ink, muted := s.theme.Color(replay.Ink), s.theme.Color(replay.Muted)
	counter := msg.New("step %s of %s", "%s / %s단계", msg.Num(step), msg.Num(s.r.Last()))
	s.small.right(c, counter.In(s.lang), s.rightEdge(), s.pt(35), muted)
	for i, f := range s.frames {
		left := s.pt(margin) + float64(i)*(s.column+s.pt(margin))
		if len(s.frames) > 1 {
			s.trackTitle(c, i, left)
		}
		if s.lens == nil {
			s.board.draw(c, s.frames, f, left+max(0, (s.column-s.board.width-s.board.gapX)/2), s.boardY)
		} else {
			s.board.draw(c, s.frames, f, left, s.boardY)
			s.closeUp(c, f)
		}
		for n, line := range s.body.wrap(f.Sentence(s.lang), s.column) {
			s.body.write(c, line, left, s.sentenceY+s.pt((float64(n)+0.5)*lineHeight), ink)
		}
		s.details(c, f, left)
		if !s.r.Queue.IsZero() {
			s.queue(c, f, left)
		}
	}
	s.chart(c, step)
}

func (s *sheet) closeUp(c canvas, f *replay.Frame) {
	if f.Focus() < 0 {
		return
	}
	left := s.rightEdge() - s.lens.width
	caption := msg.New("Around %s", "%s 주변", s.r.Position(f.Focus()))
	s.small.write(c, caption.In(s.lang), left+s.lens.gapX, s.boardY+s.pt(8), s.theme.Color(replay.Muted))
	s.lens.aim(f.Focus())
	s.lens.draw(c, s.frames, f, left, s.boardY+s.pt(22))
}

func (s *sheet) trackTitle(c canvas, track int, left float64) {
	f, paint, y := s.frames[track], s.theme.Color(replay.TrackPaint(track)), s.boardY-s.pt(26)
	c.fill(rect(left, y+s.pt(14), s.column, s.pt(2)), paint)
	s.heading.write(c, f.Track.Title.In(s.lang), left, y, paint)
	if f.Done() {
		s.heading.right(c, f.Track.Outcome().In(s.lang), left+s.column, y, s.theme.Color(replay.Ink))
	}
}

func rect(x, y, w, h float64) image.Rectangle {
	return image.Rect(int(x), int(y), int(x+w), int(y+h))
}

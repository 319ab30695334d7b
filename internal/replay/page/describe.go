package page

import (
	"fmt"
	"image/color"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
)

// A description is everything but the steps. web/recording.js gives the same
// types to the script.
type description struct {
	Lang, Theme, Source string
	Step, Parting       int
	Size                grid.Size
	Origin              grid.Point
	Axes                replay.Axes
	Margin, Digits      int

	Title, Chart, Queue, Comparison words
	Phrases                         []words
	Labels                          map[string]words

	Kinds  []kind
	Marks  []mark
	Tracks []track
	Paints [2]map[string]string // by theme, then name
}

// words holds a message in English, then Korean.
type words [2]string

func both(t msg.Text) words { return words{t.In(msg.English), t.In(msg.Korean)} }

type kind struct {
	Name, Value words
	Shape       replay.Shape
	Legend      bool
	Ramp        bool
	Top, Scale  int32     // its largest value, and the one that takes the last shade
	Looks       [2][]look // by theme, then shade
}

type look struct{ Ground, Figure, Inside, Flat, Traced, Ink string }

type mark struct {
	Name, Detail words
	Badge        string
	Legend       bool
	Paint, Ink   [2]string // by theme
}

type track struct {
	Title, Outcome words
	Longest        int
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func describe(r *replay.Replay, opts Options) description {
	d := description{
		Lang: opts.Lang.String(), Theme: opts.Theme, Source: opts.Source, Step: opts.Step, Parting: r.Parting,
		Size: r.Size, Origin: r.Origin, Margin: r.Margin, Digits: r.Digits(), Axes: r.Axes(),
		Title: both(r.Title), Chart: both(r.ChartName()), Queue: both(r.Queue), Comparison: both(r.Comparison()),
		Labels: labels(), Kinds: make([]kind, len(r.Kinds)), Marks: make([]mark, len(r.Marks)),
	}
	for _, phrase := range r.Phrases {
		d.Phrases = append(d.Phrases, both(phrase))
	}
	for _, t := range r.Tracks {
		d.Tracks = append(d.Tracks, track{both(t.Title), both(t.Outcome()), t.Longest})
	}
	for _, theme := range []replay.Theme{replay.Light, replay.Dark} {
		d.Paints[theme] = map[string]string{}
		for name, paint := range map[string]replay.Paint{
			"paper": replay.Paper, "floor": replay.Floor, "ink": replay.Ink, "muted": replay.Muted, "amber": replay.Amber,
			"pink": replay.Pink, "track0": replay.TrackPaint(0), "track1": replay.TrackPaint(1),
		} {
			d.Paints[theme][name] = hex(theme.Color(paint))
		}
		palette := r.Palette(theme)
		for i, k := range r.Kinds {
			out := &d.Kinds[i]
			out.Name, out.Value, out.Shape = both(k.Name), both(k.Value), k.Shape
			out.Ramp, out.Top, out.Scale = k.Paint.IsRamp() && k.HasValue(), r.Tops[i], palette.Tops[i]
			for _, l := range palette.Looks[i] {
				out.Looks[theme] = append(out.Looks[theme], look{hex(l.Ground), hex(l.Figure), hex(l.Inside), hex(l.Flat), hex(l.Traced), hex(l.Ink)})
			}
		}
		for i, m := range r.Marks {
			out := &d.Marks[i]
			out.Name, out.Detail, out.Badge = both(m.Name), both(m.Detail), m.Badge
			out.Paint[theme], out.Ink[theme] = hex(theme.Color(m.Paint)), hex(replay.InkOn(theme.Color(m.Paint)))
		}
	}
	kinds, marks := r.Legend()
	for _, i := range kinds {
		d.Kinds[i].Legend = true
	}
	for _, i := range marks {
		d.Marks[i].Legend = true
	}
	return d
}

// labels returns the page's own words. The script puts a number for "#".
func labels() map[string]words {
	return map[string]words{
		"play":     both(msg.New("Play", "재생")),
		"pause":    both(msg.New("Pause", "멈춤")),
		"first":    both(msg.New("First step", "처음으로")),
		"back":     both(msg.New("Step back", "한 단계 뒤로")),
		"forward":  both(msg.New("Step forward", "한 단계 앞으로")),
		"last":     both(msg.New("Last step", "끝으로")),
		"step":     both(msg.New("Step", "단계")),
		"timeline": both(msg.New("Timeline", "타임라인")),
		"speed":    both(msg.New("Speed", "속도")),
		"rate":     both(msg.New("# / s", "초당 #")),
		"zoomIn":   both(msg.New("Zoom in", "확대")),
		"zoomOut":  both(msg.New("Zoom out", "축소")),
		"fit":      both(msg.New("Show the whole board", "전체 보기")),
		"theme":    both(msg.New("Light or dark", "밝게, 어둡게")),
		"layer":    both(msg.New("layer #", "#층")),
		"since":    both(msg.New("since step #", "#단계부터")),
		"more":     both(msg.New("and # more", "외 #개")),
		"peak":     both(msg.New("peak #", "최대 #")),
		"ends":     both(msg.New("front to back", "왼쪽이 앞")),
		"empty":    both(msg.New("empty", "비어 있음")),
		"differ":   both(msg.New("differs from the first board", "첫 번째 판과 다른 칸")),
		"outside":  both(msg.New("outside the grid", "격자 밖")),
		"keys": both(msg.New(
			"Space play · ← → step · ↑ ↓ speed · + − zoom · drag to move",
			"Space 재생 · ← → 단계 · ↑ ↓ 속도 · + − 확대 · 끌어서 이동")),
		"tooOld": both(msg.New("This browser is too old to open the replay.", "브라우저가 너무 오래되어 재생할 수 없습니다.")),
	}
}

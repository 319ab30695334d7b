package player

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
	"github.com/gridojo/gridojo/internal/replay/replaytest"
)

// plain returns the lines of a screen without their styles.
func plain(s screen) []string {
	var lines []string
	for _, line := range s.lines {
		var text strings.Builder
		for _, c := range line {
			if c.r != 0 {
				text.WriteRune(c.r)
			}
		}
		lines = append(lines, text.String())
	}
	return lines
}

func shows(m *model, text string) bool {
	return strings.Contains(strings.Join(plain(m.draw(80, 24)), "\n"), text)
}

func TestKeysMayArriveInPieces(t *testing.T) {
	const sent = "\x1b[C\x1bOA7\rㅂ\x1b[6~\x1b[1;5PQ"
	want := []string{"right", "up", "7", "enter", "q", "pagedown", "", "q"}
	for cut := range len(sent) {
		first, rest := parseKeys(sent[:cut])
		second, rest := parseKeys(rest + sent[cut:])
		if got := append(first, second...); !slices.Equal(got, want) || rest != "" {
			t.Errorf("cut at %d: got %q and %q", cut, got, rest)
		}
	}
}

func TestKeysMoveThroughTime(t *testing.T) {
	r := replaytest.Record(t, "maze", replaytest.Filled("4 4", 4, 4, "1"), "requeue")
	m := newModel(r, msg.English, replay.Dark, trueColor, 0)
	for _, c := range []struct {
		keys string
		want int
	}{
		{"left", 0}, {"right right left", 1}, {"end right", r.Last()}, {"home pagedown", r.Last() / 10},
		{"1 2 9 backspace enter", 12}, {"5 escape enter", 12}, {"9 9 9 9 enter", r.Last()}, {"p", r.Parting},
	} {
		for key := range strings.FieldsSeq(c.keys) {
			if !m.press(key) {
				t.Fatalf("%s: quit", c.keys)
			}
		}
		if m.step != c.want {
			t.Errorf("%s: at step %d, want %d", c.keys, m.step, c.want)
		}
	}
	for _, key := range []string{"home", "up", " "} {
		m.press(key)
	}
	if m.tick(time.Second); m.step != 4 {
		t.Errorf("after a second at twice the speed: step %d", m.step)
	}
	if m.tick(time.Hour); m.step != r.Last() || m.playing {
		t.Errorf("after an hour: step %d, playing %v", m.step, m.playing)
	}
}

func TestEveryLineFitsAnyWindow(t *testing.T) {
	replays := []*replay.Replay{
		replaytest.Record(t, "tornado", replaytest.Filled("61", 61, 61, "500 "), "rounds"),
		replaytest.Record(t, "tomato", replaytest.Filled("30 30 40", 1200, 30, "1 "), ""),
		replaytest.Record(t, "maze", replaytest.Filled("3000 1", 1, 3000, "0"), ""),
	}
	for _, r := range replaytest.Examples(t) {
		replays = append(replays, r)
	}
	for i, r := range replays {
		m := newModel(r, msg.Lang(i%2), replay.Dark, depth(i%3), r.Last()/2)
		for _, size := range [][2]int{{1, 1}, {39, 30}, {40, 14}, {40, 20}, {81, 24}, {150, 45}} {
			for key := range strings.FieldsSeq("+ d s + + a w ? 1 - - -") {
				m.press(key)
				for _, line := range plain(m.draw(size[0], size[1])) {
					if msg.Width(line) != size[0] {
						t.Fatalf("%v in %v: %q", r.Title, size, line)
					}
				}
			}
		}
	}
}

func TestZoomFollowsTheStepAndScrolls(t *testing.T) {
	r := replaytest.Record(t, "maze", replaytest.Filled("90 90", 90, 90, "1"), "")
	m := newModel(r, msg.English, replay.Dark, noColor, r.Last()-1)
	for range 20 {
		m.press("+")
	}
	if !shows(m, "[+178]") {
		t.Errorf("the goal is out of sight:\n%s", strings.Join(plain(m.draw(80, 24)), "\n"))
	}
	for range 60 {
		m.press("w")
		m.press("a")
	}
	if shows(m, "[+178]") || !shows(m, "  +0    +1    +2") {
		t.Errorf("did not scroll to the start:\n%s", strings.Join(plain(m.draw(80, 24)), "\n"))
	}
	if line := m.draw(80, 24).line(5, noColor); strings.Contains(line, "8;") {
		t.Errorf("colour without colour: %q", line)
	}
}

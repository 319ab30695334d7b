// Package player plays a replay in the terminal.
//
// It speaks to the terminal itself: a framework for that would add about as
// much to the start of every command as the Go runtime takes.
package player

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
)

const (
	// Use the other screen, hide the cursor and do not wrap lines; and back.
	enter = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	leave = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"

	tick = 33 * time.Millisecond
	// A lone escape byte is the Esc key once nothing has followed it for this long.
	escapeWait = 100 * time.Millisecond
)

// Play shows r on the terminal of standard output, paused at a step, until the
// user quits or ctx ends. It reads keys from the terminal itself, so standard
// input may be a pipe. On Windows the caller has turned on escape codes.
func Play(ctx context.Context, r *replay.Replay, lang msg.Lang, theme replay.Theme, step int) error {
	keyboard, err := os.OpenFile(keyboardPath, os.O_RDWR, 0)
	if err != nil {
		return msg.Errorf("cannot read keys (%v); use -o to write a file instead", "키 입력을 받을 수 없습니다(%v). -o 옵션으로 파일에 저장하세요", err)
	}
	// It is left open: closing it would wait for the read below on Windows.
	state, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer term.Restore(int(keyboard.Fd()), state)
	os.Stdout.WriteString(enter)
	defer os.Stdout.WriteString(leave)

	input := make(chan string)
	go func() {
		defer close(input)
		for buf := make([]byte, 256); ; {
			n, err := keyboard.Read(buf)
			if err != nil {
				return
			}
			input <- string(buf[:n])
		}
	}()
	return run(ctx, newModel(r, lang, theme, colorDepth(), step), input)
}

func run(ctx context.Context, m *model, input <-chan string) error {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var (
		shown         display
		pending       string
		then, pressed = time.Now(), time.Now()
	)
	for changed := true; ; {
		// Asking for the size at each tick works on every system.
		width, height, err := term.GetSize(int(os.Stdout.Fd()))
		if err != nil || width == 0 || height == 0 {
			width, height = 80, 24
		}
		if changed || width != shown.width || height != len(shown.lines) {
			if _, err := os.Stdout.WriteString(shown.update(m.draw(width, height), m.depth)); err != nil {
				return err
			}
		}
		var keys []string
		select {
		case <-ctx.Done():
			return ctx.Err()
		case text, ok := <-input:
			if !ok {
				return nil
			}
			keys, pending = parseKeys(pending + text)
			changed, pressed = false, time.Now()
		case now := <-ticker.C:
			changed, then = m.tick(now.Sub(then)), now
			if pending == "\x1b" && now.Sub(pressed) > escapeWait {
				keys, pending = []string{"escape"}, ""
			}
		}
		for _, key := range keys {
			if changed = true; !m.press(key) {
				return nil
			}
		}
	}
}

// A display remembers what the terminal shows.
type display struct {
	width int
	lines []string
}

// update returns the codes that make the terminal show s.
func (d *display) update(s screen, colors depth) string {
	if d.width != s.width || len(d.lines) != len(s.lines) {
		*d = display{s.width, make([]string, len(s.lines))}
	}
	var out strings.Builder
	for y := range s.lines {
		if line := s.line(y, colors); line != d.lines[y] {
			d.lines[y] = line
			fmt.Fprintf(&out, "\x1b[%dH%s", y+1, line)
		}
	}
	return out.String()
}

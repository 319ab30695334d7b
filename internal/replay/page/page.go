// Package page writes a replay as one HTML file that needs no network.
//
// The file is web/page.html with the style sheet, the scripts and the
// recording put in it. There is nothing to build.
package page

import (
	"embed"
	"encoding/json"
	"html"
	"io"
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/replay"
)

//go:embed web/page.html web/page.css web/*.js
var web embed.FS

// Options say how a page opens.
type Options struct {
	Lang   msg.Lang
	Theme  string // "light", "dark", or empty to follow the reader's system
	Source string // the name of the input
	Step   int
}

// Write writes the page.
func Write(w io.Writer, r *replay.Replay, opts Options) error {
	// The encoder escapes "<", so no text can close the element that holds it.
	description, err := json.Marshal(describe(r, opts))
	if err != nil {
		return err
	}
	_, err = strings.NewReplacer(
		"{{lang}}", opts.Lang.String(),
		"{{title}}", html.EscapeString(msg.Printable(msg.Join(" · ", r.Title, rawOrNone(opts.Source)).In(opts.Lang))),
		"{{noscript}}", msg.New("This replay needs JavaScript.", "재생하려면 JavaScript가 필요합니다.").In(opts.Lang),
		"/*style*/", asset("page.css"),
		"{{description}}", string(description),
		"{{recording}}", pack(r),
		"/*script*/", script(),
	).WriteString(w, asset("page.html"))
	return err
}

func rawOrNone(s string) msg.Text {
	if s == "" {
		return msg.Text{}
	}
	return msg.Raw(s)
}

func asset(name string) string {
	content, err := web.ReadFile("web/" + name)
	if err != nil {
		panic(err) // the files are part of the program
	}
	return string(content)
}

// script joins the modules into one, each after those that it imports.
func script() string {
	var out strings.Builder
	for _, name := range []string{"recording.js", "cells.js", "board.js", "chart.js", "panels.js", "main.js"} {
		for line := range strings.Lines(asset(name)) {
			if !strings.HasPrefix(line, "import ") {
				out.WriteString(strings.TrimPrefix(line, "export "))
			}
		}
	}
	return out.String()
}

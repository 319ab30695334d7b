package cli

import (
	_ "embed"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
)

//go:embed report.css
var reportStyle string

// A markup builds a page. It stands in for html/template, which would keep the
// linker from dropping unused methods and so slow every start of the command.
type markup struct {
	strings.Builder
	lang msg.Lang
}

// add appends HTML, with each %s in it replaced by a text that is escaped.
func (m *markup) add(format string, texts ...msg.Text) {
	escaped := make([]any, len(texts))
	for i, t := range texts {
		escaped[i] = html.EscapeString(msg.Printable(t.In(m.lang)))
	}
	fmt.Fprintf(m, format+"\n", escaped...)
}

// addAny is add for one text that may be empty.
func (m *markup) addAny(format string, t msg.Text) {
	if t.String() != "" {
		m.add(format, t)
	}
}

func (a *app) writePage(w io.Writer, p *problem.Problem, results []result) error {
	m := &markup{lang: a.lang}
	title := msg.Join(": ", msg.Raw(p.Name), p.Title)
	m.add(`<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>`, msg.Raw(a.lang.String()), title)
	m.WriteString("<style>\n" + reportStyle + "</style>\n")
	m.add("<h1>%s</h1>\n<p>%s</p>", title, tally(results))
	list := groups(results)
	m.table(list)
	for i, g := range list {
		if g.results[0].passed() && g.results[0].detail().IsZero() {
			continue
		}
		m.add("<h2>%s (%s)</h2>", g.title, msg.Raw(msg.Num(len(g.results))))
		m.addAny("<p>%s</p>", g.cause)
		for j, r := range g.results {
			m.article(anchor(i, j), r)
		}
	}
	_, err := io.WriteString(w, m.String())
	return err
}

func anchor(group, row int) msg.Text { return msg.Raw(fmt.Sprintf("p%d-%d", group, row)) }

// tone returns the CSS class of a result's verdict.
func tone(r result) msg.Text {
	if r.passed() {
		return msg.Raw("good")
	}
	return msg.Raw("bad")
}

func (m *markup) table(list []group) {
	m.add(`<div class="scroll"><table>
<thead><tr><th>%s<th>%s<th>%s<th class="number">%s<th class="number">%s</thead>`, classColumns()[:5]...)
	for i, g := range list {
		m.add("<tbody>")
		for j, r := range g.results {
			if r.passed() {
				m.add("<tr><td>%s", msg.Raw(r.Label))
			} else {
				m.add(`<tr><td><a href="#%s">%s</a>`, anchor(i, j), msg.Raw(r.Label))
			}
			cpu, memory := r.usage()
			m.add(`<td class="%s">%s<td>%s<td class="number">%s<td class="number">%s`, tone(r), r.verdict(), msg.Raw(r.mistake()), cpu, memory)
		}
		m.add("</tbody>")
	}
	m.add("</table></div>")
}

func (m *markup) article(id msg.Text, r result) {
	m.add(`<article id="%s"><h3>%s <span class="%s">%s</span></h3>`, id, msg.Raw(r.Label), tone(r), r.verdict())
	defer m.add("</article>")
	f, detail := r.Failure(), r.detail()
	if r.mistake() != "" {
		detail = msg.Join(" ", f.Evidence, f.Location) // the cause heads the group
	}
	if r.Err == nil && r.Report.Verdict == problem.CompileError {
		m.add("<pre>%s</pre>", detail)
		return
	}
	m.addAny("<p>%s</p>", detail)
	if f == nil {
		return
	}
	const box = "<figure><figcaption>%s</figcaption><pre>\n%s</pre></figure>"
	m.add(`<div class="boxes">`)
	m.add(box, msg.New("Counterexample", "반례"), msg.Raw(f.Input))
	m.add(box, msg.New("Expected", "정답"), msg.Raw(head(f.Expected, 200)))
	if f.Got != "" {
		m.add(box, msg.New("Printed", "출력"), msg.Raw(head(f.Got, 200)))
	}
	m.add("</div>")
	if r.Report.Verdict == problem.RuntimeError {
		m.add("<pre>%s%s</pre>", msg.Raw(tail(f.Stderr, 8)), f.Reason)
	}
	m.addAny("<p><code>%s</code></p>", msg.Raw(r.replay))
	if r.Breaks != nil {
		m.add("<p><small>%s</small></p>", msg.New("This input also breaks: %s", "이 반례로 틀리는 다른 코드: %s", strings.Join(r.Breaks, ", ")))
	}
}

package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
)

// A group is the programs that share a cause, or failing that a verdict.
type group struct {
	title, cause msg.Text
	rank         int
	results      []result
}

// groups sorts results by cause: named mistakes first, the commonest on top,
// and the programs that passed last.
func groups(results []result) []group {
	var list []group
	for _, r := range results {
		var g group
		switch {
		case r.Err != nil:
			g = group{title: r.verdict(), rank: 2}
		case r.mistake() != "":
			g = group{title: msg.Raw(r.mistake()), cause: r.Failure().Mistake.Cause}
		case r.passed():
			g = group{title: r.verdict(), rank: 3}
		default:
			g = group{title: verdictName(r.Report.Verdict), rank: 1}
		}
		i := slices.IndexFunc(list, func(h group) bool { return h.title.String() == g.title.String() })
		if i < 0 {
			i, list = len(list), append(list, g)
		}
		list[i].results = append(list[i].results, r)
	}
	slices.SortStableFunc(list, func(a, b group) int { return cmp.Or(a.rank-b.rank, len(b.results)-len(a.results)) })
	return list
}

// usage returns the time and memory of a program that ran.
func (r result) usage() (cpu, memory msg.Text) {
	if r.Err != nil || r.Report.Runs == 0 {
		return msg.Raw("-"), msg.Raw("-")
	}
	return duration(r.Report.CPU), size(r.Report.Memory)
}

// tally says how many of the results passed.
func tally(results []result) msg.Text {
	passed := 0
	for _, r := range results {
		if r.passed() {
			passed++
		}
	}
	return msg.New("%s, %s with no counterexample (seed %d).", "%s 중 반례를 찾지 못한 코드는 %s개입니다 (시드 %d).",
		programCount(len(results)), msg.Num(passed), results[0].seed)
}

func classColumns() []msg.Text {
	return []msg.Text{
		msg.New("Program", "코드"), msg.New("Verdict", "결과"), msg.New("Cause", "원인"),
		msg.New("Time", "시간"), msg.New("Memory", "메모리"), msg.New("Counterexample", "반례"),
	}
}

// class prints a table of results, grouped by cause, and then the causes.
func (out *page) class(results []result) {
	rows := make([][]string, 1)
	for _, name := range classColumns() {
		rows[0] = append(rows[0], out.text(name))
	}
	var details [][]string
	for _, g := range groups(results) {
		if !g.cause.IsZero() {
			details = append(details, []string{out.text(msg.New("%s (%d)", "%s (%d)", g.title, len(g.results))), out.text(g.cause)})
		}
		for _, r := range g.results {
			cpu, memory := r.usage()
			label := strings.ReplaceAll(r.Label, "\n", " ")
			rows = append(rows, []string{label, out.text(r.verdict()), cmp.Or(r.mistake(), "-"), out.text(cpu), out.text(memory), r.saved})
			if detail := r.detail(); r.mistake() == "" && !detail.IsZero() {
				details = append(details, []string{label, gist(out.text(detail))})
			}
		}
	}
	out.table("", rows)
	if details != nil {
		out.print("")
		out.table("", details)
	}
	out.print("")
	out.line(tally(results))
}

// gist returns one line of a text: a compiler's first error, or else the first line.
func gist(text string) string {
	lines := strings.Split(text, "\n")
	return lines[max(0, slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error: ") || strings.Contains(line, "Error: ") }))]
}

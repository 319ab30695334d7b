package cli

import (
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridojo/gridojo/internal/catalog"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/run"
	"github.com/gridojo/gridojo/internal/shape"
)

func (a *app) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list [PROBLEM]",
		Short:             a.say(msg.New("List the problems, or show one's rules, limits and known mistakes", "문제 목록, 또는 한 문제의 규칙·제한·흔한 실수 보기")),
		Example:           "  gridojo list\n  gridojo list maze",
		Args:              arguments(0, 1),
		ValidArgsFunction: a.completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			out := a.newPage(os.Stdout)
			if len(args) == 0 {
				out.problems()
				return out.flush()
			}
			p, err := catalog.Find(args[0])
			if err != nil {
				return err
			}
			if err := out.problem(cmd.Context(), p); err != nil {
				return err
			}
			return out.flush()
		},
	}
}

func (out *page) problems() {
	rows := [][]string{{
		out.text(msg.New("Name", "이름")), out.text(msg.New("Also", "다른 이름")),
		out.text(msg.New("Judge", "출처")), out.text(msg.New("Task", "내용")),
	}}
	for _, p := range catalog.Builtin() {
		rows = append(rows, []string{p.Name, strings.Join(p.Aliases, ", "), p.Source, out.text(p.Title)})
	}
	out.table("", rows)
	out.line(msg.New("\nFor the rules of one: gridojo list NAME", "\n문제별 규칙 보기: gridojo list 이름"))
}

func (out *page) problem(ctx context.Context, p *problem.Problem) error {
	out.print(out.paint(bold, msg.Join(": ", msg.Raw(p.Name), p.Title)))
	if source := strings.TrimSpace(p.Source + " " + p.Link); source != "" {
		out.line(msg.Raw(source))
	}
	if !p.Rules.IsZero() {
		out.heading(msg.New("Rules", "규칙"))
		out.paragraph("  ", p.Rules)
	}
	out.limits(msg.New("The judge's limits", "문제의 제한"), p.Shape)
	out.allowances(p)
	plain, full := p.Wide(problem.Options{Walls: p.Walls}), p.Wide(problem.Options{Walls: p.Walls, JSON: true})
	out.limits(msg.New("What solve takes without --strict", "--strict 없이 solve가 받는 범위"), plain)
	if full.Cells != nil && full.Cells.Most != plain.Cells.Most {
		out.line(msg.New("  the number of cells with --json: at most %s", "  --json일 때 전체 칸 수: 최대 %s", msg.Num(full.Cells.Most)))
	}

	answer, err := p.Answer(ctx, p.Example)
	if err != nil {
		return err
	}
	out.heading(msg.New("Example input", "예제 입력"))
	out.block(p.Example)
	out.heading(msg.New("Example output", "예제 출력"))
	out.block(answer)

	if len(p.Families) > 0 {
		out.heading(msg.New("Families of inputs", "입력 유형"))
		var rows [][]string
		for _, f := range p.Families {
			rows = append(rows, []string{f.Name, out.text(f.About)})
		}
		out.table("  ", rows)
	}
	if len(p.Mistakes) > 0 {
		out.heading(msg.New("Known mistakes", "흔한 실수"))
		var rows [][]string
		for _, m := range p.Mistakes {
			rows = append(rows, []string{m.ID, out.text(m.Cause)})
		}
		out.table("  ", rows)
	}
	return nil
}

func (out *page) limits(title msg.Text, s *shape.Shape) {
	out.heading(title)
	for _, line := range s.Describe() {
		out.paragraph("  ", line)
	}
}

// allowances prints the time and memory limits, with languages that share them on one line.
func (out *page) allowances(p *problem.Problem) {
	out.heading(msg.New("Time and memory", "시간과 메모리 제한"))
	var rows [][]string
	for _, lang := range run.Languages() {
		limits := p.Limits(lang)
		row := []string{out.text(duration(limits.Time)), out.text(size(limits.Memory)), lang.Name()}
		if i := slices.IndexFunc(rows, func(r []string) bool { return slices.Equal(r[:2], row[:2]) }); i >= 0 {
			rows[i][2] += ", " + lang.Name()
		} else {
			rows = append(rows, row)
		}
	}
	out.table("  ", rows)
}

// duration returns d in seconds, to a hundredth.
func duration(d time.Duration) msg.Text {
	return msg.New("%.4g s", "%.4g초", d.Round(10*time.Millisecond).Seconds())
}

// size returns an amount of memory in whole megabytes.
func size(bytes int64) msg.Text { return msg.Raw(msg.Num((bytes+1<<19)>>20) + " MB") }

package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
)

func (a *app) solveCommand() *cobra.Command {
	var strict bool
	opts := problem.Options{TimeLimit: time.Minute}
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: a.say(msg.New("Print the judge's answer for an input", "입력에 대한 정답 출력")),
		Long: a.say(msg.New(
			"Print the judge's answer for an input, which may be far larger than the judge's. Without FILE, read standard input.",
			"입력에 대한 정답을 출력합니다. 문제의 제한보다 훨씬 큰 입력도 받습니다. FILE이 없으면 표준 입력을 읽습니다.")),
		Example:           "  gridojo solve maze input.txt\n  gridojo solve tomato input.txt --json\n  gridojo solve lab big.txt --walls 6 --time-limit 10",
		Args:              arguments(1, 2),
		ValidArgsFunction: a.completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := a.find(args[0])
			if err != nil {
				return err
			}
			defer p.Close()
			if err := settleWalls(cmd, p, &opts); err != nil {
				return err
			}
			if strict && opts.Walls != p.Walls {
				return msg.Errorf("the judge places exactly %d walls, so --strict does not go with --walls %d",
					"문제에서는 벽을 정확히 %d개 세우므로 --strict와 --walls %d 옵션은 함께 쓸 수 없습니다", p.Walls, opts.Walls)
			}
			if p.Programs != nil && opts.JSON {
				return msg.Errorf("--json is for the built-in problems; a folder's reference gives only the answer",
					"--json은 내장 문제에만 쓸 수 있습니다. 폴더의 정답 코드는 답만 출력합니다")
			} else if p.Programs != nil {
				return a.solveFolder(cmd.Context(), p, args[1:], strict)
			}
			return a.solve(cmd.Context(), p, args[1:], opts, strict)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&opts.JSON, "json", false, a.say(msg.New("print the evidence too, one JSON object a case", "근거까지 케이스마다 JSON 한 줄로 출력")))
	flags.BoolVar(&strict, "strict", false, a.say(msg.New("refuse an input that breaks the judge's limits", "문제의 제한을 어기는 입력은 거부")))
	flags.IntVar(&opts.Walls, "walls", 0, a.say(msg.New("place `K` walls in place of the judge's number", "문제에서 정한 개수 대신 벽을 `K`개 세움")))
	flags.Var((*seconds)(&opts.TimeLimit), "time-limit", a.say(msg.New(
		"stop a search for walls after this `TIME` with the best so far (default 60s; 0 for never)",
		"벽 탐색을 `TIME` 뒤에 멈추고 그때까지의 최선을 출력 (기본 60s, 0은 무제한)")))
	return cmd
}

// settleWalls checks the flags of a search for walls, and fills in the judge's number.
func settleWalls(cmd *cobra.Command, p *problem.Problem, opts *problem.Options) error {
	for _, name := range []string{"walls", "time-limit"} {
		if p.Walls == 0 && cmd.Flags().Changed(name) {
			return msg.Errorf("--%s does not apply to %s, which places no walls", "--%s 옵션은 벽을 세우지 않는 %s 문제에는 쓸 수 없습니다", name, p.Name)
		}
	}
	if opts.Walls < 0 {
		return msg.Errorf("--walls takes 0 or more, not %d", "--walls 값은 0 이상이어야 합니다. 입력한 값: %d", opts.Walls)
	}
	if !cmd.Flags().Changed("walls") {
		opts.Walls = p.Walls
	}
	return nil
}

func (a *app) solve(ctx context.Context, p *problem.Problem, file []string, opts problem.Options, strict bool) error {
	s := p.Shape
	if !strict {
		s = p.Wide(opts)
	}
	in, err := a.open(file, s)
	if err != nil {
		return err
	}
	if a.status.enabled {
		opts.Progress = a.status.set
	}
	if !in.Interactive {
		opts.Report(msg.New("reading the input", "입력을 읽는 중"))
	}
	return in.use(ctx, func() error { return p.Solve(ctx, stdout{a.status}, in.Reader, opts) })
}

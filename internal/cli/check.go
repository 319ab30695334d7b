package cli

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridojo/gridojo/internal/check"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/run"
)

// The default time for the random search: for one program, and for each of several.
const (
	soloBudget  = 10 * time.Second
	classBudget = 3 * time.Second
)

type checkFlags struct {
	check.Options
	runtime, command string
	tests, reports   []string
	json             bool
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check PROBLEM PROGRAM...",
		Short: a.say(msg.New("Find a small input that breaks a program, and say why", "내 코드의 작은 반례를 찾고 원인 설명")),
		Long: a.say(msg.New(
			"Find a small input that breaks a program, and say why. PROGRAM is a file in Python, C, C++, Java, Kotlin, JavaScript, Go or Rust, or a folder of them.\n"+
				"Programs run with your own rights. This is no sandbox: check only code that you would run anyway.",
			"내 코드를 틀리게 만드는 작은 반례를 찾고 원인을 알려 줍니다. PROGRAM에는 Python, C, C++, Java, Kotlin, JavaScript, Go, Rust 파일이나 그런 파일이 든 폴더를 줍니다.\n"+
				"코드는 내 권한 그대로 실행됩니다. 샌드박스가 아니므로 직접 실행해도 괜찮은 코드만 검사하세요.")),
		Example:           "  gridojo check maze my.py\n  gridojo check cells Solution.java --for 30\n  gridojo check tomato submissions --report class.html",
		ValidArgsFunction: a.completeProblem,
		Args: func(cmd *cobra.Command, args []string) error {
			if f.command != "" {
				return arguments(1, len(args))(cmd, args)
			}
			return arguments(2, len(args))(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.Time == 0 && cmd.Flags().Changed("time-limit") {
				return msg.Errorf("--time-limit must be more than 0", "--time-limit 값은 0보다 커야 합니다")
			}
			for _, path := range f.reports {
				if _, err := reportFormat(path); err != nil {
					return err
				}
			}
			p, err := a.find(args[0])
			if err != nil {
				return err
			}
			defer p.Close()
			entries, class, err := findPrograms(args[1:], f.runtime, f.command)
			if err != nil {
				return err
			}
			if class && !cmd.Flags().Changed("for") {
				f.Budget = classBudget
			}
			if err := a.prepare(cmd.Context(), p, true); err != nil {
				return err
			}
			f.Seed = seedOf(cmd, f.Seed)
			return a.check(cmd.Context(), p, entries, class, f)
		},
	}
	f.Budget = soloBudget
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var((*seconds)(&f.Budget), "for", a.say(msg.New(
		"spend this `TIME` on random inputs (default 10s; 3s each for several programs)", "무작위 탐색에 쓸 시간 `TIME` (기본 10s, 여러 코드일 때는 각 3s)")))
	flags.Uint64Var(&f.Seed, "seed", 0, a.say(msg.New("draw the inputs of seed `N` again", "시드 `N`의 입력을 다시 생성")))
	flags.StringArrayVar(&f.tests, "tests", nil, a.say(msg.New("also try the input at `PATH`, or a folder of them", "`PATH`의 입력 파일이나 폴더도 시도")))
	flags.StringVar(&f.runtime, "runtime", "", a.say(msg.New("run with `NAME`, such as pypy", "실행 환경 `NAME` 지정 (예: pypy)")))
	flags.StringVar(&f.command, "cmd", "", a.say(msg.New("run this `COMMAND`; {} stands for PROGRAM", "`COMMAND` 명령으로 실행. {} 자리에 PROGRAM이 들어감")))
	flags.Var((*seconds)(&f.Time), "time-limit", a.say(msg.New("allow this CPU `TIME` in place of the judge's", "시간 제한을 `TIME`으로 변경")))
	flags.Var((*megabytes)(&f.Memory), "memory-limit", a.say(msg.New("allow this many `MB` in place of the judge's", "메모리 제한을 `MB` 단위로 변경")))
	flags.BoolVar(&f.NoHints, "no-hints", false, a.say(msg.New("show the counterexample but not its cause", "반례만 보여 주고 원인은 숨김")))
	flags.BoolVar(&f.json, "json", false, a.say(msg.New("print one JSON object a program", "코드마다 JSON 한 줄로 출력")))
	flags.StringArrayVar(&f.reports, "report", nil, a.say(msg.New("also write the results to a .csv or .html `FILE`", "결과를 .csv 또는 .html `FILE`로도 저장")))
	cmd.RegisterFlagCompletionFunc("runtime", func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, lang := range run.Languages() {
			names = append(names, string(lang))
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
	return cmd
}

// seedOf returns the value of --seed, or else a new seed that is short enough to type.
func seedOf(cmd *cobra.Command, given uint64) uint64 {
	if cmd.Flags().Changed("seed") {
		return given
	}
	return rand.Uint64N(1_000_000)
}

func (a *app) check(ctx context.Context, p *problem.Problem, entries []*check.Entry, class bool, f checkFlags) error {
	var err error
	if f.Known, err = a.knownInputs(ctx, p, f.tests); err != nil {
		return err
	}
	if a.status.enabled {
		f.Progress = a.status.set
	}
	checker, err := check.New(p, f.Options)
	if err != nil {
		return err
	}
	defer checker.Close()
	if class {
		checker.Class(ctx, entries)
	} else if entries[0].Report, err = checker.Check(ctx, entries[0].Source); err != nil {
		return err
	}

	results := make([]result, len(entries))
	for i, e := range entries {
		results[i] = a.keep(p, e, f.Seed)
	}
	// Files come first, as writing to a closed pipe ends the process.
	for _, path := range f.reports {
		err = cmp.Or(err, a.writeReport(path, p, results))
	}
	out := a.newPage(os.Stdout)
	switch {
	case f.json:
		a.printJSON(out.w, results)
	case class:
		out.class(results)
	default:
		out.result(results[0])
	}
	return cmp.Or(out.flush(), err, ctx.Err(), summary(results))
}

// knownInputs returns the saved counterexamples and the inputs that --tests names.
func (a *app) knownInputs(ctx context.Context, p *problem.Problem, paths []string) ([]problem.Sample, error) {
	var known []problem.Sample
	for i, path := range slices.Concat([]string{check.Folder(p)}, paths) {
		samples, warnings, err := check.Load(ctx, p, path)
		for _, warning := range warnings {
			a.note(warning)
		}
		switch saved := i == 0; {
		case saved && err != nil && ctx.Err() == nil:
			if !errors.Is(err, fs.ErrNotExist) {
				a.note(msg.New("cannot read the saved inputs: %v", "저장된 입력을 읽을 수 없습니다: %v", err))
			}
		case err != nil:
			return nil, err
		case !saved && samples == nil:
			return nil, msg.Errorf("%s holds no valid input named *.in or *.txt", "%s: 올바른 입력 파일(*.in, *.txt)이 없습니다", path)
		}
		known = append(known, samples...)
	}
	return known, nil
}

// summary returns the error that gives a check its exit code.
func summary(results []result) error {
	unchecked := 0
	for _, r := range results {
		if r.Err != nil {
			unchecked++
		} else if !r.passed() {
			return errFailed
		}
	}
	if unchecked > 0 {
		return msg.Errorf("%s could not be checked", "%s를 검사하지 못했습니다", programCount(unchecked))
	}
	return nil
}

func programCount(n int) msg.Text { return msg.Count(n, "%s program", "%s programs", "코드 %s개") }

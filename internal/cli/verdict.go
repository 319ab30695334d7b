package cli

import (
	"strings"

	"github.com/gridojo/gridojo/internal/check"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/run"
)

// result prints the outcome of checking one program.
func (out *page) result(r result) {
	report := r.Report
	runs := msg.Count(report.Runs, "%s run", "%s runs", "%s번")
	switch f := report.Failure; {
	case report.Verdict == problem.CompileError:
		out.print(out.paint(red, r.verdict()))
		out.block(head(report.Compiler, 40))
		if strings.Contains(report.Compiler, "undefined reference to `main'") || strings.Contains(report.Compiler, "`WinMain") {
			out.line(msg.New("The program has no main function.", "main 함수가 없습니다."))
		}
	case f == nil:
		out.print(out.paint(green, msg.New("No counterexample in %s", "%s 실행하는 동안 반례를 찾지 못했습니다", runs)) +
			out.text(msg.New(" (%.1f s, seed %d).", " (%.1f초, 시드 %d).", report.Elapsed.Seconds(), r.seed)))
		out.pass(report)
	default:
		if !f.Redirection.IsZero() {
			out.wrap("", "", out.paint(yellow, f.Redirection))
		}
		out.print(out.paint(red, r.verdict()) + out.text(msg.New(
			", after %s (%.1f s, seed %d). Smallest input found:",
			". %s 실행해서 찾은 가장 작은 반례(%.1f초, 시드 %d):", runs, report.Elapsed.Seconds(), r.seed)))
		if lines := strings.Count(f.Input, "\n"); lines > 30 {
			out.block(head(f.Input, 6))
			out.line(msg.New("    (%s lines in all)", "    (전체 %s줄)", msg.Num(lines)))
		} else {
			out.block(head(f.Input, lines))
		}
		out.failure(report)
		out.cause(f, report.Verdict)
		if r.saved != "" {
			out.line(msg.New("Saved as %s, to be tried first next time.", "저장 위치: %s (다음 검사 때 먼저 시도합니다)", r.saved))
		}
		if r.replay != "" {
			out.line(msg.New("Replay it: %s", "과정 보기: %s", r.replay))
		}
	}
	for _, note := range report.Notes {
		out.paragraph("", note)
	}
}

func (out *page) pass(report *check.Report) {
	out.paragraph("", msg.New("Worst time %s of %s, worst memory %s of %s.", "최대 시간 %s(제한 %s), 최대 메모리 %s(제한 %s).",
		duration(report.CPU), duration(report.Limits.Time), size(report.Memory), size(report.Limits.Memory)))
	if slow := report.CPU > report.Limits.Time*7/10; slow || report.Memory > report.Limits.Memory*9/10 {
		out.nearMiss(report, slow)
	}
}

func (out *page) nearMiss(report *check.Report, slow bool) {
	t := msg.New(
		"That is a near miss: machines differ, so the judge may decide otherwise.",
		"제한과의 차이가 근소합니다. 컴퓨터마다 성능이 달라 실제 채점 결과는 다를 수 있습니다.")
	if slow && report.Language == run.Python {
		t = msg.Join(" ", t, msg.New(
			"PyPy3 is often several times faster: try --runtime pypy, and submit as PyPy3.",
			"PyPy3는 대개 몇 배 빠릅니다. --runtime pypy로 검사해 보고 PyPy3로 제출하세요."))
	}
	out.paragraph("", t)
}

// failure prints what the program did on the counterexample.
func (out *page) failure(report *check.Report) {
	f := report.Failure
	want, got := strings.TrimRight(f.Expected, " \r\n"), strings.TrimRight(f.Got, " \t\r\n")
	brief := func(s string) bool { return len(s) <= 40 && !strings.Contains(s, "\n") && s == strings.TrimSpace(s) }
	switch report.Verdict {
	case problem.WrongAnswer:
		switch {
		case brief(want) && got == "":
			out.line(msg.New("Expected %s, your program printed nothing.", "정답: %s / 내 출력: 없음", want))
		case brief(want) && brief(got):
			out.line(msg.New("Expected %s, your program printed %s.", "정답: %s / 내 출력: %s", want, got))
		default:
			out.line(msg.New("Expected:", "정답:"))
			out.block(head(want, 15))
			out.line(msg.New("Your program printed:", "내 출력:"))
			out.block(head(got, 15))
		}
		if !f.Reason.IsZero() {
			out.paragraph("", f.Reason)
		}
	case problem.RuntimeError:
		out.paragraph("", msg.New("Your program crashed: %s.", "프로그램이 비정상 종료했습니다: %s.", f.Reason))
		if f.Stderr != "" {
			out.block(tail(f.Stderr, 8))
		}
	case problem.OutputLimit:
		out.line(msg.New("Your program never stopped printing. It began:", "출력이 끝나지 않습니다. 출력의 앞부분:"))
		out.block(head(got, 5))
	default:
		out.overLimit(report)
	}
	if !f.Location.IsZero() {
		out.paragraph("", f.Location)
	}
	if !f.Unstable.IsZero() {
		out.paragraph("", msg.New(
			"Your program answers differently on the same input. %s Look for a variable without a first value, an index out of range, or randomness.",
			"같은 입력인데 실행할 때마다 결과가 다릅니다. %s 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수를 확인하세요.", f.Unstable))
	}
}

func (out *page) overLimit(report *check.Report) {
	f, slow := report.Failure, report.Verdict == problem.TimeLimit
	used, limit := size(report.Memory), size(report.Limits.Memory)
	if slow {
		used, limit = duration(report.CPU), duration(report.Limits.Time)
	}
	t := msg.New("Run alone, it used %s; the limit is %s.", "단독 실행에서의 사용량: %s / 제한: %s.", used, limit)
	switch {
	case f.Stopped && (slow && report.CPU < report.Limits.Time || !slow && report.Memory < report.Limits.Memory):
		t = msg.New("Run alone, it did not finish within the limit of %s.", "단독으로 실행해도 제한(%s) 안에서 끝나지 않았습니다.", limit)
	case f.Stopped:
		t = msg.New("Run alone, it was stopped at %s; the limit is %s.", "단독 실행에서 %s까지 쓰고도 끝나지 않아 중단했습니다. 제한: %s.", used, limit)
	}
	if !f.Reason.IsZero() && (slow || report.Memory <= report.Limits.Memory) {
		t = msg.New("%s (%s)", "%s (%s)", t, f.Reason)
	}
	out.paragraph("", t)
	if f.Near {
		out.nearMiss(report, slow)
	}
}

// cause prints the diagnosis.
func (out *page) cause(f *check.Failure, v problem.Verdict) {
	switch {
	case f.Mistake != nil:
		out.wrap(out.paint(yellow, msg.New("Likely cause (%s): ", "예상 원인(%s): ", f.Mistake.ID)), "", out.text(f.Mistake.Cause))
		out.paragraph("", f.Evidence)
	case f.Diagnosed:
		none := msg.New("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없습니다.")
		if v == problem.RuntimeError {
			none = msg.New("Start from the error above; no known mistake fits it.", "위의 에러부터 확인하세요. 알려진 실수에는 해당하지 않습니다.")
		}
		out.paragraph("", msg.Join(" ", none, msg.Join(" ", f.Patterns...)))
	case f.Patterns != nil:
		out.paragraph("", msg.Join(" ", f.Patterns...))
	}
}

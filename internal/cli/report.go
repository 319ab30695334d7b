package cli

import (
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridojo/gridojo/internal/atomicfile"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
)

// reportFormat returns the extension of a report's file. It is called before
// the check, so that a slip in the name does not waste one.
func reportFormat(path string) (string, error) {
	ext := strings.ToLower(filepath.Ext(path))
	if ext != ".csv" && ext != ".html" && ext != ".htm" {
		return "", msg.Errorf("--report %s: the name must end in .csv or .html", "--report %s: 파일 이름은 .csv 또는 .html로 끝나야 합니다", path)
	}
	_, err := os.Stat(filepath.Dir(path))
	return ext, err
}

func (a *app) writeReport(path string, p *problem.Problem, results []result) error {
	ext, err := reportFormat(path)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		if ext == ".csv" {
			return a.writeSheet(w, results)
		}
		return a.writePage(w, p, results)
	})
}

// writeSheet writes CSV as Excel needs it: without a byte order mark, Korean
// Excel takes UTF-8 for CP949.
func (a *app) writeSheet(w io.Writer, results []result) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	out.Write(strings.Split(a.say(msg.New(
		"program,verdict,result,mistake,detail,time (ms),memory (KB),counterexample,input,expected,got",
		"코드,판정,결과,실수,설명,시간(ms),메모리(KB),반례 파일,입력,정답,출력")), ","))
	for _, g := range groups(results) {
		for _, r := range g.results {
			row := make([]string, 11)
			row[0], row[2], row[3], row[4], row[7] = r.Label, a.say(r.verdict()), r.mistake(), a.say(r.detail()), r.saved
			if r.Err == nil {
				row[1] = string(r.Report.Verdict)
				row[5], row[6] = strconv.FormatInt(r.Report.CPU.Milliseconds(), 10), strconv.FormatInt(r.Report.Memory>>10, 10)
			}
			if f := r.Failure(); f != nil {
				row[8], row[9], row[10] = head(f.Input, 30), head(f.Expected, 30), head(f.Got, 30)
			}
			for i, cell := range row {
				row[i] = inert(strings.TrimRight(msg.Printable(cell), "\n"))
			}
			out.Write(row)
		}
	}
	out.Flush()
	return out.Error()
}

// inert keeps a spreadsheet from reading a cell as a formula. A whole number,
// such as the answer -1, is none.
func inert(cell string) string {
	if _, err := strconv.Atoi(cell); err != nil && strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

package cli

import (
	"context"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/gridojo/gridojo/internal/catalog"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
)

// find returns the problem that an argument names. The caller must close it.
func (a *app) find(name string) (*problem.Problem, error) {
	p, err := catalog.Find(name)
	if err == nil && p.Programs != nil {
		p.Programs.Progress = a.status.set
	}
	return p, err
}

// prepare readies a problem from a folder to give inputs, and if asked their answers.
func (a *app) prepare(ctx context.Context, p *problem.Problem, answers bool) error {
	if p.Programs == nil {
		return nil
	}
	warnings, err := p.Programs.Prepare(ctx, answers)
	for _, warning := range warnings {
		a.note(warning)
	}
	return err
}

// solveFolder prints what a folder's reference answers.
func (a *app) solveFolder(ctx context.Context, p *problem.Problem, file []string, strict bool) error {
	read := a.readShaped
	if p.Shape == nil {
		read = a.readPlain
	}
	text, err := read(ctx, p, file, strict)
	if err != nil {
		return err
	}
	answer, err := p.Programs.Solve(ctx, text)
	if err != nil {
		return err
	}
	_, err = io.WriteString(stdout{a.status}, answer)
	return err
}

func (a *app) readShaped(ctx context.Context, p *problem.Problem, file []string, strict bool) (string, error) {
	form := p.Shape
	if !strict {
		form = p.Wide(problem.Options{})
	}
	in, err := a.open(file, form)
	if err != nil {
		return "", err
	}
	read := make(chan string, 1)
	if err := in.use(ctx, func() error {
		all, err := in.All()
		if err != nil {
			return err
		}
		if err := p.Shape.Validate(all); err != nil {
			a.note(msg.New("the reference may not be made for this input: %v", "정답 코드가 다루지 못하는 입력일 수 있습니다: %v", err))
		}
		read <- form.Format(all)
		return nil
	}); err != nil {
		return "", err
	}
	text := <-read
	if strict && p.Programs.Validate != nil {
		return text, p.Programs.Approve(ctx, text)
	}
	return text, nil
}

// readPlain reads an input that only the folder's validator can judge, so it is always strict.
func (a *app) readPlain(ctx context.Context, p *problem.Problem, file []string, _ bool) (string, error) {
	in := &input{file: os.Stdin}
	if len(file) > 0 && file[0] != "-" {
		var err error
		if in.file, err = os.Open(file[0]); err != nil {
			return "", err
		}
	} else if term.IsTerminal(int(os.Stdin.Fd())) {
		a.note(msg.New("paste or type the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter)", "입력을 붙여 넣거나 직접 쓴 뒤 Ctrl-D를 누르세요(Windows에서는 Ctrl-Z와 Enter)"))
	}
	read := make(chan string, 1)
	if err := in.use(ctx, func() error {
		text, err := p.Read(ctx, in.file)
		read <- text
		return err
	}); err != nil {
		return "", err
	}
	return <-read, nil
}

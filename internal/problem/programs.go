package problem

import (
	"context"
	"io"
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/shape"
)

// Programs holds what a problem folder supplies in place of Go code. The
// functions are safe for concurrent use.
type Programs struct {
	// Reference returns the right output. If the reference program itself
	// fails, the error is a *ReferenceError.
	Reference func(ctx context.Context, input string) (string, error)

	// Validate, if not nil, must approve every input. It returns why one is
	// not valid, or the zero Text.
	Validate func(ctx context.Context, input string) (msg.Text, error)

	// Compare, if not nil, judges an output in place of comparing the text.
	// It returns why the output is wrong, or the zero Text.
	Compare func(ctx context.Context, input, want, got string) (msg.Text, error)

	Samples    []Sample
	Generators []Generator

	// Close removes what building and running the programs left.
	Close func() error
}

// A Sample is an input that someone wrote down.
type Sample struct {
	Name   string
	Input  string
	Output string // empty if unknown
}

// A Generator is a program that writes inputs.
type Generator struct {
	Name  string
	Fixed bool // it ignores the seed
	Run   func(ctx context.Context, seed uint32) (string, error)
}

// A ReferenceError reports that the reference gave no answer. It is never the
// fault of the program being checked.
type ReferenceError struct {
	Slow   bool // it ran out of time or memory, as a brute force may
	Reason msg.Text
}

// Text returns the error in both languages.
func (e *ReferenceError) Text() msg.Text {
	return msg.New("the reference failed: %s", "정답 코드가 실패했습니다: %s", e.Reason)
}

func (e *ReferenceError) Error() string { return e.Text().String() }

// Close releases what the problem holds.
func (p *Problem) Close() error {
	if p.Programs == nil {
		return nil
	}
	return p.Programs.Close()
}

// Read reads an input as a person saved it, and returns it as the judge would
// write it. It fails if the input breaks the judge's limits.
func (p *Problem) Read(ctx context.Context, r io.Reader) (string, error) {
	if p.Programs == nil || p.Programs.Validate == nil && p.Shape != nil {
		in, err := p.Shape.Read(r)
		if err != nil {
			return "", err
		}
		return p.Shape.Format(in), nil
	}
	// The validator has the last word, as a shape may only be a guess at it.
	input, err := shape.PlainText(r)
	if err != nil || p.Programs.Validate == nil {
		return input, err
	}
	if p.Shape != nil {
		if in, err := p.Shape.Read(strings.NewReader(input)); err == nil {
			input = p.Shape.Format(in)
		}
	}
	why, err := p.Programs.Validate(ctx, input)
	if err == nil && !why.IsZero() {
		err = why.Err()
	}
	return input, err
}

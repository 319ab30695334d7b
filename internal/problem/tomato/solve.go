package tomato

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/shape"
	"github.com/gridojo/gridojo/spread"
)

// The most cells that solve takes, without and with the evidence.
const (
	mostCells     = 2_000_000_000
	mostJSONCells = 100_000_000
)

func wide(deep bool, opts problem.Options) *shape.Shape {
	s := describe(deep, 1, mostCells)
	s.Cells.Most = mostCells
	if opts.JSON {
		s.Cells.Most = mostJSONCells
	}
	return s
}

type evidence struct {
	Answer    int     `json:"answer"`
	Ripened   []int   `json:"ripened"` // on each day, from day 0
	Unreached [][]int `json:"unreached"`
}

type solver struct {
	deep bool
}

func (s solver) solve(ctx context.Context, w io.Writer, r *shape.Reader, opts problem.Options) error {
	if err := r.Next(); err != nil {
		return err
	}
	planes, err := r.Bits(unripe, ripe)
	if err != nil {
		return err
	}
	search := &spread.Options{Progress: func(day int) { opts.Report(msg.New("day %s", "%s일째", msg.Num(day))) }}
	if !opts.JSON {
		result, err := spread.Run(ctx, planes[0], planes[1], search)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(w, answer(result))
		return err
	}
	history, err := spread.Trace(ctx, planes[0], planes[1], search)
	if err != nil {
		return err
	}
	e := evidence{answer(history.Result), history.Counts, [][]int{}}
	for p := range history.Missed.Points() {
		at := []int{p.Layer, p.Row, p.Col}
		if !s.deep {
			at = at[1:]
		}
		e.Unreached = append(e.Unreached, at)
	}
	return json.NewEncoder(w).Encode(e)
}

func answer(r spread.Result) int {
	if r.Unreached > 0 {
		return -1
	}
	return r.Days
}

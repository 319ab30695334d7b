package tornado

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/shape"
	"github.com/gridojo/gridojo/sand"
)

// The limits of solve.
const (
	mostSide = 19_999
	mostSand = 10_000
)

func wide(problem.Options) *shape.Shape { return describe(1, mostSide, mostSand) }

type evidence struct {
	Answer int64 `json:"answer"`
	Left   int64 `json:"left"`
	Right  int64 `json:"right"`
	Top    int64 `json:"top"`
	Bottom int64 `json:"bottom"`
}

func solve(ctx context.Context, w io.Writer, r *shape.Reader, opts problem.Options) error {
	if err := r.Next(); err != nil {
		return err
	}
	field, err := r.Ints()
	if err != nil {
		return err
	}
	loss, err := sand.Sweep(ctx, field)
	if err != nil {
		return err
	}
	if opts.JSON {
		return json.NewEncoder(w).Encode(evidence{loss.Total(), loss.Left, loss.Right, loss.Top, loss.Bottom})
	}
	_, err = fmt.Fprintln(w, loss.Total())
	return err
}

package cells

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/gridojo/gridojo/colony"
	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/shape"
)

// The limits of solve.
const (
	mostCases = 1_000_000
	mostSide  = 5000
	mostHours = 1_000_000_000
)

func wide(problem.Options) *shape.Shape { return describe(mostCases, mostSide, 0, mostHours) }

type evidence struct {
	Case    int   `json:"case"`
	Answer  int64 `json:"answer"`
	Dormant int64 `json:"dormant"`
	Active  int64 `json:"active"`
	Dead    int64 `json:"dead"`
}

func solve(ctx context.Context, w io.Writer, r *shape.Reader, opts problem.Options) error {
	var out bytes.Buffer // held back, since a later case may be bad
	for t := 1; ; t++ {
		if err := r.Next(); err == io.EOF {
			break
		} else if err != nil {
			return err
		}
		cells, err := r.Ints()
		if err != nil {
			return err
		}
		dish := grid.New[uint8](cells.Size)
		for i, v := range cells.Cells {
			dish.Cells[i] = uint8(v)
		}
		census, err := colony.Count(ctx, dish, r.Field("K"), &colony.Options{Progress: func(hour int) {
			opts.Report(msg.New("case %d, hour %s", "%d번 케이스, %s시간째", t, msg.Num(hour)))
		}})
		if err != nil {
			return err
		}
		if opts.JSON {
			json.NewEncoder(&out).Encode(evidence{t, census.Alive(), census.Dormant, census.Active, census.Dead})
		} else {
			fmt.Fprintf(&out, "#%d %d\n", t, census.Alive())
		}
	}
	_, err := out.WriteTo(w)
	return err
}

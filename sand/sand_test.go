package sand

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridojo/gridojo/grid"
)

func randomField[T Amount](rng *rand.Rand, n int, most int64) *grid.Grid[T] {
	field := grid.New[T](grid.Rect(n, n))
	for i := range field.Cells {
		field.Cells[i] = T(rng.Int64N(most + 1))
	}
	return field
}

// plainSweep follows the rules step by step.
func plainSweep[T Amount](field *grid.Grid[T]) (final []int64, loss Loss) {
	for _, v := range field.Cells {
		final = append(final, int64(v))
	}
	n := field.Size.Rows
	row, col, dRow, dCol := n/2, n/2, 0, -1
	drop := func(ahead, side int, v int64) {
		switch r, c := row+ahead*dRow+side*dCol, col+ahead*dCol+side*dRow; {
		case r < 0:
			loss.Top += v
		case r >= n:
			loss.Bottom += v
		case c < 0:
			loss.Left += v
		case c >= n:
			loss.Right += v
		default:
			final[r*n+c] += v
		}
	}
	for k := range 2*n - 1 {
		for range min(k/2+1, n-1) {
			row, col = row+dRow, col+dCol
			v := final[row*n+col]
			final[row*n+col] = 0
			rest := v
			for _, s := range [...]struct{ ahead, side, percent int }{
				{-1, -1, 1}, {-1, 1, 1}, {0, -2, 2}, {0, 2, 2}, {0, -1, 7}, {0, 1, 7}, {1, -1, 10}, {1, 1, 10}, {2, 0, 5},
			} {
				drop(s.ahead, s.side, v*int64(s.percent)/100)
				rest -= v * int64(s.percent) / 100
			}
			drop(1, 0, rest)
		}
		dRow, dCol = -dCol, dRow
	}
	return final, loss
}

func sum(cells []int32) (total int64) {
	for _, v := range cells {
		total += int64(v)
	}
	return total
}

func TestFollowsTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	agree := func(n int, most int64) {
		field := randomField[int32](rng, n, most)
		before := sum(field.Cells)
		final, want := plainSweep(field)
		if got, err := Lost(t.Context(), field); err != nil || got != want {
			t.Fatalf("side %d, up to %d: Lost = %+v, %v; want %+v", n, most, got, err, want)
		}
		got, err := Sweep(t.Context(), field)
		if slices.Max(final) > math.MaxInt32 {
			if !errors.Is(err, ErrAmount) {
				t.Fatalf("side %d, up to %d: %v for a heap of %d", n, most, err, slices.Max(final))
			}
			return
		}
		if err != nil || got != want || !slices.EqualFunc(field.Cells, final, func(a int32, b int64) bool { return int64(a) == b }) {
			t.Fatalf("side %d, up to %d: Sweep = %+v, %v; want %+v, or the board differs", n, most, got, err, want)
		}
		if after := sum(field.Cells) + got.Total(); after != before {
			t.Fatalf("side %d, up to %d: %d grains became %d", n, most, before, after)
		}
	}
	// With amounts up to 3200, the heaps are on both sides of the table's end.
	for _, most := range []int64{3, 1000, 3200, 1e6, 1 << 30, math.MaxInt32} {
		for n := 1; n < 70; n += 2 {
			agree(n, most)
		}
		agree(183, most)
		agree(2*tileLen+1, most)
	}
	agree(readAhead+101, 1000)
}

func TestNarrowAmounts(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, most := range []int64{1000, math.MaxUint16} {
		field := randomField[uint16](rng, 201, most)
		_, want := plainSweep(field)
		if got, err := Lost(t.Context(), field); err != nil || got != want {
			t.Errorf("up to %d: %+v, %v; want %+v", most, got, err, want)
		}
	}
}

func TestBadArguments(t *testing.T) {
	negative := grid.New[int32](grid.Rect(3, 3))
	negative.Cells[8] = -1
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, test := range []struct {
		ctx   context.Context
		field *grid.Grid[int32]
		want  error
	}{
		{t.Context(), nil, grid.ErrSize},
		{t.Context(), grid.New[int32](grid.Rect(4, 4)), grid.ErrSize},
		{t.Context(), grid.New[int32](grid.Rect(3, 5)), grid.ErrSize},
		{t.Context(), grid.New[int32](grid.Box(3, 3, 3)), grid.ErrSize},
		{t.Context(), negative, ErrAmount},
		{cancelled, grid.New[int32](grid.Rect(99, 99)), context.Canceled},
	} {
		_, lostErr := Lost(test.ctx, test.field)
		_, sweepErr := Sweep(test.ctx, test.field)
		if !errors.Is(lostErr, test.want) || !errors.Is(sweepErr, test.want) {
			t.Errorf("got %v and %v, want %v", lostErr, sweepErr, test.want)
		}
	}
}

func BenchmarkLost(b *testing.B) {
	for _, n := range []int{5, 499, 4999} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			field := randomField[uint16](rand.New(rand.NewPCG(3, 3)), n, 1000)
			for b.Loop() {
				if _, err := Lost(b.Context(), field); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkSweep(b *testing.B) {
	first := randomField[int32](rand.New(rand.NewPCG(3, 3)), 1999, 1000)
	field := first.Clone()
	for b.Loop() {
		copy(field.Cells, first.Cells)
		if _, err := Sweep(b.Context(), field); err != nil {
			b.Fatal(err)
		}
	}
}

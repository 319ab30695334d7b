package spread

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridojo/gridojo/grid"
)

// plainField is the textbook search that the others are held equal to.
func plainField(open, sources *grid.Bits) []int32 {
	size := open.Size
	days := slices.Repeat([]int32{Never}, size.Len())
	queue := slices.Collect(sources.Points())
	for _, p := range queue {
		days[size.Index(p)] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for q := range size.Neighbors(queue[0]) {
			if open.At(q) && days[size.Index(q)] == Never {
				days[size.Index(q)] = days[size.Index(queue[0])] + 1
				queue = append(queue, q)
			}
		}
	}
	return days
}

func randomSize(rng *rand.Rand) grid.Size {
	sides := []int{1, 1, 1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 128, 130, 600, 4100, 9000}
	for {
		side := func() int { return sides[rng.IntN(len(sides))] }
		if size := grid.Box(side(), side(), side()); size.Len() < 30_000 {
			return size
		}
	}
}

func randomBoard(rng *rand.Rand, size grid.Size, holes float64, seeds int) (open, sources *grid.Bits) {
	open, sources = grid.NewBits(size), grid.NewBits(size)
	for p := range size.Points() {
		open.Set(p, rng.Float64() >= holes)
	}
	for range seeds {
		sources.Set(size.Point(rng.IntN(size.Len())), true)
	}
	return open, sources
}

func anyBoard(rng *rand.Rand) (open, sources *grid.Bits) {
	holes := []float64{0, 0.02, 0.2, 0.4, 0.65}[rng.IntN(5)]
	return randomBoard(rng, randomSize(rng), holes, []int{0, 1, 1, 3, 40, 2000}[rng.IntN(6)])
}

func checkAgainstPlain(t *testing.T, open, sources *grid.Bits) {
	t.Helper()
	days := plainField(open, sources)
	want := History{Result{Days: max(0, int(slices.Max(days)))}, nil, grid.NewBits(open.Size)}
	want.Counts = make([]int, want.Days+1)
	for i, day := range days {
		if day != Never {
			want.Counts[day]++
		} else if p := open.Size.Point(i); open.At(p) {
			want.Missed.Set(p, true)
			want.Unreached++
		}
	}

	before := slices.Concat(open.Words, sources.Words)
	if got, err := Run(t.Context(), open, sources, nil); err != nil || got != want.Result {
		t.Fatalf("%v: Run = %+v, %v; want %+v", open.Size, got, err, want.Result)
	}
	got, err := Trace(t.Context(), open, sources, nil)
	if err != nil || got.Result != want.Result || !slices.Equal(got.Counts, want.Counts) || !slices.Equal(got.Missed.Words, want.Missed.Words) {
		t.Fatalf("%v: Trace differs from the plain search (error %v)", open.Size, err)
	}
	if got, err := Field(t.Context(), open, sources, nil); err != nil || !slices.Equal(got.Cells, days) {
		t.Fatalf("%v: Field differs from the plain search (error %v)", open.Size, err)
	}
	if !slices.Equal(before, slices.Concat(open.Words, sources.Words)) {
		t.Fatalf("%v: the arguments changed", open.Size)
	}
}

func TestEqualsPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		open, sources := anyBoard(rng)
		checkAgainstPlain(t, open, sources)
	}
}

func TestEqualsPlainSearchOnSeveralCores(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range []grid.Size{grid.Box(97, 101, 105), grid.Rect(1100, 930)} {
		open, sources := randomBoard(rng, size, 0.2, 2000)
		checkAgainstPlain(t, open, sources)
	}
}

func TestPaceDoesNotMatter(t *testing.T) {
	paces := map[string]pace{
		"dense":    {sweepDays: 1},
		"sparse":   {sweepDays: 1, walkCells: 100, minDense: 1 << 20},
		"restless": {sweepDays: 1, walkDays: 2, walkCells: 1, perBlock: 1 << 10},
	}
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		open, sources := anyBoard(rng)
		want := plainField(open, sources)
		for name, p := range paces {
			s, err := newSearch(t.Context(), open, sources)
			if err != nil {
				t.Fatal(err)
			}
			got := slices.Repeat([]int32{Never}, len(want))
			s.watch = func() { s.eachSpot(func(spot int) { got[s.index(spot)] = int32(s.day) }) }
			if err := s.run(t.Context(), p, nil); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%v: the %s pace differs from the plain search (error %v)", open.Size, name, err)
			}
		}
	}
}

func TestAdvanceEqualsPortable(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		open, sources := anyBoard(rng)
		s, err := newSearch(t.Context(), open, sources)
		if err != nil {
			t.Fatal(err)
		}
		s.wake()
		s.gather()
		left, next, batches := slices.Clone(s.left), slices.Clone(s.next), slices.Clone(s.batches)
		advancePortable(&s.shape, left, s.front, next, batches)
		advance(&s.shape, s.left, s.front, s.next, s.batches)
		if !slices.Equal(left, s.left) || !slices.Equal(next, s.next) || !slices.Equal(batches, s.batches) {
			t.Fatalf("%v: the kernels differ", open.Size)
		}
	}
}

func TestCancel(t *testing.T) {
	for _, size := range []grid.Size{grid.Rect(1500, 1500), grid.Rect(1, 1<<20)} {
		open, sources := randomBoard(rand.New(rand.NewPCG(5, 5)), size, 0, 1)
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Run(ctx, open, sources, &Options{Progress: func(day int) {
			if day > 20 {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v, want a cancellation", size, err)
		}
	}
}

func TestBadArguments(t *testing.T) {
	good := grid.NewBits(grid.Rect(2, 3))
	for _, bad := range []*grid.Bits{nil, {}, {Size: good.Size}, {Size: good.Size, Words: []uint64{64}}, grid.NewBits(grid.Rect(3, 2))} {
		_, err1 := Run(t.Context(), good, bad, nil)
		_, err2 := Trace(t.Context(), bad, good, nil)
		_, err3 := Field(t.Context(), bad, good, nil)
		for _, err := range []error{err1, err2, err3} {
			if !errors.Is(err, grid.ErrSize) {
				t.Errorf("%+v: got %v, want an error about the size", bad, err)
			}
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, size := range []grid.Size{grid.Rect(8, 8), grid.Rect(4000, 4000), grid.Box(400, 400, 400)} {
		for _, seeds := range []int{1, 2 + size.Len()/10_000} {
			b.Run(fmt.Sprintf("%v/sources=%d", size, seeds), func(b *testing.B) {
				open, sources := randomBoard(rand.New(rand.NewPCG(1, 1)), size, 0.2, seeds)
				for b.Loop() {
					if _, err := Run(b.Context(), open, sources, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

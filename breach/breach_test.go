package breach

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridojo/gridojo/grid"
)

// plainCosts relaxes cells until nothing improves.
func plainCosts(walls *grid.Bits, start grid.Point) *grid.Grid[int32] {
	costs := grid.New[int32](walls.Size)
	for i := range costs.Cells {
		costs.Cells[i] = 1 << 30
	}
	costs.Set(start, int32(one(walls.At(start))))
	for queue := []grid.Point{start}; len(queue) > 0; queue = queue[1:] {
		for q := range walls.Size.Neighbors(queue[0]) {
			if cost := costs.At(queue[0]) + int32(one(walls.At(q))); cost < costs.At(q) {
				costs.Set(q, cost)
				queue = append(queue, q)
			}
		}
	}
	return costs
}

func randomWalls(rng *rand.Rand, size grid.Size, share float64) *grid.Bits {
	walls := grid.NewBits(size)
	for p := range size.Points() {
		walls.Set(p, rng.Float64() < share)
	}
	return walls
}

var shares = []float64{0, 0.1, 0.3, 0.42, 0.5, 0.7, 0.95, 1}

func anyMaze(rng *rand.Rand, layers int) *grid.Bits {
	sides := []int{1, 2, 3, 7, 8, 9, 16, 17, 40, 63, 64, 65, 130, 300}
	for {
		size := grid.Box(layers, sides[rng.IntN(len(sides))], sides[rng.IntN(len(sides))])
		if size.Len() < 12_000 {
			return randomWalls(rng, size, shares[rng.IntN(len(shares))])
		}
	}
}

func anyPoint(rng *rand.Rand, size grid.Size) grid.Point { return size.Point(rng.IntN(size.Len())) }

func checkRoute(t *testing.T, walls *grid.Bits, start, goal grid.Point, cost int) {
	t.Helper()
	path, err := Route(t.Context(), walls, start, goal, nil)
	if err != nil || path.Cells[0] != start || path.Cells[len(path.Cells)-1] != goal {
		t.Fatalf("%v: Route from %v to %v = %v, %v", walls.Size, start, goal, path, err)
	}
	var broken []grid.Point
	for i, p := range path.Cells {
		if i > 0 && !slices.Contains(slices.Collect(walls.Size.Neighbors(path.Cells[i-1])), p) {
			t.Fatalf("%v: the route jumps to %v", walls.Size, p)
		}
		if walls.At(p) {
			broken = append(broken, p)
		}
	}
	if len(broken) != cost || !slices.Equal(broken, path.Broken) {
		t.Fatalf("%v: the route breaks %v and says %v, want %d walls", walls.Size, broken, path.Broken, cost)
	}
}

func TestEqualsPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		walls := anyMaze(rng, []int{1, 1, 1, 2, 5}[rng.IntN(5)])
		before, start := slices.Clone(walls.Words), anyPoint(rng, walls.Size)
		want := plainCosts(walls, start)
		if got, err := Costs(t.Context(), walls, start, nil); err != nil || !slices.Equal(got.Cells, want.Cells) {
			t.Fatalf("%v: Costs from %v differs from the plain search (error %v)", walls.Size, start, err)
		}
		for _, goal := range []grid.Point{start, {}, anyPoint(rng, walls.Size), anyPoint(rng, walls.Size)} {
			if got, err := Cost(t.Context(), walls, start, goal, nil); err != nil || got != int(want.At(goal)) {
				t.Fatalf("%v: Cost from %v to %v = %d, %v; want %d", walls.Size, start, goal, got, err, want.At(goal))
			}
			checkRoute(t, walls, start, goal, int(want.At(goal)))
		}
		if !slices.Equal(before, walls.Words) {
			t.Fatalf("%v: the walls changed", walls.Size)
		}
	}
}

// The sides take seeded turns here, so that they stop in many different states.
func TestSidesMeetWhereverTheyStop(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		walls := randomWalls(rng, grid.Rect(2+rng.IntN(90), 2+rng.IntN(400)), shares[rng.IntN(len(shares))])
		start := anyPoint(rng, walls.Size)
		want, err := Costs(t.Context(), walls, start, nil)
		if err != nil {
			t.Fatal(err)
		}
		for range 10 {
			goal := anyPoint(rng, walls.Size)
			if goal == start {
				continue
			}
			b := newBoard(walls)
			sides := []*side{b.newSide(start), b.newSide(goal)}
			apart := sides[0].enter() && sides[1].enter()
			for turns := rng.IntN(200); apart && turns > 0; turns-- {
				s := sides[rng.IntN(2)]
				if s.fuel = 1 + rng.IntN(50); s.advance() == barred {
					apart = s.enter()
				}
			}
			if got, err := meet(t.Context(), sides[0], sides[1], nil); err != nil || got != int(want.At(goal)) {
				t.Fatalf("%v: from %v to %v: got %d, %v; want %d", walls.Size, start, goal, got, err, want.At(goal))
			}
		}
	}
}

func TestCostOnTwoCores(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, size := range []grid.Size{grid.Rect(520, 531), grid.Rect(3, 40_000), grid.Rect(40_000, 5), grid.Rect(8, 20_000)} {
		for _, share := range shares {
			walls, start := randomWalls(rng, size, share), anyPoint(rng, size)
			want, err := Costs(t.Context(), walls, start, nil)
			if err != nil {
				t.Fatal(err)
			}
			for range 4 {
				goal := anyPoint(rng, size)
				if got, err := Cost(t.Context(), walls, start, goal, nil); err != nil || got != int(want.At(goal)) {
					t.Fatalf("%v: Cost from %v to %v = %d, %v; want %d", size, start, goal, got, err, want.At(goal))
				}
			}
		}
	}
}

func TestKernelsEqualPortable(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	sparse := func() uint64 { return rng.Uint64() & rng.Uint64() & rng.Uint64() & rng.Uint64() }
	for range 1000 {
		const down = 5
		tiles := make([]square, 8*down)
		for i := range tiles {
			rooms := rng.Uint64() | sparse()
			tiles[i] = square{rooms, ^rooms &^ sparse(), sparse() * uint64(i%2)}
		}
		h := hand{count: 1 + rng.IntN(handful)}
		for i := range h.count {
			h.tiles[i], h.sets[i] = down+rng.IntN(6*down), 1<<rng.IntN(64)|sparse()
			h.rooms[i] = tiles[h.tiles[i]].rooms
		}
		want := h
		growPortable(&want)
		if h.grow(); h != want {
			t.Fatalf("grow: got %x, want %x", h, want)
		}

		wantTiles := slices.Clone(tiles)
		var now, wantNow [4 * handful]cells
		var next, wantNext [5 * handful]int
		n, m := h.spill(tiles, down, now[:], next[:])
		wantN, wantM := spillPortable(&h, wantTiles, down, wantNow[:], wantNext[:])
		if n != wantN || m != wantM || now != wantNow || next != wantNext || !slices.Equal(tiles, wantTiles) {
			t.Fatalf("spill differs from its portable twin on %x", h)
		}
	}
}

func TestCancel(t *testing.T) {
	walls := randomWalls(rand.New(rand.NewPCG(4, 4)), grid.Rect(1000, 1000), 0.7)
	start, goal := grid.Pt(0, 0), grid.Pt(999, 999)
	for name, call := range map[string]func(context.Context, *Options) error{
		"Cost":  func(ctx context.Context, o *Options) error { _, err := Cost(ctx, walls, start, goal, o); return err },
		"Route": func(ctx context.Context, o *Options) error { _, err := Route(ctx, walls, start, goal, o); return err },
		"Costs": func(ctx context.Context, o *Options) error { _, err := Costs(ctx, walls, start, o); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		err := call(ctx, &Options{Progress: func(int) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want a cancellation", name, err)
		}
	}
}

func TestBadArguments(t *testing.T) {
	good := grid.NewBits(grid.Rect(2, 3))
	for _, c := range []struct {
		walls *grid.Bits
		p     grid.Point
		want  error
	}{
		{nil, grid.Point{}, grid.ErrSize},
		{&grid.Bits{Size: good.Size}, grid.Point{}, grid.ErrSize},
		{good, grid.Pt(2, 0), ErrOutside},
		{good, grid.Pt(0, -1), ErrOutside},
		{good, grid.Point{Layer: 1}, ErrOutside},
	} {
		_, err1 := Cost(t.Context(), c.walls, grid.Point{}, c.p, nil)
		_, err2 := Route(t.Context(), c.walls, c.p, grid.Point{}, nil)
		_, err3 := Costs(t.Context(), c.walls, c.p, nil)
		for _, err := range []error{err1, err2, err3} {
			if !errors.Is(err, c.want) {
				t.Errorf("%+v at %v: got %v, want %v", c.walls, c.p, err, c.want)
			}
		}
	}
}

func benchmark[T any](b *testing.B, sides []int, f func(context.Context, *grid.Bits, grid.Point, grid.Point, *Options) (T, error)) {
	for _, side := range sides {
		for _, percent := range []int{30, 50, 70} {
			b.Run(fmt.Sprintf("side=%d/walls=%d", side, percent), func(b *testing.B) {
				walls := randomWalls(rand.New(rand.NewPCG(1, 1)), grid.Rect(side, side), float64(percent)/100)
				for b.Loop() {
					if _, err := f(b.Context(), walls, grid.Point{}, grid.Pt(side-1, side-1), nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkCost(b *testing.B)  { benchmark(b, []int{8, 100, 4000}, Cost) }
func BenchmarkRoute(b *testing.B) { benchmark(b, []int{100, 1000}, Route) }

package colony

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridojo/gridojo/grid"
)

func dishOf(t testing.TB, rows ...[]uint8) *grid.Grid[uint8] {
	dish, err := grid.FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	return dish
}

// randomDish fills a share of the squares with vitalities from low to high.
func randomDish(rng *rand.Rand, rows, cols int, share float64, low, high int) *grid.Grid[uint8] {
	dish := grid.New[uint8](grid.Rect(rows, cols))
	for i := range dish.Cells {
		if rng.Float64() < share {
			dish.Cells[i] = uint8(low + rng.IntN(high-low+1))
		}
	}
	return dish
}

// anyDish returns a dish that is dense or sparse, with few vitalities or many.
func anyDish(rng *rand.Rand, side int) *grid.Grid[uint8] {
	low := 1 + rng.IntN(1+rng.IntN(MaxVitality))
	high := min(low+rng.IntN(1+rng.IntN(MaxVitality)), MaxVitality)
	share := rng.Float64()
	return randomDish(rng, 1+rng.IntN(side), 1+rng.IntN(side), share*share, low, high)
}

// plainGrow follows the rules hour by hour.
func plainGrow(dish *grid.Grid[uint8], hours int) map[grid.Point]Cell {
	cells := map[grid.Point]Cell{}
	for p := range dish.Size.Points() {
		if v := dish.At(p); v > 0 {
			cells[p] = Cell{0, v, Dormant}
		}
	}
	for hour := 1; hour <= hours; hour++ {
		claims := map[grid.Point]uint8{}
		for p, cell := range cells {
			if cell.State == Active {
				for _, step := range []grid.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
					if q := p.Add(step); cells[q].State == Empty {
						claims[q] = max(claims[q], cell.Vitality)
					}
				}
			}
			if age, v := hour-int(cell.Born), int(cell.Vitality); age == v || age == 2*v {
				cell.State++
				cells[p] = cell
			}
		}
		for p, v := range claims {
			cells[p] = Cell{int32(hour), v, Dormant}
		}
	}
	return cells
}

func (b *Board) census() Census {
	var n [Dead + 1]int64
	for _, cell := range b.Cells.Cells {
		n[cell.State]++
	}
	return Census{n[Dormant], n[Active], n[Dead]}
}

func TestGrowFollowsTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		dish, hours := anyDish(rng, 9), rng.IntN(45)
		want := plainGrow(dish, hours)
		board, err := Grow(t.Context(), dish, hours, nil)
		if err != nil {
			t.Fatal(err)
		}
		for p, cell := range want {
			if got := board.Cells.At(p.Add(board.Origin)); got != cell {
				t.Fatalf("%v after %d hours: %v holds %v, want %v", dish, hours, p, got, cell)
			}
		}
		if c := board.census(); c.Alive()+c.Dead != int64(len(want)) {
			t.Fatalf("%v after %d hours: %+v, want %d cells", dish, hours, c, len(want))
		}
	}
}

// Grow simulates every square, so this holds the rim rule to the simulation.
func TestCountAgreesWithGrow(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var counter Counter
	agree := func(dish *grid.Grid[uint8], hours int) {
		board, err := Grow(t.Context(), dish, hours, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := counter.Count(t.Context(), dish, hours, nil); err != nil || got != board.census() {
			t.Fatalf("%v after %d hours: %+v, %v; want %+v", dish, hours, got, err, board.census())
		}
	}
	for range 1200 {
		agree(anyDish(rng, 20), rng.IntN(250))
	}
	for range 50 {
		agree(anyDish(rng, 70), rng.IntN(1500))
	}
	// Long chases, which widen the box many times with the leader outside it.
	for range 60 {
		v := 1 + rng.IntN(MaxVitality-1)
		dish := randomDish(rng, 1+rng.IntN(30), 1+rng.IntN(30), 0.05, v+1, v+1)
		dish.Cells[rng.IntN(len(dish.Cells))] = uint8(v)
		agree(dish, rng.IntN(400*v))
	}
}

// In a tight box the chase often ends right at the rim.
func TestTheFirstMarginDoesNotMatter(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	var c culture
	for range 3000 {
		v := 1 + rng.IntN(2)
		dish := randomDish(rng, 1+rng.IntN(8), 1+rng.IntN(8), rng.Float64(), v, v+1+rng.IntN(3))
		var got [2]Census
		for i, margin := range []int{0, 14} {
			err := c.start(t.Context(), dish, 1e9, nil)
			if err == nil {
				got[i], err = c.count(margin)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		if got[0] != got[1] {
			t.Fatalf("%v: %+v in a tight box, %+v in a wider one", dish, got[0], got[1])
		}
	}
}

func TestOneCellGrowsADiamond(t *testing.T) {
	for v := 1; v <= MaxVitality; v++ {
		for _, hours := range []int{100, 100_000, 1e9, MaxHours} {
			bornBy := func(hour int) int64 {
				radius := int64(hour / (v + 1))
				return 2*radius*(radius+1) + 1
			}
			dead, woken := bornBy(hours-2*v), bornBy(hours-v)
			want := Census{bornBy(hours) - woken, woken - dead, dead}
			if got, err := Count(t.Context(), dishOf(t, []uint8{uint8(v)}), hours, nil); err != nil || got != want {
				t.Errorf("vitality %d after %d hours: %+v, %v; want %+v", v, hours, got, err, want)
			}
		}
	}
}

// A dish and its transpose widen their boxes in another order.
func TestCountIsTheSameForTheTranspose(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		dish := anyDish(rng, 25)
		turned := grid.New[uint8](grid.Rect(dish.Size.Cols, dish.Size.Rows))
		for p := range dish.Size.Points() {
			turned.Set(grid.Pt(p.Col, p.Row), dish.At(p))
		}
		hours := MaxHours - rng.IntN(1000)
		a, errA := Count(t.Context(), dish, hours, nil)
		b, errB := Count(t.Context(), turned, hours, nil)
		if errA != nil || errB != nil || a != b {
			t.Fatalf("%v after %d hours: %+v, %v; transposed %+v, %v", dish, hours, a, errA, b, errB)
		}
	}
}

func TestBadArguments(t *testing.T) {
	one := dishOf(t, []uint8{1})
	for _, test := range []struct {
		dish  *grid.Grid[uint8]
		hours int
		want  error
	}{
		{nil, 1, grid.ErrSize},
		{grid.New[uint8](grid.Box(2, 1, 1)), 1, grid.ErrSize},
		{dishOf(t, []uint8{0, 11}), 1, ErrRange},
		{one, -1, ErrRange},
		{one, MaxHours + 1, ErrRange},
	} {
		_, countErr := Count(t.Context(), test.dish, test.hours, nil)
		_, growErr := Grow(t.Context(), test.dish, test.hours, nil)
		if !errors.Is(countErr, test.want) || !errors.Is(growErr, test.want) {
			t.Errorf("%v for %d hours: %v and %v, want %v", test.dish, test.hours, countErr, growErr, test.want)
		}
	}
	if _, err := Grow(t.Context(), one, MaxHours, nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a huge board: %v, want %v", err, ErrTooLarge)
	}
	if err := new(box).reset(6<<12, 1<<12, [sides]int{left: 1}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a huge box: %v, want %v", err, ErrTooLarge)
	}
}

// chase returns a dish whose fastest cell takes long to get around the others.
func chase(side int) *grid.Grid[uint8] {
	dish := grid.New[uint8](grid.Rect(side, side))
	for i := range dish.Cells {
		dish.Cells[i] = 10
	}
	dish.Cells[side/2] = 9
	return dish
}

func TestProgressAndCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var hours []int
	_, err := Count(ctx, chase(500), MaxHours, &Options{Progress: func(hour int) {
		if hours = append(hours, hour); len(hours) == 2 {
			cancel()
		}
	}})
	if err != context.Canceled || len(hours) != 2 || hours[0] >= hours[1] {
		t.Errorf("got %v after progress %v, want a stop after two rising hours", err, hours)
	}
}

func BenchmarkCount(b *testing.B) {
	rng := rand.New(rand.NewPCG(4, 4))
	dense := randomDish(rng, 50, 50, 0.9, 1, 10)
	for _, bench := range []struct {
		name  string
		dish  *grid.Grid[uint8]
		hours int
	}{
		{"tiny", dishOf(b, []uint8{1, 3, 1}), 6},
		{"dense", dense, 300},
		{"dense", dense, 1e9},
		{"sparse", randomDish(rng, 50, 50, 0.01, 1, 10), 1e9},
		{"chase", chase(5), 1e9},
		{"wide", randomDish(rng, 2000, 2000, 0.01, 1, 10), 300},
	} {
		b.Run(fmt.Sprintf("%s/%d", bench.name, bench.hours), func(b *testing.B) {
			for b.Loop() {
				if _, err := Count(b.Context(), bench.dish, bench.hours, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkCounter(b *testing.B) {
	rng := rand.New(rand.NewPCG(7, 7))
	for _, share := range []float64{0.9, 0.01} {
		b.Run(fmt.Sprint(share), func(b *testing.B) {
			var dishes [50]*grid.Grid[uint8]
			for i := range dishes {
				dishes[i] = randomDish(rng, 50, 50, share, 1, 10)
			}
			var counter Counter
			for i := 0; b.Loop(); i++ {
				if _, err := counter.Count(b.Context(), dishes[i%len(dishes)], 300, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkGrow(b *testing.B) {
	dish := randomDish(rand.New(rand.NewPCG(5, 5)), 50, 50, 0.9, 1, 10)
	for b.Loop() {
		if _, err := Grow(b.Context(), dish, 300, nil); err != nil {
			b.Fatal(err)
		}
	}
}

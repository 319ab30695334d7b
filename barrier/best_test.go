package barrier

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/gridojo/gridojo/grid"
)

// bruteForce tries every k empty cells of a lab that has at most 64 cells.
func bruteForce(lab *grid.Grid[Cell], k int) int {
	var empty, virus, notFirst, notLast uint64
	cols := lab.Size.Cols
	for i, c := range lab.Cells {
		switch c {
		case Empty:
			empty |= 1 << i
		case Virus:
			virus |= 1 << i
		}
		if i%cols != 0 {
			notFirst |= 1 << i
		}
		if i%cols != cols-1 {
			notLast |= 1 << i
		}
	}
	var try func(open, candidates uint64, left int) int
	try = func(open, candidates uint64, left int) (best int) {
		if left == 0 {
			for front := virus; front != 0; open &^= front {
				front = (front<<1&notFirst | front>>1&notLast | front<<cols | front>>cols) & open
			}
			return bits.OnesCount64(open)
		}
		for bits.OnesCount64(candidates) >= left {
			wall := candidates & -candidates
			candidates &^= wall
			best = max(best, try(open&^wall, candidates, left-1))
		}
		return best
	}
	return try(empty, empty, k)
}

func idle(*worker, *graph) {}

// searchPockets is the pocket search with no help from windows.
func searchPockets(w *worker, g *graph) {
	for s := newPocketSearch(w, g); s.limit < w.k && s.stage(); {
	}
}

// methods holds each search alone and the two together.
var methods = []struct {
	name          string
	first, second search
}{
	{"pockets", searchPockets, idle},
	{"prices", searchPrices, idle},
	{"both", searchPocketsAndWindows, searchPrices},
}

// checkResult holds a result to the rules and to the true answer.
func checkResult(t *testing.T, name string, lab *grid.Grid[Cell], k int, got Result, answer int) {
	t.Helper()
	_, safe, err := Flood(lab, got.Walls)
	switch {
	case err != nil || len(got.Walls) != k || safe != got.Safe:
		t.Fatalf("%s, k = %d: %+v, but the walls give %d, %v%s", name, k, got, safe, err, draw(lab))
	case got.Safe > answer || got.Bound < answer || got.Optimal != (got.Safe == got.Bound):
		t.Fatalf("%s, k = %d: %+v, but the answer is %d%s", name, k, got, answer, draw(lab))
	}
}

// checkMethods holds every method to the true answer.
func checkMethods(t *testing.T, lab *grid.Grid[Cell], k, answer int) {
	t.Helper()
	for _, m := range methods {
		got, err := solve(t.Context(), lab, k, nil, m.first, m.second)
		if err != nil || !got.Optimal {
			t.Fatalf("%s, k = %d: %+v, %v%s", m.name, k, got, err, draw(lab))
		}
		checkResult(t, m.name, lab, k, got, answer)
	}
}

func TestSmallLabsMatchBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 2800 {
		lab := families[i%len(families)].lab(rng, 1+rng.IntN(8), 3+rng.IntN(6), rng.IntN(8))
		empty, _ := countEmpty(lab)
		for k, choices := 0, 1; k <= min(6, empty) && choices < 100_000; k++ {
			checkMethods(t, lab, k, bruteForce(lab, k))
			choices = choices * (empty - k) / (k + 1)
		}
	}
}

func TestDrawnLabs(t *testing.T) {
	for name, drawing := range map[string]string{
		"one cell":          ".",
		"no empty cell":     "V#",
		"no virus":          "..# ...",
		"one row":           "..V...V.#..V....",
		"one column":        ". . V . . . V . V .",
		"sealed in already": "V#.. #... ....",
		"shared wall":       "V.#..#.V ..#..#.. #.##.#.# V......V #.##.#.# ..#..#.. V.#..#.V",
		"wall at a cross":   "V..#... #.#.... V....## ##.#..V ....#.. ....#.V",
		"nested pockets":    "V......V .##.###. .#....#. ...##... .#.#..#. .###.##. V......V",
		"virus in a pocket": "V....... .###.##. .#....#. .#.V.... .#....#. .######. .......V",
		"next to a virus":   ".V.V. V...V .V.V.",
	} {
		t.Run(name, func(t *testing.T) {
			lab := parse(drawing)
			empty, _ := countEmpty(lab)
			for k := range empty + 1 {
				if k <= 6 || k >= empty-1 || empty < 16 {
					checkMethods(t, lab, k, bruteForce(lab, k))
				}
			}
		})
	}
}

// The two searches work in different ways, so each checks the other on labs that
// are too large for brute force.
func TestSearchesAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for i := range 175 {
		lab := families[i%len(families)].lab(rng, 8+rng.IntN(8), 8+rng.IntN(12), 3+rng.IntN(12))
		k := 2 + rng.IntN(9)
		want, err := solve(t.Context(), lab, k, nil, searchPockets, idle)
		if err != nil {
			t.Fatal(err)
		}
		checkMethods(t, lab, k, want.Safe)
	}
}

// cutShort returns a search that is stopped after some work.
func cutShort(s search, work int) search {
	return func(w *worker, g *graph) {
		meet := w.meet
		w.credit, w.meet = work, func() bool { return false }
		s(w, g)
		w.meet = meet
	}
}

func TestBoundHoldsWhenCutShort(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	unproven := 0
	for i := range 56 {
		lab := families[i%len(families)].lab(rng, 12, 14, 4+rng.IntN(8))
		k := 2 + rng.IntN(7)
		want, err := Best(t.Context(), lab, k, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range methods[:2] {
			for work, got := 0, (Result{}); !got.Optimal; work += 1 + work/2 {
				got, _ = solve(t.Context(), lab, k, nil, cutShort(m.first, work), idle)
				checkResult(t, fmt.Sprint(m.name, " after ", work), lab, k, got, want.Safe)
				if !got.Optimal {
					unproven++
				}
			}
		}
	}
	if unproven < 500 {
		t.Errorf("only %d searches were cut short", unproven)
	}
}

func TestBoundHoldsOutOfMemory(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 0))
	gaveUp := map[string]int{}
	for i := range 70 {
		lab := families[i%len(families)].lab(rng, 12, 12, 8)
		k := 3 + rng.IntN(5)
		want, err := Best(t.Context(), lab, k, nil)
		if err != nil {
			t.Fatal(err)
		}
		for name, cramped := range map[string]search{
			"pockets": func(w *worker, g *graph) {
				s := newPocketSearch(w, g)
				for s.capacity = 60; s.limit < k && s.stage(); {
				}
			},
			"prices": func(w *worker, g *graph) { newPriceSearch(w, 9*len(g.nodes)).prove(g) },
		} {
			got, _ := solve(t.Context(), lab, k, nil, cramped, idle)
			checkResult(t, name, lab, k, got, want.Safe)
			if !got.Optimal {
				gaveUp[name]++
			}
		}
	}
	if gaveUp["pockets"] == 0 || gaveUp["prices"] == 0 {
		t.Errorf("a search never ran out of memory: %v", gaveUp)
	}
}

func TestWindowsComeClose(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 0))
	found, possible := 0, 0
	for _, f := range families {
		lab := f.lab(rng, 30, 30, 30)
		const k = 8
		want, err := Best(t.Context(), lab, k, nil)
		if err != nil {
			t.Fatal(err)
		}
		windows := func(w *worker, g *graph) { newWindowSearch(w, g).run(2 * longRound) }
		got, _ := solve(t.Context(), lab, k, nil, windows, idle)
		checkResult(t, f.name, lab, k, got, want.Safe)
		found, possible = found+got.Safe, possible+want.Safe
	}
	if found < possible*9/10 {
		t.Errorf("windows keep %d cells safe in all, the best walls %d", found, possible)
	}
}

func TestCancel(t *testing.T) {
	lab := familyNamed("random").lab(rand.New(rand.NewPCG(4, 0)), 60, 60, 10)
	const k = 7
	want, err := Best(t.Context(), lab, k, nil)
	if err != nil {
		t.Fatal(err)
	}
	for reports := 1; reports <= 2; reports++ {
		ctx, cancel := context.WithCancel(t.Context())
		left := reports
		got, err := Best(ctx, lab, k, &Options{Progress: func(int, int) {
			if left--; left == 0 {
				cancel()
			}
		}})
		cancel()
		if err != nil || got.Optimal {
			t.Fatalf("cancelled at report %d: %+v, %v", reports, got, err)
		}
		checkResult(t, "cancelled", lab, k, got, want.Safe)
	}
}

func TestRunsRepeatAndProgressCloses(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 0))
	for _, f := range families {
		lab := f.lab(rng, 40, 40, 30)
		before := lab.Clone()
		run := func() (result Result, reports [][2]int) {
			result, err := Best(t.Context(), lab, 8, &Options{Progress: func(safe, bound int) {
				reports = append(reports, [2]int{safe, bound})
			}})
			if err != nil {
				t.Fatal(err)
			}
			return result, reports
		}
		got, reports := run()
		if again, more := run(); !reflect.DeepEqual(got, again) || !slices.Equal(reports, more) {
			t.Errorf("%s: %+v after %v, then %+v after %v", f.name, got, reports, again, more)
		}
		for i, r := range reports[1:] {
			if last := reports[i]; r == last || r[0] < last[0] || r[1] > last[1] {
				t.Errorf("%s: progress went from %v to %v", f.name, last, r)
			}
		}
		if last := reports[len(reports)-1]; last != [2]int{got.Safe, got.Safe} {
			t.Errorf("%s: progress ended at %v, the answer is %d", f.name, last, got.Safe)
		}
		if !slices.Equal(lab.Cells, before.Cells) {
			t.Errorf("%s: the lab was changed", f.name)
		}
	}
}

func TestBadArguments(t *testing.T) {
	lab := parse("V.# ...")
	for name, c := range map[string]struct {
		lab  *grid.Grid[Cell]
		k    int
		want error
	}{
		"nil lab":        {nil, 0, grid.ErrSize},
		"box":            {grid.New[Cell](grid.Box(2, 2, 2)), 0, grid.ErrSize},
		"too large":      {grid.New[Cell](grid.Rect(1, MaxCells+1)), 0, grid.ErrSize},
		"negative k":     {lab, -1, ErrWalls},
		"too many walls": {lab, 5, ErrWalls},
	} {
		if _, err := Best(t.Context(), c.lab, c.k, nil); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := Best(t.Context(), parse("V.?"), 1, nil); err == nil {
		t.Error("an unknown cell was accepted")
	}
	for name, walls := range map[string][]grid.Point{
		"outside":    {grid.Pt(2, 0)},
		"on a virus": {grid.Pt(0, 0)},
		"on a wall":  {grid.Pt(0, 2)},
		"twice":      {grid.Pt(1, 1), grid.Pt(1, 1)},
	} {
		if _, _, err := Flood(lab, walls); !errors.Is(err, ErrWalls) {
			t.Errorf("%s: got %v, want %v", name, err, ErrWalls)
		}
	}
}

func BenchmarkBest(b *testing.B) {
	for _, c := range []struct{ side, viruses, k int }{{8, 4, 3}, {30, 5, 6}, {100, 10, 3}, {100, 100, 6}} {
		for _, f := range families {
			lab := f.lab(rand.New(rand.NewPCG(6, 0)), c.side, c.side, c.viruses)
			b.Run(fmt.Sprintf("side=%d/viruses=%d/k=%d/%s", c.side, c.viruses, c.k, f.name), func(b *testing.B) {
				for b.Loop() {
					if _, err := Best(b.Context(), lab, c.k, nil); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

package grid

import (
	"errors"
	"math"
	"slices"
	"testing"
)

func TestIndexAndPointAreInverses(t *testing.T) {
	size := Box(2, 3, 5)
	i := 0
	for p := range size.Points() {
		if size.Index(p) != i || size.Point(i) != p || !size.Contains(p) {
			t.Errorf("point %d is %v, with index %d; Point gives %v", i, p, size.Index(p), size.Point(i))
		}
		i++
	}
	if i != size.Len() {
		t.Errorf("%d points, want %d", i, size.Len())
	}
}

func TestNeighborsStayInside(t *testing.T) {
	got := slices.Collect(Box(2, 2, 2).Neighbors(Point{0, 1, 0}))
	if want := []Point{{0, 1, 1}, {0, 0, 0}, {1, 1, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCheckRefusesImpossibleGrids(t *testing.T) {
	_, ragged := FromRows([][]int{{1, 2}, {3}})
	_, none := FromRows[int](nil)
	for name, err := range map[string]error{
		"zero":      Rect(0, 3).Check(),
		"negative":  Box(-1, -1, 3).Check(),
		"overflow":  Box(math.MaxInt, math.MaxInt, 4).Check(),
		"nil grid":  (*Grid[int])(nil).Check(),
		"short":     (&Grid[int]{Rect(2, 2), make([]int, 3)}).Check(),
		"nil bits":  (*Bits)(nil).Check(),
		"stray bit": (&Bits{Rect(1, 3), []uint64{8}}).Check(),
		"ragged":    ragged,
		"no rows":   none,
	} {
		if !errors.Is(err, ErrSize) {
			t.Errorf("%s: got %v, want ErrSize", name, err)
		}
	}
}

func TestBitsAcrossWords(t *testing.T) {
	g := New[byte](Rect(3, 43))
	want := []Point{Pt(0, 0), Pt(1, 20), Pt(1, 21), Pt(2, 42)} // cells 0, 63, 64 and 128
	for _, p := range want {
		g.Set(p, '#')
	}
	b := Where(g, '#')
	if got := slices.Collect(b.Points()); !slices.Equal(got, want) || b.Count() != len(want) || b.Check() != nil {
		t.Fatalf("got %v, want %v", got, want)
	}
	b.Set(want[1], false)
	b.Set(Pt(2, 0), true)
	if b.At(want[1]) || !b.At(want[2]) || !b.At(Pt(2, 0)) {
		t.Errorf("after Set: %v", slices.Collect(b.Points()))
	}
}

func BenchmarkWhere(b *testing.B) {
	g := New[byte](Rect(1000, 1000))
	for i := range g.Cells {
		g.Cells[i] = byte(i * i % 3)
	}
	b.SetBytes(int64(len(g.Cells)))
	for b.Loop() {
		Where(g, 1)
	}
}

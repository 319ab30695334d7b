package barrier_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/gridojo/gridojo/barrier"
	"github.com/gridojo/gridojo/grid"
)

func ExampleBest() {
	lab, err := grid.FromRows([][]barrier.Cell{
		{2, 0, 0, 0, 0},
		{0, 0, 1, 0, 0},
		{1, 0, 0, 0, 0},
	})
	if err != nil {
		log.Fatal(err)
	}
	best, err := barrier.Best(context.Background(), lab, 2, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Safe, best.Walls, best.Optimal)
	// Output: 10 [(0, 1) (1, 0)] true
}

// With a deadline, a search that cannot finish still says how good its walls are.
func ExampleBest_deadline() {
	lab := grid.New[barrier.Cell](grid.Rect(20, 20))
	lab.Set(grid.Pt(5, 5), barrier.Virus)
	lab.Set(grid.Pt(14, 14), barrier.Virus)

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	best, err := barrier.Best(ctx, lab, 6, nil)
	if err != nil {
		log.Fatal(err)
	}
	if best.Optimal {
		fmt.Println("the best is", best.Safe)
	} else {
		fmt.Println("the best is from", best.Safe, "to", best.Bound)
	}
	// Output: the best is 15
}

func ExampleFlood() {
	lab, err := grid.FromRows([][]barrier.Cell{
		{2, 0, 0, 0},
		{0, 1, 0, 0},
	})
	if err != nil {
		log.Fatal(err)
	}
	board, safe, err := barrier.Flood(lab, []grid.Point{grid.Pt(0, 2)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Row(0, 0), board.Row(0, 1), safe)
	// Output: [2 2 1 0] [2 1 0 0] 3
}

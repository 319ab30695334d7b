package barrier_test

import (
	"context"
	"fmt"
	"log"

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

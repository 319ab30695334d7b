package colony_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridojo/gridojo/colony"
	"github.com/gridojo/gridojo/grid"
)

func ExampleCount() {
	dish := &grid.Grid[uint8]{Size: grid.Rect(1, 3), Cells: []uint8{1, 3, 1}}
	for _, hours := range []int{6, 1_000_000_000} {
		census, err := colony.Count(context.Background(), dish, hours, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(census.Alive(), "alive,", census.Dead, "dead")
	}
	// Output:
	// 18 alive, 19 dead
	// 2000000004 alive, 500000000999999997 dead
}

func ExampleGrow() {
	dish := &grid.Grid[uint8]{Size: grid.Rect(1, 3), Cells: []uint8{1, 3, 1}}
	board, err := colony.Grow(context.Background(), dish, 4, nil)
	if err != nil {
		log.Fatal(err)
	}
	for row := range board.Cells.Size.Rows {
		for _, cell := range board.Cells.Row(0, row) {
			fmt.Printf("%c", ".123456789X"[cell.Vitality])
		}
		fmt.Println()
	}
	above := board.Cells.At(board.Origin.Add(grid.Pt(-1, 1)))
	fmt.Println("above the 3: born at hour", above.Born, "and", above.State)
	// Output:
	// ..1.1..
	// .11311.
	// 1113111
	// .11311.
	// ..1.1..
	// above the 3: born at hour 4 and dormant
}

package breach_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridojo/gridojo/breach"
	"github.com/gridojo/gridojo/grid"
)

func maze() *grid.Bits {
	g, err := grid.FromRows([][]byte{
		[]byte("..##"),
		[]byte("#.##"),
		[]byte("#.#."),
	})
	if err != nil {
		log.Fatal(err)
	}
	return grid.Where(g, '#')
}

func ExampleCost() {
	cost, err := breach.Cost(context.Background(), maze(), grid.Pt(0, 0), grid.Pt(2, 3), nil)
	fmt.Println(cost, err)
	// Output: 1 <nil>
}

func ExampleRoute() {
	path, err := breach.Route(context.Background(), maze(), grid.Pt(0, 0), grid.Pt(2, 3), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("walk", path.Cells)
	fmt.Println("break", path.Broken)
	// Output:
	// walk [(0, 0) (0, 1) (1, 1) (2, 1) (2, 2) (2, 3)]
	// break [(2, 2)]
}

func ExampleCosts() {
	costs, err := breach.Costs(context.Background(), maze(), grid.Pt(0, 0), nil)
	if err != nil {
		log.Fatal(err)
	}
	for r := range costs.Size.Rows {
		fmt.Println(costs.Row(0, r))
	}
	// Output:
	// [0 0 1 2]
	// [1 0 1 2]
	// [1 0 1 1]
}

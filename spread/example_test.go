package spread_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/spread"
)

func field() (open, sources *grid.Bits) {
	g, err := grid.FromRows([][]byte{
		[]byte("*..#."),
		[]byte(".#..#"),
		[]byte("....*"),
	})
	if err != nil {
		log.Fatal(err)
	}
	return grid.Where(g, '.'), grid.Where(g, '*')
}

func ExampleRun() {
	open, sources := field()
	result, err := spread.Run(context.Background(), open, sources, nil)
	fmt.Printf("%+v %v\n", result, err)
	// Output: {Days:3 Unreached:1} <nil>
}

func ExampleTrace() {
	open, sources := field()
	history, err := spread.Trace(context.Background(), open, sources, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("reached each day:", history.Counts)
	fmt.Println("never reached:", slices.Collect(history.Missed.Points()))
	// Output:
	// reached each day: [2 3 4 2]
	// never reached: [(0, 4)]
}

func ExampleField() {
	open, sources := field()
	days, err := spread.Field(context.Background(), open, sources, nil)
	if err != nil {
		log.Fatal(err)
	}
	for r := range days.Size.Rows {
		fmt.Printf("%2d\n", days.Row(0, r))
	}
	// Output:
	// [ 0  1  2 -1 -1]
	// [ 1 -1  3  2 -1]
	// [ 2  3  2  1  0]
}

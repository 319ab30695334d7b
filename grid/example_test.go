package grid_test

import (
	"fmt"
	"log"

	"github.com/gridojo/gridojo/grid"
)

func ExampleWhere() {
	maze, err := grid.FromRows([][]byte{
		[]byte(".#."),
		[]byte("..#"),
	})
	if err != nil {
		log.Fatal(err)
	}
	walls := grid.Where(maze, '#')
	fmt.Println(walls.Count(), "walls in", walls.Size)
	for p := range walls.Points() {
		fmt.Println(p)
	}
	// Output:
	// 2 walls in 2×3
	// (0, 1)
	// (1, 2)
}

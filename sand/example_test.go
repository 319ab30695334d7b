package sand_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridojo/gridojo/grid"
	"github.com/gridojo/gridojo/sand"
)

func ExampleLost() {
	field := grid.New[uint16](grid.Rect(3, 3))
	field.Set(grid.Pt(1, 0), 93)
	loss, err := sand.Lost(context.Background(), field)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loss.Total(), "lost,", loss.Left, "of them on the left")
	// Output:
	// 93 lost, 85 of them on the left
}

func ExampleSweep() {
	field := grid.New[int32](grid.Rect(3, 3))
	field.Set(grid.Pt(1, 0), 1000)
	loss, err := sand.Sweep(context.Background(), field)
	if err != nil {
		log.Fatal(err)
	}
	for row := range field.Size.Rows {
		fmt.Println(field.Row(0, row))
	}
	fmt.Printf("%+v\n", loss)
	// Output:
	// [0 0 0]
	// [6 0 0]
	// [1 0 0]
	// {Left:864 Right:12 Top:35 Bottom:82}
}

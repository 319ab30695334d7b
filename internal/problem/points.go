package problem

import (
	"bufio"
	"iter"
	"strconv"

	"github.com/gridojo/gridojo/grid"
)

// WritePoints writes a JSON list of [row, column], with the layer first if deep.
// It serves lists too long to be held as text. An error stays in w.
func WritePoints(w *bufio.Writer, points iter.Seq[grid.Point], deep bool) {
	w.WriteByte('[')
	opening := "["
	for p := range points {
		b := append(w.AvailableBuffer(), opening...)
		if deep {
			b = append(strconv.AppendInt(b, int64(p.Layer), 10), ',')
		}
		b = append(strconv.AppendInt(b, int64(p.Row), 10), ',')
		b = append(strconv.AppendInt(b, int64(p.Col), 10), ']')
		if _, err := w.Write(b); err != nil {
			return
		}
		opening = ",["
	}
	w.WriteByte(']')
}

package sand

import (
	"context"

	"github.com/gridojo/gridojo/grid"
)

// A storm is a tornado on its way. It keeps the sand that has fallen on the
// squares it has yet to visit, apart from the field and in the order of its
// steps, so that each leg is one pass over a few short arrays.
type storm struct {
	n     int
	board *board // nil if nobody wants the final board
	loss  Loss

	// Sand flies at most nine legs ahead. Leg k has fallen[k%12], in which
	// position 0 is in the middle.
	fallen [12][]uint64
}

func blow[T Amount](ctx context.Context, field *grid.Grid[T], b *board) (Loss, error) {
	n := field.Size.Cols
	s := storm{n: n, board: b}
	all := make([]uint64, len(s.fallen)*(n+4))
	for i := range s.fallen {
		s.fallen[i] = all[i*(n+4):][:n+4]
	}
	var t *table
	if n*n > 4*tableLen {
		t = newTable()
	}
	for l, ground := range unroll(field.Cells, n) {
		if err := ctx.Err(); err != nil {
			return Loss{}, err
		}
		lifted := s.on(l.k, l.first)[:len(ground)]
		s.endLeg(l, lifted, scatter(t, ground, lifted, s.on(l.k+4, l.first-1), s.on(l.k+8, l.first)))
		clear(lifted)
	}
	// What was never lifted lies outside the field.
	for k := 2*n - 2; k < 2*n-2+len(s.fallen); k++ {
		for i, amount := range s.fallen[k%len(s.fallen)] {
			if amount > 0 {
				s.drop(legOf(k).at(i-n/2-2, 0), k, amount)
			}
		}
	}
	if b != nil {
		return s.loss, b.err()
	}
	return s.loss, nil
}

// on returns the sand that has fallen on leg k, from a position on.
func (s *storm) on(k, pos int) []uint64 { return s.fallen[k%len(s.fallen)][s.n/2+2+pos:] }

// endLeg places the shares that scatter left out. Those thrown inwards fall on
// visited squares, except in the last two steps, which are beside the next leg.
func (s *storm) endLeg(l leg, lifted []uint64, ahead [2]uint64) {
	corner := max(len(lifted)-2, 0)
	if s.board != nil {
		s.board.settle(l, lifted[:corner])
	}
	for i := corner; i < len(lifted); i++ {
		pos, share := l.first+i, split(lifted[i])
		s.drop(l.at(pos-1, -1), l.k, share.p1)
		s.drop(l.at(pos, -1), l.k, share.p7)
		s.drop(l.at(pos+1, -1), l.k, share.p10)
		s.drop(l.at(pos, -2), l.k, share.p2)
	}
	s.drop(l.at(l.last+1, 0), l.k, ahead[0])
	s.drop(l.at(l.last+2, 0), l.k, ahead[1])
}

// drop puts sand on any square, once the legs up to done are over.
func (s *storm) drop(v vec, done int, amount uint64) {
	switch half, l := s.n/2, legAt(v); {
	case v.row < -half:
		s.loss.Top += int64(amount)
	case v.row > half:
		s.loss.Bottom += int64(amount)
	case v.col < -half:
		s.loss.Left += int64(amount)
	case v.col > half:
		s.loss.Right += int64(amount)
	case l.k > done:
		s.on(l.k, v.dot(l.ahead()))[0] += amount
	case s.board != nil:
		s.board.add(v.index(s.n), amount)
	}
}

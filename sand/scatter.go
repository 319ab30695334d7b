package sand

// shares are the parts of a scattered amount, named by their percentages.
// The 5% are half of the 10%.
type shares struct{ p1, p2, p7, p10 uint64 }

func split(v uint64) shares { return shares{v / 100, v / 50, v * 7 / 100, v / 10} }

// rest returns what the square ahead gets of v.
func (s shares) rest(v uint64) uint64 { return v - s.p10/2 - 2*(s.p1+s.p2+s.p7+s.p10) }

// tableLen is well above the heaps that amounts up to 1000 pile up to.
const tableLen = 1 << 13

// A table holds the shares of small amounts. Each step needs the rest of the
// step before, so the tornado is as slow as that takes to work out, and a
// look-up takes half as long as the divisions.
type table struct {
	rest, p2, p7, p10 [tableLen]uint16
}

func newTable() *table {
	t := new(table)
	for v := range uint64(tableLen) {
		s := split(v)
		t.rest[v], t.p2[v], t.p7[v], t.p10[v] = uint16(s.rest(v)), uint16(s.p2), uint16(s.p7), uint16(s.p10)
	}
	return t
}

// A wake is the sand that earlier steps threw at the next step's squares.
//
//	near       behind   beside
//	the leg      y       next    after     the tornado is on y, going right
type wake struct {
	next, after, behind, beside uint64
}

// scatter takes the steps of one leg. Step i lifts ground[i] and fallen[i],
// and leaves in fallen[i] all that it lifted. It adds its outer shares to
// near[i:i+3] and far[i]. The result is the sand thrown at the two squares
// after the last. The table may be nil.
func scatter[T Amount](t *table, ground []T, fallen, near, far []uint64) [2]uint64 {
	var w wake
	for i := 0; i < len(ground); {
		if t != nil {
			i += scatterSmall(t, &w, ground[i:], fallen[i:], near[i:], far[i:])
		}
		// One large heap is seldom alone, so the table is left for a while.
		end := min(i+128, len(ground))
		scatterAny(&w, ground[i:end], fallen[i:], near[i:], far[i:])
		i = end
	}
	near[len(ground)] += w.behind
	near[len(ground)+1] += w.beside
	return [2]uint64{w.next, w.after}
}

// scatterAny takes some steps of a leg.
func scatterAny[T Amount](w *wake, ground []T, fallen, near, far []uint64) {
	fallen, near, far = fallen[:len(ground)], near[:len(ground)], far[:len(ground)]
	now := *w
	for i, amount := range ground {
		v := uint64(amount) + fallen[i] + now.next
		s := split(v)
		fallen[i] = v
		near[i] += now.behind + s.p1
		far[i] += s.p2
		now = wake{now.after + s.rest(v), s.p10 / 2, now.beside + s.p7, s.p10}
	}
	*w = now
}

// scatterSmall takes the same steps as long as the table has their amounts,
// and returns how many it took.
func scatterSmall[T Amount](t *table, w *wake, ground []T, fallen, near, far []uint64) int {
	fallen, near, far = fallen[:len(ground)], near[:len(ground)], far[:len(ground)]
	rest, after, behind, beside := w.next, w.after, w.behind, w.beside
	var next uint64
	i := 0
	for ; i < len(ground); i++ {
		v := uint64(ground[i]) + fallen[i] + next + rest
		if v >= tableLen {
			break
		}
		rest = uint64(t.rest[v])
		fallen[i] = v
		p2 := uint64(t.p2[v])
		far[i] += p2
		near[i] += behind + p2/2
		behind, beside = beside+uint64(t.p7[v]), uint64(t.p10[v])
		next, after = after, beside/2
	}
	*w = wake{next + rest, after, behind, beside}
	return i
}

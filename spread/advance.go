package spread

import "math/bits"

// A shape is what the kernels need to know of a layout. The assembly kernel
// reads its fields.
type shape struct {
	x, y  seam
	slice int  // the bytes in a step along z
	solid bool // whether there is more than one cell along y
}

// advancePortable moves the front by a day within the batches. It takes the
// neighbours of front from left and stores them in next. Afterwards each batch
// holds only the blocks in which that found something.
func advancePortable(s *shape, left, front, next []uint64, batches []batch) {
	z := uint(8*s.slice-1) % 64
	for i, b := range batches {
		var moved, spent uint64
		for m := b.blocks; m != 0; m &= m - 1 {
			k := (b.first + bits.TrailingZeros64(m)) * blockWords
			var near [blockWords]uint64
			pillar := (*[blockWords + 2]uint64)(front[k-1:])
			for j := range near {
				before, w, after := pillar[j], pillar[j+1], pillar[j+2]
				near[j] = w<<1<<z | before>>(63-z) | w>>1>>z | after<<(63-z)
			}
			s.x.reach(&near, front, k)
			if s.solid {
				s.y.reach(&near, front, k)
			}

			var taken, kept uint64
			from, to := (*[blockWords]uint64)(left[k:]), (*[blockWords]uint64)(next[k:])
			for j, w := range &near {
				w &= from[j]
				from[j] ^= w
				to[j] = w
				taken |= w
				kept |= from[j]
			}
			if taken != 0 {
				moved |= m & -m
			}
			if kept == 0 {
				spent |= m & -m
			}
		}
		batches[i] = batch{b.first, moved, spent}
	}
}

// reach adds to near the cells of the block at word k that are one step from
// the front along the seam's axis. Going forth, with bit 0 on the left:
//
//	before      here               near
//	. . . a     b . . x     ->     a b . .     (here &^ last) << near
//	. . . .     . c . .            . . c .     (before & last) >> far
//	      ^ last
func (s *seam) reach(near *[blockWords]uint64, front []uint64, k int) {
	for j, w := range (*[blockWords]uint64)(front[k:]) {
		near[j] |= (w&^s.last)<<(s.near%64) | (w&^s.first)>>(s.near%64)
	}
	if s.words == 0 {
		return
	}
	before, after := (*[blockWords]uint64)(front[k-s.words:]), (*[blockWords]uint64)(front[k+s.words:])
	for j := range near {
		near[j] |= (before[j]&s.last)>>(s.far%64) | (after[j]&s.first)<<(s.far%64)
	}
}

package spread

import "math/bits"

// A batch is a set of blocks out of 64 in a row. The assembly kernel reads and
// writes its fields.
type batch struct {
	first  int    // the block of bit 0, a multiple of 64
	blocks uint64 // the set
	spent  uint64 // the blocks that advance found to have no cells left
}

// count returns the number of cells that plane has in b.
func (b batch) count(plane []uint64) int {
	n := 0
	for m := b.blocks; m != 0; m &= m - 1 {
		for _, w := range (*[blockWords]uint64)(plane[(b.first+bits.TrailingZeros64(m))*blockWords:]) {
			n += bits.OnesCount64(w)
		}
	}
	return n
}

const (
	crewBlocks  = 1024 // the least work that is worth sharing among cores
	shareBlocks = 256  // the least work in a share
	maxShares   = 32
)

// sweep moves a dense front by one day. It returns the number of blocks visited.
func (s *search) sweep() int {
	s.wake()
	blocks := s.gather()
	if blocks < crewBlocks {
		advance(&s.shape, s.left, s.front, s.next, s.batches)
	} else {
		n, shares := len(s.batches), min(blocks/shareBlocks, maxShares)
		s.crew.Do(shares, func(i int) {
			advance(&s.shape, s.left, s.front, s.next, s.batches[i*n/shares:(i+1)*n/shares])
		})
	}
	s.front, s.next = s.next, s.front

	moved := s.batches[:0]
	for _, b := range s.batches {
		s.live[uint(b.first)/64] &^= b.spent
		if b.blocks != 0 {
			moved = append(moved, b)
		}
	}
	if s.batches = moved; len(moved) > 0 {
		s.pass(1)
	}
	return blocks
}

// wake marks the blocks that hold the front or touch one that does. It is the
// spread itself on a coarser grid: the set of blocks, shifted along each axis.
func (s *search) wake() {
	awake := s.awake
	for _, stride := range [...]int{s.z.stride, s.x.stride, s.y.stride} {
		if stride == 0 {
			continue
		}
		words, shift := stride/64, uint(stride)%64
		for _, b := range s.batches {
			i := b.first >> 6
			awake[i] |= b.blocks
			awake[i+words] |= b.blocks << shift
			awake[i+words+1] |= b.blocks >> 1 >> (63 - shift)
			awake[i-words] |= b.blocks >> shift
			if i > words {
				awake[i-words-1] |= b.blocks << 1 << (63 - shift)
			}
		}
	}
}

// gather empties the awake set, and makes batches of its live blocks. It returns
// their number. Only the words within a margin of a batch can be awake.
func (s *search) gather() (blocks int) {
	awake, batches, reach := s.awake, s.spare[:0], s.margin/64+1
	i := 0
	for _, b := range s.batches {
		for i = max(i, b.first>>6-reach); i <= b.first>>6+reach; i++ {
			if m := awake[i] & s.live[i]; m != 0 {
				batches = append(batches, batch{first: i * 64, blocks: m})
				blocks += bits.OnesCount64(m)
			}
			awake[i] = 0
		}
	}
	s.batches, s.spare = batches, s.batches
	return blocks
}

//go:build !purego

package spread

import "golang.org/x/sys/cpu"

func advance(s *shape, left, front, next []uint64, batches []batch) {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 {
		advanceAVX2(s, left, front, next, batches)
	} else {
		advancePortable(s, left, front, next, batches)
	}
}

// advanceAVX2 does what advancePortable does, half a block at a time. It checks
// no bounds, and no batch may be empty.
//
//go:noescape
func advanceAVX2(s *shape, left, front, next []uint64, batches []batch)

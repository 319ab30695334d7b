//go:build !purego

package breach

import "golang.org/x/sys/cpu"

func (h *hand) grow() {
	if cpu.X86.HasAVX2 {
		growAVX2(h)
	} else {
		growPortable(h)
	}
}

func (h *hand) spill(tiles []square, down int, now []cells, next []int) (n, m int) {
	return spillAMD64(h, tiles, down, now, next)
}

// growAVX2 does what growPortable does, but to whole lanes.
//
//go:noescape
func growAVX2(h *hand)

// spillAMD64 does what spillPortable does, but checks no bounds.
//
//go:noescape
func spillAMD64(h *hand, tiles []square, down int, now []cells, next []int) (n, m int)

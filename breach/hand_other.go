//go:build !amd64 || purego

package breach

func (h *hand) grow() { growPortable(h) }

func (h *hand) spill(tiles []square, down int, now []cells, next []int) (n, m int) {
	return spillPortable(h, tiles, down, now, next)
}

//go:build !amd64 || purego

package spread

func advance(s *shape, left, front, next []uint64, batches []batch) {
	advancePortable(s, left, front, next, batches)
}

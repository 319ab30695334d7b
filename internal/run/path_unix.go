//go:build unix

package run

import (
	"os"
	"path/filepath"
)

// makeTempDir returns a new temporary folder by its real path, which is the
// one that programs print and that must be taken out of their messages.
func makeTempDir() (string, error) {
	temp := absolute(os.TempDir())
	if resolved, err := filepath.EvalSymlinks(temp); err == nil {
		temp = resolved
	}
	return os.MkdirTemp(temp, "gridojo-")
}

// plainPath has nothing to do where tools take any path.
func plainPath(path string) (plain string, ok bool) { return path, true }

// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// Write replaces the file at path with what fill writes. If anything fails,
// an existing file is left as it was and no other file is left behind.
func Write(path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	if err == nil && !old.Mode().IsRegular() {
		// A device or a pipe has no content to keep, and must not be replaced.
		return write(target, os.O_WRONLY, fill)
	}
	temp := filepath.Join(filepath.Dir(target), ".gridojo-"+strconv.FormatUint(rand.Uint64(), 36))
	err = Create(temp, fill)
	if err == nil && old != nil {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, target)
	}
	if err != nil {
		os.Remove(temp)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == temp {
			pathErr.Path = path // the user has never heard of the other name
		}
	}
	return err
}

// Create writes a new file. It fails with [fs.ErrExist] if the name is taken,
// and removes the file if it cannot write all of it.
func Create(path string, fill func(io.Writer) error) error {
	created := false
	err := write(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, func(w io.Writer) error {
		created = true
		return fill(w)
	})
	if err != nil && created {
		os.Remove(path)
	}
	return err
}

// Text returns a fill function that writes s.
func Text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

func write(path string, flag int, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, flag, 0o666)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(f, 64<<10)
	if err = fill(w); err == nil {
		err = w.Flush()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	return err
}

package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFailureLeavesTheFolderAsItWas(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.txt")
	for _, text := range []string{"first", "second"} {
		if err := Write(path, Text(text)); err != nil {
			t.Fatal(err)
		}
	}
	broken := errors.New("broken")
	halfway := func(w io.Writer) error {
		w.Write(make([]byte, 1<<20))
		return broken
	}
	if err := Write(path, halfway); err != broken {
		t.Errorf("Write: %v", err)
	}
	if err := Create(filepath.Join(dir, "b.txt"), halfway); err != broken {
		t.Errorf("Create: %v", err)
	}
	if err := Create(path, Text("third")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("Create over a file: %v", err)
	}
	entries, _ := os.ReadDir(dir)
	if text, _ := os.ReadFile(path); string(text) != "second" || len(entries) != 1 {
		t.Errorf("the folder holds %v, and the file %q", entries, text)
	}
}

func TestErrorNamesTheUsersFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "a.txt")
	if err := Write(path, Text("")); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
}

package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridojo/gridojo/internal/check"
	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/run"
)

// findPrograms returns the programs that the arguments name, and whether they
// are a class and not one file.
func findPrograms(paths []string, runtime, command string) (entries []*check.Entry, class bool, err error) {
	if len(paths) == 0 {
		return []*check.Entry{{Label: command, Source: run.Source{Command: command}}}, false, nil
	}
	add := func(path, label string) (err error) {
		src := run.Source{Path: path, Command: command}
		if command == "" || runtime != "" {
			src.Language, err = run.Detect(path, runtime)
		}
		// Names from macOS come with their Hangul taken apart.
		entries = append(entries, &check.Entry{Label: norm.NFC.String(filepath.ToSlash(label)), Source: src})
		return err
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, false, err
		}
		if !info.IsDir() {
			if err := add(path, path); err != nil {
				return nil, false, err
			}
			continue
		}
		class = true
		names, err := programsIn(path, command != "")
		if err != nil {
			return nil, false, err
		}
		for _, name := range names {
			label := name
			if len(paths) > 1 {
				label = filepath.Join(path, name)
			}
			if err := add(filepath.Join(path, name), label); err != nil {
				return nil, false, err
			}
		}
	}
	return entries, class || len(entries) > 1, nil
}

// programsIn returns the source files under dir, or with anyFile all its
// files, by their paths from dir.
func programsIn(dir string, anyFile bool) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil {
			return msg.Errorf("%s: %v", "%s: %v", dir, err)
		}
		clutter := name != "." && (strings.HasPrefix(d.Name(), ".") ||
			slices.Contains([]string{"__MACOSX", "__pycache__", "node_modules", "venv", "gridojo-cases"}, d.Name()))
		if d.IsDir() && clutter {
			return fs.SkipDir
		}
		if _, unknown := run.Detect(name, ""); !d.IsDir() && !clutter && (unknown == nil || anyFile) {
			names = append(names, filepath.FromSlash(name))
		}
		return nil
	})
	if err == nil && names == nil {
		err = msg.Errorf("%s holds no program in a language that gridojo knows", "%s: 지원하는 언어의 소스 파일이 없습니다", dir)
	}
	return names, err
}

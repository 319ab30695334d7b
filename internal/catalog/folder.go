package catalog

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Argument returns a folder as a command must name it, since a built-in name wins.
func Argument(dir string) string {
	if byName(dir) != nil {
		return "./" + dir
	}
	return dir
}

// longestName keeps a name well within every file system's limit, also in Hangul.
const longestName = 40

// nameOf returns a name for the problem in dir that can be a folder's name on
// any system, and that no other problem has as seen from the working folder.
// That is the folder's own name if it is directly under the working folder.
func nameOf(dir string) string {
	path, here := resolve(dir), resolve(".")
	base := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, norm.NFC.String(filepath.Base(path))))
	name := string(base[:min(len(base), longestName)])
	if rel, err := filepath.Rel(here, path); err == nil {
		path = rel
	}
	if path = norm.NFC.String(filepath.ToSlash(path)); path == name && byName(name) == nil {
		return name
	}
	// No plain name has a plus sign in it.
	return fmt.Sprintf("%s+%.3x", name, sha256.Sum256([]byte(path)))
}

// resolve returns the one path of a folder, as far as that can be found.
func resolve(dir string) string {
	if wd, err := os.Getwd(); err == nil && !filepath.IsAbs(dir) {
		if real, err := filepath.EvalSymlinks(wd); err == nil {
			wd = real
		}
		dir = filepath.Join(wd, dir)
	}
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		return real
	}
	return dir
}

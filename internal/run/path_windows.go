package run

import (
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/sys/windows"
)

// makeTempDir returns a new temporary folder, with a path in ASCII if it can.
// The usual one holds the user's name, and MinGW and Java cannot open a path
// that is outside the system's code page.
func makeTempDir() (string, error) {
	temp, ok := plainPath(absolute(os.TempDir()))
	if _, err := os.Stat(temp); err == nil && !ok {
		if system, err := windows.GetSystemWindowsDirectory(); err == nil {
			if dir, err := os.MkdirTemp(filepath.Join(system, "Temp"), "gridojo-"); err == nil {
				return dir, nil
			}
		}
	}
	return os.MkdirTemp(temp, "gridojo-")
}

// plainPath returns a name in ASCII for an existing path, if it has one, and
// otherwise the path itself.
func plainPath(path string) (plain string, ok bool) {
	if isASCII(path) {
		return path, true
	}
	if long, err := windows.UTF16PtrFromString(path); err == nil {
		var buf [windows.MAX_PATH]uint16
		n, err := windows.GetShortPathName(long, &buf[0], uint32(len(buf)))
		if short := windows.UTF16ToString(buf[:]); err == nil && int(n) < len(buf) && isASCII(short) {
			return short, true
		}
	}
	return path, false
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}

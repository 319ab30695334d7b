package run

import (
	_ "embed"
	"regexp"
	"strings"
)

//go:embed support/compile.py
var compilePython string

func pythonRecipe(text string) recipe {
	// Our copy is in UTF-8, whatever its first two lines declare.
	declaration := regexp.MustCompile(`^([ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	lines := strings.SplitN(text, "\n", 3)
	for i := range min(len(lines), 2) {
		lines[i] = declaration.ReplaceAllString(lines[i], "${1}utf-8")
	}
	r := newRecipe("Main.py", strings.Join(lines, "\n"), "-I", "-S", "-B", "-X", "utf8", "-W", "ignore", "compile.py")
	r.files["compile.py"] = compilePython
	r.files["deep.py"] = deepPython
	return r
}

package run

import (
	"regexp"
	"strings"
)

// compilePython gives a syntax error the verdict that it gets from the judge,
// and spares each run the parsing.
const compilePython = `import sys, py_compile
try: py_compile.compile("Main.py", "Main.pyc", doraise=True)
except py_compile.PyCompileError as e: sys.exit(e.msg)`

func pythonRecipe(text string) recipe {
	// Our copy is in UTF-8, whatever its first two lines declare.
	declaration := regexp.MustCompile(`^([ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	lines := strings.SplitN(text, "\n", 3)
	for i := range min(len(lines), 2) {
		lines[i] = declaration.ReplaceAllString(lines[i], "${1}utf-8")
	}
	return newRecipe("Main.py", strings.Join(lines, "\n"), "-I", "-S", "-B", "-X", "utf8", "-W", "ignore", "-c", compilePython)
}

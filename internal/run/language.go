package run

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridojo/gridojo/internal/msg"
)

// A Language is a language together with what runs it. The zero Language
// stands for a command of the user's own.
type Language string

const (
	C      Language = "c"
	CPP    Language = "cpp"
	Python Language = "python"
	PyPy   Language = "pypy"
	Java   Language = "java"
	Kotlin Language = "kotlin"
	Node   Language = "node"
	Go     Language = "go"
	Rust   Language = "rust"
)

// Languages returns every language that Build knows.
func Languages() []Language {
	return []Language{C, CPP, Python, PyPy, Java, Kotlin, Node, Go, Rust}
}

type traits struct {
	name       string
	extensions string // the usual one first
	aliases    string
}

func (l Language) traits() traits {
	switch l {
	case C:
		return traits{"C", ".c", "gcc"}
	case CPP:
		return traits{"C++", ".cpp .cc .cxx .c++", "c++ g++"}
	case Python:
		return traits{"Python 3", ".py", "python3 cpython py"}
	case PyPy:
		return traits{"PyPy3", ".py", "pypy3"}
	case Java:
		return traits{"Java", ".java", ""}
	case Kotlin:
		return traits{"Kotlin", ".kt", "kt"}
	case Node:
		return traits{"Node.js", ".js .cjs .mjs", "nodejs node.js js javascript"}
	case Go:
		return traits{"Go", ".go", "golang"}
	case Rust:
		return traits{"Rust", ".rs", "rs"}
	}
	return traits{}
}

// Name returns the name that judges use, such as "C++" or "PyPy3".
func (l Language) Name() string { return l.traits().name }

func (l Language) extensions() []string { return strings.Fields(l.traits().extensions) }

// Allow returns a problem's limits with BOJ's allowance for the language.
func (l Language) Allow(base Limits) Limits {
	t, m := base.Time, base.Memory
	switch l {
	case Python:
		t, m = 3*t+2*time.Second, 2*m+32*mb
	case PyPy:
		t, m = 3*t+2*time.Second, 2*m+128*mb
	case Java, Kotlin:
		t, m = 2*t+time.Second, 2*m+16*mb
	case Node:
		t, m = 3*t+2*time.Second, 2*m
	case Go:
		t, m = t+2*time.Second, m+512*mb
	case Rust:
		m += 16 * mb
	}
	if base.Time > 0 {
		base.Time = t
	}
	if base.Memory > 0 {
		base.Memory = m
	}
	return base
}

// Detect returns the language of a file, going by its extension. A runtime
// that is not empty names a language, and decides where the extension fits it
// or says nothing: "pypy" changes a.py and a.txt, and leaves a.cpp as C++, so
// that one flag serves a folder of mixed programs.
func Detect(path, runtime string) (Language, error) {
	ext := strings.ToLower(filepath.Ext(path))
	var fits []Language
	var chosen Language
	var ids, extensions []string
	for _, l := range Languages() {
		if slices.Contains(l.extensions(), ext) {
			fits = append(fits, l)
		}
		if slices.Contains(strings.Fields(string(l)+" "+l.traits().aliases), strings.ToLower(runtime)) {
			chosen = l
		}
		ids = append(ids, string(l))
		extensions = append(extensions, l.extensions()[0])
	}
	switch {
	case runtime != "" && chosen == "":
		return "", msg.Errorf("unknown runtime %q; choose from %s", "알 수 없는 런타임입니다: %q. 다음 중에서 고르세요: %s",
			runtime, strings.Join(ids, ", "))
	case chosen != "" && (len(fits) == 0 || slices.Contains(fits, chosen)), chosen == CPP && ext == ".c":
		return chosen, nil
	case len(fits) > 0:
		return fits[0], nil
	}
	return "", msg.Errorf(
		"%s: cannot tell the language; use one of the extensions %s, or --runtime, or --cmd",
		"%s: 어떤 언어인지 알 수 없습니다. 확장자(%s)를 붙이거나 --runtime 또는 --cmd 옵션을 사용하세요",
		path, strings.Join(slices.Compact(extensions), " "))
}

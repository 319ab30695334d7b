package msg

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var (
	verbPattern = regexp.MustCompile(`%[-+# 0]*\d*(?:\.\d+)?(?:\[(\d+)\])?([a-zA-Z%])`)
	hangul      = regexp.MustCompile(`\p{Hangul}`)
	word        = regexp.MustCompile(`[a-z]{2}`)
)

// verbs returns the verb that a format applies to each argument.
func verbs(format string) map[int]string {
	used := map[int]string{}
	next := 1
	for _, m := range verbPattern.FindAllStringSubmatch(format, -1) {
		if m[2] == "%" {
			continue
		}
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		used[next] = m[2]
		next++
	}
	return used
}

func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(e.Value)
		return s, err == nil
	case *ast.BinaryExpr:
		x, okX := literal(e.X)
		y, okY := literal(e.Y)
		return x + y, okX && okY
	}
	return "", false
}

// flaw says what is wrong with a pair of formats that takes n arguments.
func flaw(enExpr, koExpr ast.Expr, n int) string {
	en, okEN := literal(enExpr)
	ko, okKO := literal(koExpr)
	switch {
	case !okEN || !okKO:
		return "the formats must be string literals"
	case en == "" || ko == "":
		return "a language is missing"
	case word.MatchString(verbPattern.ReplaceAllString(en, "")) && !hangul.MatchString(ko) && word.MatchString(verbPattern.ReplaceAllString(ko, "")):
		return "the Korean is not Korean"
	case !maps.Equal(verbs(en), verbs(ko)):
		return "the languages use their arguments differently"
	case len(verbs(en)) != n:
		return "the formats do not match the arguments"
	}
	return ""
}

func TestEveryMessageHasBothLanguages(t *testing.T) {
	files := token.NewFileSet()
	seen := 0
	err := filepath.WalkDir("../..", func(path string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if d.IsDir() && (d.Name() == "testdata" || d.Name() == "node_modules" || d.Name() == ".git") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			var found string
			switch callee(file, call) {
			case "New", "Errorf":
				if call.Ellipsis.IsValid() && file.Name.Name == "msg" {
					continue
				}
				found = flaw(call.Args[0], call.Args[1], len(call.Args)-2)
			case "Count":
				found = flaw(call.Args[1], call.Args[3], 1) + flaw(call.Args[2], call.Args[3], 1)
			default:
				continue
			}
			seen++
			if found != "" {
				t.Errorf("%v: %s", files.Position(call.Pos()), found)
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("read %d messages: %v", seen, err)
	}
}

// callee returns the name of the function of this package that call calls.
func callee(file *ast.File, call *ast.CallExpr) string {
	switch fun := call.Fun.(type) {
	case *ast.SelectorExpr:
		if pkg, ok := fun.X.(*ast.Ident); ok && pkg.Name == "msg" {
			return fun.Sel.Name
		}
	case *ast.Ident:
		if file.Name.Name == "msg" {
			return fun.Name
		}
	}
	return ""
}

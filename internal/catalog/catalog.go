// Package catalog finds a problem by its name.
package catalog

import (
	"strings"

	"github.com/gridojo/gridojo/internal/msg"
	"github.com/gridojo/gridojo/internal/problem"
	"github.com/gridojo/gridojo/internal/problem/cells"
	"github.com/gridojo/gridojo/internal/problem/lab"
	"github.com/gridojo/gridojo/internal/problem/maze"
	"github.com/gridojo/gridojo/internal/problem/tomato"
	"github.com/gridojo/gridojo/internal/problem/tornado"
)

// Builtin returns the built-in problems.
func Builtin() []*problem.Problem {
	return []*problem.Problem{
		maze.New(),
		lab.New(),
		tomato.New(),
		tomato.New2D(),
		cells.New(),
		tornado.New(),
	}
}

// Find returns the problem with the given name or alias.
func Find(name string) (*problem.Problem, error) {
	var names []string
	for _, p := range Builtin() {
		if p.Is(name) {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return nil, msg.Errorf("there is no problem %q; the built-in ones are %s",
		"%q: 없는 문제입니다. 내장 문제: %s", name, strings.Join(names, ", "))
}

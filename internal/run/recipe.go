package run

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Files that stand in for what a judge's Linux has and another system lacks.
var (
	//go:embed support/stdc++.h
	allHeaders string
	//go:embed support/stdin.cjs
	nodeStdin string
)

// nodeStack is the most stack that Node gets.
const nodeStack = 64 * mb

// A recipe says how to build a program. The source is always built as a copy
// named Main, so no compiler sees the user's path, with whatever is in it.
type recipe struct {
	file  string            // the copy's name
	files map[string]string // the copy, and anything else to write
	args  []string          // of the tool, which runs among those files
	env   []string
	then  func(dir string) error
}

func newRecipe(file, text string, args ...string) recipe {
	return recipe{file: file, files: map[string]string{file: text}, args: args}
}

func (p *Program) recipe() recipe {
	switch p.src.Language {
	case C, CPP:
		return p.cRecipe("-O2")
	case Python, PyPy:
		return pythonRecipe(p.text)
	case Java:
		return javaRecipe(p.text)
	case Kotlin:
		r := newRecipe("Main.kt", p.text, "-nowarn", "-include-runtime", "-d", "Main.jar", "Main.kt")
		r.env = append(jvmEnv(), "JAVA_HOME="+filepath.Dir(filepath.Dir(p.tool.runner)),
			"JAVA_OPTS=-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8 -Djava.io.tmpdir=../work")
		return r
	case Node:
		file := "Main.js"
		if strings.EqualFold(filepath.Ext(p.src.Path), ".mjs") || regexp.MustCompile(`(?m)^\s*import\s+[\w{*"']`).MatchString(blank(p.text, Node)) {
			file = "Main.mjs"
		}
		r := newRecipe(file, p.text, "--check", file)
		r.files["package.json"] = "{}" // or one in a folder above would count
		r.files["stdin.cjs"] = nodeStdin
		r.files["deep.cjs"] = deepNode
		r.env = []string{"NODE_OPTIONS="}
		return r
	case Go:
		text := p.text
		if at := regexp.MustCompile(`\bpackage\s+([\pL\pN_]+)`).FindStringSubmatchIndex(blank(text, Go)); at != nil {
			text = text[:at[2]] + "main" + text[at[3]:]
		}
		r := newRecipe("Main.go", text, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", exe("Main"), "Main.go")
		r.env = []string{"GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "CGO_ENABLED=0", "GOFLAGS=", "GOOS=", "GOARCH=", "GOTMPDIR="}
		return r
	}
	r := newRecipe("Main.rs", p.text, "--edition=2021", "-O", "-Awarnings", "-o", exe("Main"), "Main.rs")
	if onWindows || onMac {
		r.args = append(r.args, "-Clink-arg="+p.stackFlag())
	}
	return r
}

func (p *Program) cRecipe(flags ...string) recipe {
	file, standard := "Main.cpp", "-std=gnu++17"
	if p.src.Language == C {
		file, standard = "Main.c", "-std=gnu11"
	}
	r := newRecipe(file, p.text, slices.Concat(flags, []string{standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-pipe"}, p.src.Flags)...)
	for _, dir := range p.src.Include {
		dir, _ = plainPath(absolute(dir))
		r.args = append(r.args, "-I", dir)
	}
	if p.src.Language == CPP {
		r.files["include/bits/stdc++.h"] = allHeaders
		r.args = append(r.args, "-idirafter", "include")
	}
	r.args = append(r.args, "-o", exe("Main"), file)
	switch {
	case onWindows:
		// A static program cannot pick up another compiler's DLLs from the PATH.
		r.args = append(r.args, "-static", p.stackFlag())
	case onMac:
		r.args = append(r.args, p.stackFlag())
	default:
		r.args = append(r.args, "-lm")
	}
	return r
}

// stackFlag returns the linker's flag for the stack on Windows or macOS.
func (p *Program) stackFlag() string {
	if onMac { // whole pages, and at most 512 MB on arm64
		return fmt.Sprintf("-Wl,-stack_size,%#x", min(p.src.Stack+16*kb-1, 512*mb)&^(16*kb-1))
	}
	switch {
	case !strings.Contains(p.tool.version, "-msvc"):
		return fmt.Sprintf("-Wl,--stack,%d", p.src.Stack)
	case p.src.Language == Rust:
		return fmt.Sprintf("/STACK:%d", p.src.Stack)
	}
	return fmt.Sprintf("-Wl,/STACK:%d", p.src.Stack)
}

// request returns the command that runs p under limits.
func (p *Program) request(limits Limits, args []string) request {
	req := request{Limits: limits}
	built := func(name string) string { return filepath.Join(p.dir, name) }
	// heap leaves the limit to a runtime that collects garbage as it nears it.
	// The process may then be larger by what the runtime itself needs.
	heap := func(overhead int64) { req.Limits.Memory += overhead }

	switch p.src.Language {
	case "":
		req.Argv = slices.Clone(p.argv)
	case Python, PyPy:
		req.Argv = []string{p.tool.runner, "-E", "-S", "-B", "-X", "utf8", built("Main.pyc")}
		if p.src.Language == PyPy {
			// By default these grow with the CPU's cache, to hundreds of megabytes.
			req.Env = []string{"PYPY_GC_NURSERY=4MB"}
			if limits.Memory > 0 {
				req.Env = append(req.Env, fmt.Sprintf("PYPY_GC_MAX_DELTA=%d", limits.Memory/8))
			}
		}
	case Java, Kotlin:
		req.Argv = slices.Concat([]string{p.tool.runner}, jvmFlags(limits), []string{"-jar", built("Main.jar")})
		req.Env = jvmEnv()
		req.Limits.Stack = max(limits.Stack, 8*mb) // -Xss decides
		if limits.Memory > 0 {
			heap(96*mb + youngSize(limits))
		}
	case Node:
		// V8 must run out of stack before the system does, to throw a RangeError.
		stack := min(limits.Stack, nodeStack)
		req.Limits.Stack = stack + 8*mb
		if onWindows {
			stack = min(stack, linkedStack(p.tool.runner)-256*kb)
		} else if onMac {
			stack = min(stack, 60*mb) // the system allows just under 64 MB
		}
		req.Argv = []string{p.tool.runner, fmt.Sprintf("--stack-size=%d", stack/kb)}
		if limits.Memory > 0 {
			req.Argv = append(req.Argv, fmt.Sprintf("--max-old-space-size=%d", max(limits.Memory/mb, 16)))
			heap(128 * mb)
		}
		if onWindows || onMac {
			req.Argv = append(req.Argv, "--require", built("stdin.cjs"))
		}
		req.Argv = append(req.Argv, built(p.file))
		req.Env = []string{"NODE_OPTIONS=", "FORCE_COLOR="}
	case Go:
		req.Argv = []string{built(exe("Main"))}
		req.Env = []string{"GOTRACEBACK=", "GOGC=", "GOMEMLIMIT="}
		if limits.Memory > 0 {
			req.Env[2] += fmt.Sprint(limits.Memory / 8 * 7)
		}
	default:
		req.Argv = []string{built(exe("Main"))}
		req.Env = []string{"RUST_BACKTRACE="}
	}
	req.Argv = append(req.Argv, args...)
	return req
}

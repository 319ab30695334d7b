package run

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gridojo/gridojo/internal/msg"
)

const (
	onWindows = runtime.GOOS == "windows"
	onMac     = runtime.GOOS == "darwin"
)

// A MissingError reports that a compiler, interpreter or command is not installed.
type MissingError struct {
	Name     string   // such as "g++"
	Language Language // zero for a command of the user's own
}

func (e *MissingError) Error() string { return e.Text().String() }

// Text names what is missing and says how to get it on this system.
func (e *MissingError) Text() msg.Text {
	if e.Language == "" {
		return msg.New("command not found: %s", "명령을 찾을 수 없습니다: %s", e.Name)
	}
	return msg.New(
		"%s needs %s, and no working one is on the PATH. To get it: %s",
		"%s 프로그램에 필요한 %s 명령이 PATH에 없거나 동작하지 않습니다. 설치 방법: %s",
		e.Language.Name(), e.Name, howToGet(e.Language, runtime.GOOS))
}

func howToGet(l Language, goos string) string {
	pick := func(windows, mac, linux string) string {
		switch goos {
		case "windows":
			return windows
		case "darwin":
			return mac
		}
		return linux
	}
	switch l {
	case C, CPP:
		return pick("winget install BrechtSanders.WinLibs.POSIX.UCRT", "xcode-select --install", "sudo apt install g++")
	case Python:
		return pick("winget install Python.Python.3.13", "brew install python", "sudo apt install python3")
	case PyPy:
		return pick("https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3")
	case Java:
		return pick("winget install EclipseAdoptium.Temurin.21.JDK", "brew install --cask temurin", "sudo apt install default-jdk")
	case Kotlin:
		return pick("https://kotlinlang.org/docs/command-line.html", "brew install kotlin", "sudo snap install --classic kotlin")
	case Node:
		return pick("winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs")
	case Go:
		return pick("winget install GoLang.Go", "brew install go", "https://go.dev/dl/")
	}
	return "https://rustup.rs"
}

// A tool is a compiler or an interpreter that was found to work.
type tool struct {
	path    string
	runner  string // what runs its output, unless that is an executable
	version string
}

// tools remembers searches, by language and PATH.
var tools sync.Map

// findTool returns the tool for a language. Being on the PATH is not enough:
// Windows and macOS ship stubs that only offer to install the real thing. And a
// version manager's shim can take longer to start than the program takes to
// run, so interpreters are asked where they really are.
func findTool(ctx context.Context, l Language) (tool, error) {
	key := string(l) + " " + os.Getenv("PATH")
	if t, ok := tools.Load(key); ok {
		return t.(tool), nil
	}
	t, err := searchTool(ctx, l)
	if ctx.Err() != nil {
		return tool{}, ctx.Err()
	}
	if err == nil {
		tools.Store(key, t)
	}
	return t, err
}

func searchTool(ctx context.Context, l Language) (tool, error) {
	const askPython = `import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(("home = %s\n%s" % (sys.executable, sys.version)).encode("utf-8", "surrogateescape"))`
	var names, args []string
	switch l {
	case C:
		names, args = []string{"gcc", "clang", "cc"}, []string{"--version"}
	case CPP:
		names, args = []string{"g++", "clang++", "c++"}, []string{"--version"}
	case Python:
		names, args = []string{"python3", "python", "py"}, []string{"-E", "-c", askPython}
		if onWindows {
			names = []string{"python", "py", "python3"}
		}
	case PyPy:
		names, args = []string{"pypy3", "pypy"}, []string{"-E", "-c", askPython}
	case Node:
		names, args = []string{"node", "nodejs"}, []string{"-p", "'home = ' + process.execPath + '\\n' + process.version"}
	case Java:
		// The java on the PATH may be older than the javac, so javac's own is used.
		names, args = []string{"javac"}, []string{"-J-XshowSettings:properties", "-J-version"}
		if home := os.Getenv("JAVA_HOME"); home != "" {
			names = append(names, filepath.Join(home, "bin", "javac"))
		}
	case Kotlin:
		return searchKotlin(ctx)
	case Go:
		names, args = []string{"go"}, []string{"version"}
	case Rust:
		names, args = []string{"rustc"}, []string{"-vV"}
	}
	for _, name := range names {
		path, answer := ask(ctx, name, args...)
		if path == "" {
			continue
		}
		t := tool{path: path, version: answer}
		switch l {
		case Python, PyPy, Node:
			t.path = existing(setting(answer, "home"), path)
			t.runner = t.path
		case Java:
			t.version = setting(answer, "java.runtime.version")
			t.runner = existing(filepath.Join(setting(answer, "java.home"), "bin", exe("java")), filepath.Join(filepath.Dir(path), exe("java")))
		}
		return t, nil
	}
	return tool{}, &MissingError{names[0], l}
}

// searchKotlin does not ask kotlinc anything, which would take seconds.
func searchKotlin(ctx context.Context) (tool, error) {
	path, err := exec.LookPath("kotlinc")
	if err != nil {
		return tool{}, &MissingError{"kotlinc", Kotlin}
	}
	java, err := findTool(ctx, Java)
	if err != nil {
		return tool{}, err
	}
	t := tool{path: path, runner: java.runner, version: java.version}
	if info, err := os.Stat(path); err == nil {
		t.version += info.ModTime().UTC().String()
	}
	return t, nil
}

// ask runs a command, and returns its path and output if it succeeds.
func ask(ctx context.Context, name string, args ...string) (path, answer string) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.WaitDelay = time.Second
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", ""
	}
	return cmd.Path, decodeOutput(out)
}

// setting returns the value in the line "name = value" of text.
func setting(text, name string) string {
	for line := range strings.Lines(text) {
		if value, ok := strings.CutPrefix(strings.TrimSpace(line), name+" = "); ok {
			return value
		}
	}
	return ""
}

// existing returns path if it is the full path of a file, or else fallback.
func existing(path, fallback string) string {
	if _, err := os.Stat(path); err != nil || !filepath.IsAbs(path) {
		return fallback
	}
	return path
}

func exe(name string) string {
	if onWindows {
		return name + ".exe"
	}
	return name
}

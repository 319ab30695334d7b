package run

import (
	_ "embed"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// On Windows, and for Python on macOS, an interpreter's main thread has the
// few megabytes of stack that it was linked with. A program that runs out there
// gets a second run on a thread with the judge's stack.
var (
	//go:embed support/deep.py
	deepPython string
	//go:embed support/deep.cjs
	deepNode string
)

// cramped reports whether a run may have failed only for this system's stack.
func (p *Program) cramped(res Result) bool {
	reason := res.Reason.String()
	switch p.src.Language {
	case Python, PyPy:
		return onWindows && reason == stackOverflow().String() || onMac && reason == segmentationFault().String()
	case Node:
		return onWindows && reason == stackOverflow().String()
	}
	return false
}

// deepen returns req for a thread with the given stack.
func (p *Program) deepen(req request, stack int64) request {
	program, launcher, most := p.file, "deep.cjs", int64(nodeStack)
	if p.src.Language != Node {
		program, launcher, most = "Main.pyc", "deep.py", 255*mb // all that Python allows on Windows
	}
	at := slices.Index(req.Argv, filepath.Join(p.dir, program))
	size := strconv.FormatInt(max(min(stack, most)/mb, 1), 10)
	flags := slices.DeleteFunc(slices.Clone(req.Argv[:at]), func(flag string) bool { return strings.HasPrefix(flag, "--stack-size=") })
	req.Argv = slices.Concat(flags, []string{filepath.Join(p.dir, launcher), size}, req.Argv[at:])
	return req
}

// linkedStack returns the stack that a Windows executable asks for.
func linkedStack(path string) int64 {
	const usual = mb
	f, err := os.Open(path)
	if err != nil {
		return usual
	}
	defer f.Close()
	word := func(at int64) int64 {
		var b [4]byte
		f.ReadAt(b[:], at)
		return int64(binary.LittleEndian.Uint32(b[:]))
	}
	header := word(0x3C)
	if word(header) != 'P'|'E'<<8 {
		return usual
	}
	return max(word(header+96), usual) // SizeOfStackReserve
}

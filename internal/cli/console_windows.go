package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

const ansiMode = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING

// prepareConsole turns on ANSI codes until restore is called. The code page is
// left alone: Go writes to a console in UTF-16, so Korean is right in any.
func prepareConsole() (restore func()) {
	before := map[windows.Handle]uint32{}
	for _, h := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(h, &mode) == nil && mode&ansiMode != ansiMode && windows.SetConsoleMode(h, mode|ansiMode) == nil {
			before[h] = mode
		}
	}
	return func() {
		for h, mode := range before {
			windows.SetConsoleMode(h, mode)
		}
	}
}

// takesANSI is false for a legacy console, which would print the codes.
func takesANSI(f *os.File) bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Handle(f.Fd()), &mode) == nil && mode&ansiMode == ansiMode
}

// wantsCP949 reports whether f is a pipe on a Korean console. PowerShell, more
// and findstr read a pipe in the console's code page; Git Bash reads UTF-8.
func wantsCP949(f *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(f.Fd()))
	page, _ := windows.GetConsoleOutputCP()
	return kind == windows.FILE_TYPE_PIPE && page == 949 && os.Getenv("MSYSTEM") == ""
}

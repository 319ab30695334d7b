package player

import (
	"os"

	"golang.org/x/sys/windows"
)

const keyboardPath = "CONIN$"

// enableEscapes makes a console obey escape codes.
func enableEscapes(console *os.File) (restore func(), err error) {
	handle := windows.Handle(console.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(handle, &mode); err != nil {
		return nil, err
	}
	err = windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { windows.SetConsoleMode(handle, mode) }, err
}

//go:build !windows

package player

import "os"

const keyboardPath = "/dev/tty"

// enableEscapes has nothing to do: these terminals always obey escape codes.
func enableEscapes(*os.File) (restore func(), err error) { return func() {}, nil }

//go:build !windows

package cli

import "os"

// Terminals and pipes outside Windows take UTF-8 and ANSI codes as they are.

func prepareConsole() (restore func()) { return func() {} }
func takesANSI(*os.File) bool          { return true }
func wantsCP949(*os.File) bool         { return false }

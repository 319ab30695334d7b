//go:build !windows

package msg

import "syscall"

const errDiskFull = syscall.ENOSPC

// systemLang has nothing to add: terminals on these systems set LANG.
func systemLang() Lang { return English }

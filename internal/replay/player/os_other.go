//go:build !windows

package player

const keyboardPath = "/dev/tty"

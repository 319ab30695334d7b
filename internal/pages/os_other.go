//go:build !linux

package pages

const haveHuge = false

func adviseHuge([]byte) {}

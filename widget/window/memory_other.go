//go:build !linux

package window

// trimDriverMemory has work to do only on Linux.
func trimDriverMemory() {}

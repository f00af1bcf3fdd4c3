//go:build !linux

package window

func trimDriverMemory() {}

//go:build !linux

package sound

func openDevice() (device, error) { return openOto() }

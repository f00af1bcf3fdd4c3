//go:build unix

package arena

import (
	"syscall"
	"time"
)

// processorTime is how long the process has worked so far.
func processorTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // only a wrong argument can fail
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

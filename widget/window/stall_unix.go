//go:build unix

package window

import (
	"os"
	"os/signal"
	"syscall"
)

func notifyOfContinuing(continued chan<- os.Signal) { signal.Notify(continued, syscall.SIGCONT) }

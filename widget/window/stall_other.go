//go:build !unix

package window

import "os"

// notifyOfContinuing does nothing, since only Unix tells a process that it was stopped.
func notifyOfContinuing(chan<- os.Signal) {}

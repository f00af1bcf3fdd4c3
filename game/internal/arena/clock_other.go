//go:build !unix

package arena

import "time"

// processorTime falls back on the wall clock, which agrees with it on an idle machine.
func processorTime() time.Duration { return time.Duration(time.Now().UnixNano()) }

package window

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const (
	// lullTime is how long the window must have slept before memory is given back.
	lullTime = 2 * time.Second
	// worthReturning is how much must have been allocated since the last time, in bytes.
	worthReturning = 6 << 20
)

// janitor gives memory back to the system when the window falls asleep. A sleeping
// program allocates nothing, so the collector would not get round to it for minutes.
type janitor struct {
	timer     *time.Timer
	allocated atomic.Uint64 // as of the last sweep
}

// postpone starts the lull anew.
func (j *janitor) postpone() {
	if j.timer == nil {
		j.timer = time.AfterFunc(lullTime, j.sweep)
	}
	j.timer.Reset(lullTime)
}

func (j *janitor) sweep() {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	allocated := sample[0].Value.Uint64()
	if allocated-j.allocated.Load() >= worthReturning {
		j.allocated.Store(allocated)
		runtime.GC() // a sync.Pool outlives one collection
		debug.FreeOSMemory()
		trimDriverMemory()
	}
}

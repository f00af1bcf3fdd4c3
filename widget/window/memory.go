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
	timer     *time.Timer   // runs sweep at the end of a lull
	allocated atomic.Uint64 // bytes, as of the last sweep
}

// postpone starts the lull anew.
func (j *janitor) postpone() {
	if j.timer == nil {
		j.timer = time.AfterFunc(lullTime, j.sweep)
	}
	j.timer.Reset(lullTime)
}

// sweep gives memory back, unless too little has been allocated to be worth the work.
func (j *janitor) sweep() {
	allocated := bytesEverAllocated()
	if allocated-j.allocated.Load() < worthReturning {
		return
	}
	j.allocated.Store(allocated)
	runtime.GC() // FreeOSMemory collects once more, and it takes two collections to empty a sync.Pool
	debug.FreeOSMemory()
	trimDriverMemory()
}

func bytesEverAllocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

package window

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

var garbage []byte

func forcedCollections() uint32 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.NumForcedGC
}

func TestMemoryIsReturnedInALullAndOnlyIfItIsWorthIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j janitor
		garbage = make([]byte, worthReturning)
		before := forcedCollections()
		for range 5 {
			j.postpone()
			time.Sleep(lullTime / 2)
		}
		if forcedCollections() != before {
			t.Fatal("it swept while frames were being drawn")
		}
		time.Sleep(lullTime)
		swept := forcedCollections()
		j.postpone()
		time.Sleep(time.Minute)
		if swept == before || forcedCollections() != swept {
			t.Errorf(
				"%d collections in the first lull, and %d in one with nothing to return",
				swept-before,
				forcedCollections()-swept,
			)
		}
	})
}

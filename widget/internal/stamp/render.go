package stamp

import (
	"image"
	"runtime"
	"sync"
)

// renderAll renders sprites on all cores. After a panic in one, some are left out.
func renderAll(wanted map[uint64]Sprite) map[uint64]*image.RGBA {
	waiting := make(chan Sprite, len(wanted))
	for _, sprite := range wanted {
		waiting <- sprite
	}
	close(waiting)

	rendered := make(map[uint64]*image.RGBA, len(wanted))
	var mutex sync.Mutex // guards rendered
	var workers sync.WaitGroup
	for range min(len(wanted), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			defer func() { _ = recover() }() // uploadAll meets the panic again
			for sprite := range waiting {
				pixels := sprite.Render()
				mutex.Lock()
				rendered[sprite.Key] = pixels
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	return rendered
}

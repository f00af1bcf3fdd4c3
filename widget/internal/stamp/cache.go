package stamp

import (
	"cmp"
	"image"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// wholeScreen is a count of new sprites that no mere move brings.
const wholeScreen = 32

// Cache keeps rendered sprites as textures of type T: all that the current
// frame uses, and a bounded amount of the most recent others.
type Cache[T any] struct {
	spare   int
	upload  func(*image.RGBA) T
	release func(T)
	entries map[uint64]*entry[T]
	frame   int
	ahead   map[uint64]*image.RGBA // rendered by Foresee, for the first frame
}

type entry[T any] struct {
	texture     T
	bytes, used int
}

// NewCache returns a cache that keeps at most spare bytes beyond the current frame's.
func NewCache[T any](spare int, upload func(*image.RGBA) T, release func(T)) *Cache[T] {
	return &Cache[T]{spare: spare, upload: upload, release: release, entries: map[uint64]*entry[T]{}}
}

// Foresee renders a frame's sprites for the next Prepare, with no need of the graphics card.
// It may run on another goroutine, but must have returned before that Prepare.
func (c *Cache[T]) Foresee(stamps []Stamp) {
	distinct := map[uint64]Sprite{}
	for _, s := range stamps {
		distinct[s.Sprite.Key] = s.Sprite
	}
	c.ahead = renderAll(distinct)
}

// Prepare makes the sprites of a frame ready, and lets old ones go.
func (c *Cache[T]) Prepare(stamps []Stamp) {
	c.frame++
	missing := map[uint64]Sprite{}
	kept := 0
	for _, s := range stamps {
		known := c.entries[s.Sprite.Key]
		if known == nil {
			missing[s.Sprite.Key] = s.Sprite
		} else if known.used != c.frame {
			known.used = c.frame
			kept++
		}
	}
	if len(missing) == 0 {
		return
	}
	if len(missing) > max(kept, wholeScreen) {
		// An atlas of textures shrinks only by being emptied, and on a new screen that costs little.
		c.clear()
		for _, s := range stamps {
			missing[s.Sprite.Key] = s.Sprite
		}
	}
	c.trim()
	c.uploadAll(missing)
}

func (c *Cache[T]) uploadAll(sprites map[uint64]Sprite) {
	ready := map[uint64]*image.RGBA{}
	for key, pixels := range c.ahead {
		if _, wanted := sprites[key]; wanted {
			ready[key] = pixels
			delete(sprites, key)
		}
	}
	c.ahead = nil
	maps.Copy(ready, renderAll(sprites))
	for _, sprite := range sprites {
		if ready[sprite.Key] == nil {
			ready[sprite.Key] = sprite.Render() // it panicked, and here it does so where the window can recover
		}
	}
	for key, pixels := range ready {
		c.entries[key] = &entry[T]{texture: c.upload(pixels), bytes: len(pixels.Pix), used: c.frame}
	}
}

// Get returns the texture of a sprite in the frame that was last prepared.
func (c *Cache[T]) Get(sprite Sprite) T { return c.entries[sprite.Key].texture }

func (c *Cache[T]) clear() {
	for _, e := range c.entries {
		c.release(e.texture)
	}
	clear(c.entries)
}

func (c *Cache[T]) trim() {
	keys := slices.SortedFunc(maps.Keys(c.entries), func(a, b uint64) int {
		return cmp.Compare(c.entries[b].used, c.entries[a].used)
	})
	room := c.spare
	for _, key := range keys {
		e := c.entries[key]
		if e.used == c.frame {
			continue
		} else if e.bytes <= room {
			room -= e.bytes
		} else {
			c.release(e.texture)
			delete(c.entries, key)
		}
	}
}

// renderAll renders sprites on all cores. After a panic in one, some are left out.
func renderAll(wanted map[uint64]Sprite) map[uint64]*image.RGBA {
	sprites := slices.Collect(maps.Values(wanted))
	rendered := make([]*image.RGBA, len(sprites))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(len(sprites), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			defer func() { _ = recover() }() // uploadAll meets it again
			for i := next.Add(1) - 1; i < int64(len(sprites)); i = next.Add(1) - 1 {
				rendered[i] = sprites[i].Render()
			}
		})
	}
	workers.Wait()
	all := make(map[uint64]*image.RGBA, len(sprites))
	for i, pixels := range rendered {
		if pixels != nil {
			all[sprites[i].Key] = pixels
		}
	}
	return all
}

package stamp

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

// wholeScreen is a count of new sprites that no mere move brings.
const wholeScreen = 32

// Cache keeps rendered sprites as textures of type T: all that the current
// frame uses, and a bounded amount of the most recent others.
type Cache[T any] struct {
	spare   int                    // how many bytes to keep beyond the current frame's
	upload  func(*image.RGBA) T    // makes a texture
	release func(T)                // frees one
	entries map[uint64]*entry[T]   // by the sprite's key
	frame   int                    // counts the calls of Prepare
	ahead   map[uint64]*image.RGBA // rendered by Foresee, for the first frame
}

// entry is one sprite in a Cache.
type entry[T any] struct {
	texture T   // its pixels
	bytes   int // their size
	used    int // the last frame that showed it
}

// NewCache returns a cache that keeps at most spare bytes beyond the current frame's.
func NewCache[T any](spare int, upload func(*image.RGBA) T, release func(T)) *Cache[T] {
	return &Cache[T]{spare: spare, upload: upload, release: release, entries: map[uint64]*entry[T]{}}
}

// Foresee renders a frame's sprites for the next Prepare, with no need of the graphics card.
// It may run on another goroutine, but must have returned before that Prepare.
func (c *Cache[T]) Foresee(stamps []Stamp) { c.ahead = renderAll(spritesOf(stamps)) }

// spritesOf returns the sprites that stamps use, by their keys.
func spritesOf(stamps []Stamp) map[uint64]Sprite {
	sprites := map[uint64]Sprite{}
	for _, s := range stamps {
		sprites[s.Sprite.Key] = s.Sprite
	}
	return sprites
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
		missing = spritesOf(stamps)
	}
	c.trim()
	c.uploadAll(missing)
}

// uploadAll makes a texture of each sprite, rendering those that Foresee has not.
func (c *Cache[T]) uploadAll(sprites map[uint64]Sprite) {
	ready := map[uint64]*image.RGBA{}
	for key, pixels := range c.ahead {
		_, wanted := sprites[key]
		if wanted {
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

// clear lets every texture go.
func (c *Cache[T]) clear() {
	for _, e := range c.entries {
		c.release(e.texture)
	}
	clear(c.entries)
}

// trim lets go of the textures that the frame does not use, but for the most recent that fit in the spare room.
func (c *Cache[T]) trim() {
	newestFirst := slices.SortedFunc(maps.Keys(c.entries), func(a, b uint64) int {
		return cmp.Compare(c.entries[b].used, c.entries[a].used)
	})
	room := c.spare
	for _, key := range newestFirst {
		e := c.entries[key]
		if e.used == c.frame {
			continue
		}
		if e.bytes <= room {
			room -= e.bytes
		} else {
			c.release(e.texture)
			delete(c.entries, key)
		}
	}
}

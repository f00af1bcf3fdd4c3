package stamp

import (
	"image"
	"testing"
)

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	const bytes, spare = 400, 5
	live, uploads := 0, map[int]int{}
	cache := NewCache(spare*bytes, func(pixels *image.RGBA) int {
		live++
		uploads[pixels.Rect.Min.X]++
		return pixels.Rect.Min.X
	}, func(int) { live-- })
	sprite := func(key int) Sprite {
		return Sprite{uint64(key), func() *image.RGBA { return image.NewRGBA(image.Rect(key, 0, key+10, 10)) }}
	}
	for key := 1; key <= 100; key++ {
		cache.Prepare([]Stamp{{Sprite: sprite(0)}, {Sprite: sprite(key)}})
		if cache.Get(sprite(key)) != key || live > 2+spare {
			t.Fatalf("frame %d: %d textures are live", key, live)
		}
	}
	if uploads[0] != 1 {
		t.Errorf("the sprite in every frame was uploaded %d times", uploads[0])
	}
}

package stamp

import (
	"image"
	"testing"
)

func TestTheCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	const bytes, spare = 400, 5
	live := 0
	uploads := map[int]int{}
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

func TestANewScreenEmptiesTheCacheBeforeItFillsIt(t *testing.T) {
	live := 0
	fewest := 0
	cache := NewCache(1<<20, func(*image.RGBA) int {
		fewest = min(fewest, live)
		live++
		return 1
	}, func(int) { live-- })
	screen := func(first int) []Stamp {
		stamps := []Stamp{{Sprite: Solid}}
		for key := range 2 * wholeScreen {
			stamps = append(stamps, Stamp{Sprite: Sprite{uint64(first + key), Solid.Render}})
		}
		return stamps
	}
	cache.Prepare(screen(1000))
	fewest = live
	cache.Prepare(screen(2000))
	if fewest != 0 || live != 2*wholeScreen+1 || cache.Get(Solid) != 1 {
		t.Errorf("%d textures outlived the change, and %d are live", fewest, live)
	}
}

func TestAForeseenSpriteIsRenderedOnce(t *testing.T) {
	renders := 0
	stamps := []Stamp{{Sprite: Sprite{7, func() *image.RGBA {
		renders++
		return Solid.Render()
	}}}}
	cache := NewCache(0, func(*image.RGBA) bool { return true }, func(bool) {})
	cache.Foresee(stamps)
	cache.Prepare(append(stamps, Stamp{Sprite: Solid}))
	if renders != 1 || !cache.Get(stamps[0].Sprite) || !cache.Get(Solid) {
		t.Errorf("it was rendered %d times", renders)
	}
}

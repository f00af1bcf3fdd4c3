package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget/internal/stamp"
)

const (
	// spareBytes bounds the sprites that are kept though the last frame did not use them.
	spareBytes = 3 << 20
	// largeSprite is the size in pixels from which a sprite gets a texture of
	// its own, which is freed with it. A shared atlas only ever grows.
	largeSprite = 160 * 160
)

// screen plays display lists on the graphics card.
type screen struct {
	target  *ebiten.Image
	shown   []stamp.Stamp
	sprites *stamp.Cache[*ebiten.Image]
}

func newScreen() screen {
	return screen{sprites: stamp.NewCache(spareBytes, upload, (*ebiten.Image).Deallocate)}
}

// show repaints what differs from the last list, and reports whether anything did. If
// nothing does, the window is presented again only when the system may have lost its pixels.
func (s *screen) show(target *ebiten.Image, stamps []stamp.Stamp, present bool) (changed bool) {
	damage := []image.Rectangle{target.Bounds()}
	if target == s.target {
		damage = stamp.Damage(s.shown, stamps)
	}
	changed = len(damage) > 0
	if !changed && present {
		damage = append(damage, image.Rect(0, 0, 1, 1))
	}
	s.target = target
	s.shown = stamps
	s.sprites.Prepare(stamps)
	for _, area := range damage {
		for _, whole := range stamps {
			if part, seen := whole.Within(area); seen {
				s.draw(part)
			}
		}
	}
	return changed
}

// forget makes the next frame repaint everything.
func (s *screen) forget() { s.target = nil }

func (s *screen) draw(part stamp.Stamp) {
	var corners [4]ebiten.Vertex
	for i := range corners {
		from, to := corner(part.From, i), corner(part.To, i)
		corners[i] = ebiten.Vertex{
			SrcX: float32(from.X), SrcY: float32(from.Y), DstX: float32(to.X), DstY: float32(to.Y),
			ColorR: float32(part.Tint.R) / 255, ColorG: float32(part.Tint.G) / 255,
			ColorB: float32(part.Tint.B) / 255, ColorA: float32(part.Tint.A) / 255,
		}
	}
	s.target.DrawTriangles32(corners[:], quad, s.sprites.Get(part.Sprite), &premultiplied)
}

var (
	quad          = []uint32{0, 1, 2, 1, 2, 3}
	premultiplied = ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
)

func corner(r image.Rectangle, index int) image.Point {
	return image.Pt(r.Min.X+r.Dx()*(index%2), r.Min.Y+r.Dy()*(index/2))
}

func upload(pixels *image.RGBA) *ebiten.Image {
	size := pixels.Rect.Size()
	texture := ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: size.X*size.Y >= largeSprite})
	texture.WritePixels(pixels.Pix)
	return texture
}

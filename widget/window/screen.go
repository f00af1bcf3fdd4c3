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

// screen draws frames on the graphics card. A frame is a list of stamps, each a bitmap and a place to copy it to.
type screen struct {
	target  *ebiten.Image               // what was drawn on last
	shown   []stamp.Stamp               // the frame that it holds
	sprites *stamp.Cache[*ebiten.Image] // the bitmaps that are on the card
}

func newScreen() screen {
	return screen{sprites: stamp.NewCache(spareBytes, upload, (*ebiten.Image).Deallocate)}
}

// show repaints what differs from the last frame, and reports whether anything did.
// With present set, the window is presented even if nothing did, as the system may have lost its pixels.
func (s *screen) show(target *ebiten.Image, stamps []stamp.Stamp, present bool) (changed bool) {
	damage := []image.Rectangle{target.Bounds()}
	if target == s.target {
		damage = stamp.Damage(s.shown, stamps)
	}
	changed = len(damage) > 0
	if !changed && present {
		onePixel := image.Rect(0, 0, 1, 1) // the engine presents a frame only if something was drawn in it
		damage = append(damage, onePixel)
	}
	s.target = target
	s.shown = stamps
	s.sprites.Prepare(stamps)
	for _, area := range damage {
		s.repaint(area)
	}
	return changed
}

// repaint draws the part of each stamp that lies in an area.
func (s *screen) repaint(area image.Rectangle) {
	for _, whole := range s.shown {
		part, seen := whole.Within(area)
		if seen {
			s.draw(part)
		}
	}
}

// forget makes the next frame repaint everything.
func (s *screen) forget() { s.target = nil }

// draw copies one stamp to the target.
func (s *screen) draw(part stamp.Stamp) {
	from := cornersOf(part.From)
	to := cornersOf(part.To)
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		vertices[i] = ebiten.Vertex{
			SrcX:   float32(from[i].X),
			SrcY:   float32(from[i].Y),
			DstX:   float32(to[i].X),
			DstY:   float32(to[i].Y),
			ColorR: float32(part.Tint.R) / 255,
			ColorG: float32(part.Tint.G) / 255,
			ColorB: float32(part.Tint.B) / 255,
			ColorA: float32(part.Tint.A) / 255,
		}
	}
	s.target.DrawTriangles32(vertices[:], twoTriangles, s.sprites.Get(part.Sprite), &premultiplied)
}

var (
	// twoTriangles make up a rectangle. The numbers are places in what cornersOf returns.
	twoTriangles  = []uint32{0, 1, 2, 1, 2, 3}
	premultiplied = ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
)

// cornersOf returns the top left, top right, bottom left and bottom right corners.
func cornersOf(r image.Rectangle) [4]image.Point {
	return [4]image.Point{r.Min, image.Pt(r.Max.X, r.Min.Y), image.Pt(r.Min.X, r.Max.Y), r.Max}
}

// upload puts a bitmap on the graphics card.
func upload(pixels *image.RGBA) *ebiten.Image {
	isLarge := pixels.Rect.Dx()*pixels.Rect.Dy() >= largeSprite
	texture := ebiten.NewImageWithOptions(pixels.Rect, &ebiten.NewImageOptions{Unmanaged: isLarge})
	texture.WritePixels(pixels.Pix)
	return texture
}

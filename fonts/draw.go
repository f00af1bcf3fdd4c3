package fonts

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Draw paints one line of text in white on dst, with the line's top left
// corner at the given pixel. The font's size is taken as pixels.
func (f Font) Draw(dst *image.RGBA, corner image.Point, text string) {
	var buffer sfnt.Buffer
	outlines := typefaces[f.Role]().outlines
	pixels := fixed.Int26_6(math.Round(f.Size * fixedOne))
	raster := vector.NewRasterizer(dst.Rect.Dx(), dst.Rect.Dy())
	corner = corner.Sub(dst.Rect.Min)
	x := float64(corner.X)
	y := float64(corner.Y) + math.Round(f.Size*baseline)
	for _, letter := range text {
		glyph := f.glyph(&buffer, letter)
		outline, err := outlines.LoadGlyph(&buffer, glyph, pixels, nil)
		if err == nil {
			trace(raster, outline, float32(x), float32(y))
		}
		x += f.Width(string(letter))
	}
	raster.Draw(dst, dst.Rect, image.White, image.Point{})
}

// glyph picks a letter's shape. A child may take the usual, slashed zero for an 8, so only codes
// keep it. The last glyph of each Go font is a plain zero of the same width, which no character maps to.
func (f Font) glyph(buffer *sfnt.Buffer, letter rune) sfnt.GlyphIndex {
	outlines := typefaces[f.Role]().outlines
	if letter == '0' && f.Role != Mono {
		return sfnt.GlyphIndex(outlines.NumGlyphs() - 1)
	}
	index, _ := outlines.GlyphIndex(buffer, f.shape(letter)) // on failure it is 0, the box for a missing letter
	return index
}

// trace adds a glyph's outline to a raster, with its origin at x, y.
func trace(raster *vector.Rasterizer, outline sfnt.Segments, x, y float32) {
	at := func(p fixed.Point26_6) (float32, float32) {
		return x + float32(p.X)/fixedOne, y + float32(p.Y)/fixedOne
	}
	for _, segment := range outline {
		ax, ay := at(segment.Args[0])
		bx, by := at(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(ax, ay)
		case sfnt.SegmentOpLineTo:
			raster.LineTo(ax, ay)
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(ax, ay, bx, by)
		case sfnt.SegmentOpCubeTo: // TrueType has none
		}
	}
}

package editor

import (
	"image"
	"slices"

	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	// zoomStep is how much a key or a button magnifies.
	zoomStep = 1.6
	// frameWidth is the rim round the squares.
	frameWidth = 4
	// smallestMark keeps the cursor and a fault visible among tiny squares.
	smallestMark = 16
	// markWidth is the line of the ring round the cursor or a fault.
	markWidth = 3
	badgeSide = 20
)

// Board shows a draft in its game's art, and paints it by the mouse and the keys.
type Board struct {
	widget.Widget
	// Fault, if set, is the square to mark as wrong.
	Fault *image.Point
	// OnLayout, if set, is called once the board knows its room, on which the limits of zooming depend.
	OnLayout func()

	draft   *Draft
	brush   int // which of the game's brushes is in hand
	view    viewport
	rails   [2]*rail
	cursor  image.Point // the square that the keys act on
	pointer paint.Point // where the mouse was last seen
	stroke  *stroke     // nil unless a stroke is under way

	// drawLevel draws the level in the game's art. It is made again only when the rows differ from drawnRows.
	drawLevel func(paint.Canvas)
	drawnRows []string
}

// NewBoard returns a board with the first brush in hand, and the cursor on the start.
func NewBoard(draft *Draft) *Board {
	b := &Board{
		Widget: widget.Widget{Focusable: true},
		draft:  draft,
		cursor: draft.start(),
		view:   viewport{size: draft.Size()},
	}
	across := &rail{view: &b.view, axis: paint.Pt(1, 0)}
	down := &rail{view: &b.view, axis: paint.Pt(0, 1)}
	b.rails = [2]*rail{across, down}
	b.Add(across, down)
	return b
}

func (b *Board) inHand() scene.Brush { return b.draft.drafting.Brushes[b.brush] }

// Layout follows the draft's size. The cursor and the view stay with their squares.
func (b *Board) Layout() {
	grown := b.draft.Size().Y - b.view.size.Y
	if b.draft.drafting.StartsBelow {
		b.cursor.Y += grown
		b.view.corner.Y += float64(grown)
	}
	b.view.room = b.Bounds().Inset(2 * frameWidth)
	b.view.size = b.draft.Size()
	b.view.scrollTo(b.view.corner)
	b.cursor = b.within(b.cursor)
	for _, rail := range b.rails {
		rail.fit()
	}
	if b.OnLayout != nil {
		b.OnLayout()
	}
}

// within returns the square of the grid that is nearest to this one.
func (b *Board) within(square image.Point) image.Point {
	size := b.draft.Size()
	return image.Pt(clamp(square.X, 0, size.X-1), clamp(square.Y, 0, size.Y-1))
}

// Area is where a square lies in the window, seen or not.
func (b *Board) Area(square image.Point) paint.Rect { return b.view.areaOf(square) }

// shows reports whether the middle of a square is in view.
func (b *Board) shows(square image.Point) bool {
	return b.view.area().Contains(b.Area(square).Center())
}

// GoTo moves the cursor to the square of the grid nearest to this one, and brings it into view.
func (b *Board) GoTo(square image.Point) {
	b.cursor = b.within(square)
	b.view.reveal(b.cursor, 1)
}

// CanZoomIn reports whether the squares can be made larger.
func (b *Board) CanZoomIn() bool { return b.view.side() < largestSide }

// CanZoomOut reports whether the squares are larger than it takes to show them all.
func (b *Board) CanZoomOut() bool { return b.view.zoomed() }

// ZoomIn makes the squares larger.
func (b *Board) ZoomIn() { b.zoom(zoomStep) }

// ZoomOut makes the squares smaller.
func (b *Board) ZoomOut() { b.zoom(1 / zoomStep) }

// ShowAll zooms out to the whole grid.
func (b *Board) ShowAll() { b.view.magnified = 0 }

// zoom keeps the cursor in view if it is there.
func (b *Board) zoom(factor float64) {
	if !b.shows(b.cursor) {
		b.view.zoom(factor, b.view.area().Center())
		return
	}
	b.view.zoom(factor, b.Area(b.cursor).Center())
	b.GoTo(b.cursor)
}

// Draw paints the level, and over it the brush under the pointer, the fault and the cursor.
func (b *Board) Draw(c paint.Canvas) {
	b.drawFrame(c)
	b.drawSquares(c)
	b.drawBrushPreview(c)
	if b.FocusShown() && b.shows(b.cursor) {
		drawRing(c, b.markArea(b.cursor), markWidth, markDark)
	}
	if b.Fault != nil && b.shows(*b.Fault) {
		b.drawFault(c, *b.Fault)
	}
}

func (b *Board) drawFrame(c paint.Canvas) {
	color := b.Theme().Line
	if b.FocusShown() {
		color = b.Theme().Accent
	}
	c.Box(b.view.area().Inset(-frameWidth), frameWidth, color)
}

func (b *Board) drawSquares(c paint.Canvas) {
	level := b.draft.Level()
	if !slices.Equal(b.drawnRows, level.Rows) {
		b.drawnRows = level.Rows
		b.drawLevel = b.draft.drafting.Light(level.Board())
	}
	firstSquare := b.Area(image.Point{})
	b.drawLevel(c.Clip(b.view.area()).Fit(firstSquare, 1, 1))
}

// drawBrushPreview shows faintly what a click would paint.
func (b *Board) drawBrushPreview(c paint.Canvas) {
	const opacity = 0.55
	area := b.view.area()
	if !b.Hovered() || b.Pressed() || !area.Contains(b.pointer) {
		return
	}
	square := b.Area(b.view.squareAt(b.pointer))
	c.Clip(area).Fade(opacity).Draw(b.inHand().Picture, square)
	drawRing(c.Clip(area), square, 1, markDark)
}

// drawFault rings a square, outside where the cursor would be, and pins a badge to the ring's corner.
func (b *Board) drawFault(c paint.Canvas, square image.Point) {
	const clearance = 4
	ring := b.markArea(square).Inset(-clearance)
	drawRing(c, ring, markWidth, faultColor)
	corner := ring.At(1, 0).Add(paint.Pt(-clearance, clearance))
	c.Draw(faultBadge, paint.Around(corner, badgeSide, badgeSide))
}

// markArea is where a ring round a square goes.
func (b *Board) markArea(square image.Point) paint.Rect {
	side := max(smallestMark, b.view.side())
	return paint.Around(b.Area(square).Center(), side, side)
}

// The marks lie on the game's art, which is the same in every theme.
const (
	markDark   paint.Color = 0x14231F
	faultColor paint.Color = 0xC62B20
)

// drawRing edges its line with white, so that it shows on any ground.
func drawRing(c paint.Canvas, area paint.Rect, width float64, color paint.Color) {
	c.Border(area.Inset(-1.5), 6.5, width+3, paint.White)
	c.Border(area, 5, width, color)
}

// faultBadge is an exclamation mark in a disc.
var faultBadge = func() *paint.Picture {
	p := paint.NewPicture(badgeSide, badgeSide)
	p.Fill(paint.Circle(10, 10, 10), paint.White)
	p.Fill(paint.Circle(10, 10, 8.5), faultColor)
	p.Stroke(paint.SVG("M10 5.5 V10.5 M10 14.3 v0.1"), paint.White, 2.4)
	return p
}()

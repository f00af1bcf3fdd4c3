package review

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	captionRoom = 32
	// roomyBoard is the least width whose caption is set in body type.
	roomyBoard = 160
)

// boards shows the played game and, once one is found, the best route beside it.
type boards struct {
	widget.Widget
	played, best *captioned
	bestScene    scene.Scene
	route        *game.Playthrough // or nil
}

// captioned is a square scene under a line of text.
type captioned struct {
	*widget.Box
	caption *widget.Label
}

func newCaptioned(text string, board scene.Scene) *captioned {
	caption := widget.NewHeading(text, widget.BodyText)
	caption.Align = paint.Center
	caption.MaxLines = 1
	return &captioned{Box: widget.NewColumn(caption, widget.Growing(board)), caption: caption}
}

func newBoards(c *ui.Context, g *scene.Game, played scene.Scene) *boards {
	b := &boards{bestScene: c.StillScene(g)}
	b.played = newCaptioned(c.Text("review.yours"), played)
	b.played.caption.Hidden = true
	b.best = newCaptioned(c.Text("review.bestRoute"), b.bestScene)
	b.best.Hidden = true
	b.Add(b.played, b.best)
	return b
}

func (b *boards) setBest(route *game.Playthrough, place int) {
	if route.Length() == 0 {
		return
	}
	b.route = route
	b.played.caption.Hidden = false
	b.best.Hidden = false
	b.follow(place, route.Length())
}

// follow shows the best route after as many moves as the player had made, or at its end at the player's last.
func (b *boards) follow(place, last int) {
	if b.route == nil {
		return
	}
	if place == last && place > 0 {
		place = b.route.Length()
	}
	b.route.Seek(place)
	position := ui.ViewOf(b.route)
	position.Animate = true
	if b.route.Place() < b.route.Length() {
		position.Hint = b.route.Step(b.route.Place() + 1).State.Last()
	}
	b.bestScene.Show(position)
}

func (b *boards) Layout() {
	area := b.Bounds()
	if b.best.Hidden {
		b.played.Place(area)
		return
	}
	width := (area.W - 2*widget.Gap) / 2
	typeSize := widget.BodyText
	if width < roomyBoard {
		typeSize = widget.SmallText
	}
	b.played.caption.Font.Size = typeSize
	b.best.caption.Font.Size = typeSize

	area = paint.Around(area.Center(), area.W, min(area.H, width+captionRoom))
	left, _ := area.CutLeft(width)
	right, _ := area.CutRight(width)
	b.played.Place(left)
	b.best.Place(right)
}

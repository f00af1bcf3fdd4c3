package app

import (
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// routeView shows the board of a review and, once there is one, the best route beside it.
type routeView struct {
	widget.Widget
	played, best *captioned
	bestScene    scene.Scene
	route        *game.Playthrough
}

// captioned is a square scene under a line of text.
type captioned struct {
	*widget.Box
	caption *widget.Label
}

func newCaptioned(text string, board scene.Scene) *captioned {
	caption := widget.NewHeading(text, widget.BodyText)
	caption.Align, caption.MaxLines = paint.Center, 1
	return &captioned{widget.NewColumn(caption, widget.Growing(board)), caption}
}

func newRouteView(a *App, g *scene.Game, played scene.Scene) *routeView {
	v := &routeView{bestScene: a.stillScene(g)}
	v.played, v.best = newCaptioned(a.text("review.yours"), played), newCaptioned(a.text("review.bestRoute"), v.bestScene)
	v.played.caption.Hidden, v.best.Hidden = true, true
	v.Add(v.played, v.best)
	return v
}

func (v *routeView) setBest(route *game.Playthrough, place int) {
	if route.Length() > 0 {
		v.route, v.played.caption.Hidden, v.best.Hidden = route, false, false
		v.follow(place, route.Length())
	}
}

// follow shows the best route after as many moves as the player had made, or at its end at the player's last.
func (v *routeView) follow(place, last int) {
	if v.route == nil {
		return
	}
	if v.route.Seek(place); place == last && place > 0 {
		v.route.Seek(v.route.Length())
	}
	view := viewOf(v.route)
	if view.Animate = true; v.route.Place() < v.route.Length() {
		view.Hint = v.route.Step(v.route.Place() + 1).State.Last()
	}
	v.bestScene.Show(view)
}

func (v *routeView) Layout() {
	area := v.Bounds()
	if v.best.Hidden {
		v.played.Place(area)
		return
	}
	const captionRoom, roomy = 32, 160
	width, size := (area.W-2*widget.Gap)/2, float64(widget.BodyText)
	if width < roomy {
		size = widget.SmallText
	}
	v.played.caption.Font.Size, v.best.caption.Font.Size = size, size
	area = paint.Around(area.Center(), area.W, min(area.H, width+captionRoom))
	left, _ := area.CutLeft(width)
	right, _ := area.CutRight(width)
	v.played.Place(left)
	v.best.Place(right)
}

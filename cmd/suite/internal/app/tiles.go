package app

import (
	"parlour/cmd/suite/internal/portrait"
	"parlour/widget"
	"parlour/widget/paint"
)

// tile is a button that is mostly a picture, with or without a name under it.
type tile struct {
	widget.Button
	picture        *paint.Picture
	name           *widget.Label
	size           paint.Point
	chosen, locked bool
}

func newTile(picture *paint.Picture, name string, onClick func()) *tile {
	t := &tile{Button: *widget.NewIconButton(nil, "", onClick), picture: picture, name: widget.NewLabel(name), size: paint.Pt(116, 128)}
	t.name.Font, t.name.Align = nameFont, paint.Center
	if t.name.Hidden = name == ""; t.name.Hidden {
		t.size = paint.Pt(68, 68)
	}
	t.Add(t.name)
	return t
}

func (t *tile) Measure(float64) paint.Point { return t.size }

func (t *tile) parts() (name, picture paint.Rect) {
	if name, picture = t.Bounds().Inset(widget.Gap / 2).CutBottom(2 * nameFont.Height()); t.name.Hidden {
		return name, t.Bounds().Inset(5)
	}
	return name, picture.Fit(1, 1).Inset(2).Shift(paint.Pt(0, 3))
}

func (t *tile) Layout() {
	name, _ := t.parts()
	t.name.Place(name)
}

func (t *tile) Draw(c paint.Canvas) {
	theme := t.Theme()
	if t.Button.Draw(c); t.chosen {
		theme.DrawChosen(c, t.Bounds(), widget.Radius)
	}
	_, area := t.parts()
	if t.picture == addIcon {
		c.Border(area.Inset(1), area.W/2, 2, theme.Muted)
		c.Tint(theme.Muted).Draw(addIcon, area.Scale(0.5))
		return
	}
	if c.Draw(t.picture, area); t.locked {
		badge := paint.Around(area.At(0.87, 0.85), 26, 26)
		c.Box(badge, badge.W/2, theme.Text)
		c.Tint(theme.Surface).Draw(lockIcon, badge.Inset(4))
	}
}

// tiles is a flow of tiles, among which the arrows move the focus.
type tiles struct {
	*widget.Flow
	all []*tile
}

func newTiles() *tiles {
	return &tiles{Flow: &widget.Flow{Widget: widget.Widget{OneStop: true}, Align: paint.Center}}
}

func (g *tiles) add(t *tile) {
	g.all = append(g.all, t)
	g.Add(t)
}

func (g *tiles) HandleKey(e widget.KeyEvent) bool { return followFocusKey(g.all, e) }

// portraitChoice is the portraits to choose among. It is one stop for Tab, and its arrows choose.
type portraitChoice struct {
	*tiles
	chosen int
}

func (a *App) newPortraitChoice(chosen int) *portraitChoice {
	choice := &portraitChoice{tiles: newTiles()}
	for i, p := range portrait.All {
		t := newTile(p.Picture, "", func() { choice.choose(i) })
		t.Tip = a.text(p.Name)
		choice.add(t)
	}
	choice.choose(chosen % len(portrait.All))
	return choice
}

func (p *portraitChoice) choose(index int) {
	p.chosen = index
	for i, t := range p.all {
		t.chosen, t.Focusable = i == index, i == index
	}
}

func (p *portraitChoice) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	if isArrow {
		p.choose(nearest(p.all, p.chosen, direction))
		p.Focus()
	}
	return isArrow
}

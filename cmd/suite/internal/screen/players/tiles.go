package players

import (
	"slices"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/widget"
	"parlour/widget/paint"
)

var (
	namedTileSize   = paint.Pt(116, 128)
	compactTileSize = paint.Pt(112, 88)
	bareTileSize    = paint.Pt(68, 68)
)

// tile is a button that is mostly a picture, with or without a name under it.
type tile struct {
	widget.Button
	picture *paint.Picture
	name    *widget.Label
	chosen  bool
	compact bool // it is one of very many
	locked  bool // the player has a password
}

func newTile(picture *paint.Picture, name string, onClick func()) *tile {
	t := &tile{Button: *widget.NewIconButton(nil, "", onClick), picture: picture, name: widget.NewLabel(name)}
	t.name.Font = ui.NameFont
	t.name.Align = paint.Center
	t.name.Hidden = name == ""
	t.Add(t.name)
	return t
}

func (t *tile) Measure(float64) paint.Point {
	if t.name.Hidden {
		return bareTileSize
	}
	if t.compact {
		return compactTileSize
	}
	return namedTileSize
}

func (t *tile) parts() (name, picture paint.Rect) {
	name, picture = t.Bounds().Inset(widget.Gap / 2).CutBottom(2 * ui.NameFont.Height())
	if t.name.Hidden {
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
	t.Button.Draw(c)
	if t.chosen {
		theme.DrawChosen(c, t.Bounds(), widget.Radius)
	}
	_, area := t.parts()
	if t.picture == icon.Add {
		c.Border(area.Inset(1), area.W/2, 2, theme.Muted)
		c.Tint(theme.Muted).Draw(icon.Add, area.Scale(0.5))
		return
	}
	c.Draw(t.picture, area)
	if t.locked {
		badge := paint.Around(area.At(0.87, 0.85), 26, 26)
		c.Box(badge, badge.W/2, theme.Text)
		c.Tint(theme.Surface).Draw(icon.Lock, badge.Inset(4))
	}
}

// tiles is a flow of tiles, among which the arrows move the focus.
type tiles struct {
	*widget.Flow
	all []*tile
}

func newTiles() *tiles {
	flow := widget.NewFlow(paint.Center)
	flow.OneStop = true
	return &tiles{Flow: flow}
}

func (g *tiles) add(t *tile) {
	g.all = append(g.all, t)
	g.Add(t)
}

func (g *tiles) HandleKey(e widget.KeyEvent) bool {
	shown := slices.DeleteFunc(slices.Clone(g.all), func(t *tile) bool { return t.Hidden })
	return ui.FollowFocusKey(shown, e)
}

// portraitChoice is the portraits to choose among. It is one stop for Tab, and its arrows choose.
type portraitChoice struct {
	*tiles
	chosen int
}

func newPortraitChoice(c *ui.Context, chosen int) *portraitChoice {
	choice := &portraitChoice{tiles: newTiles()}
	for i, p := range portrait.All {
		t := newTile(p.Picture, "", func() { choice.choose(i) })
		t.Tip = c.Text(p.Name)
		choice.add(t)
	}
	choice.choose(chosen % len(portrait.All))
	return choice
}

func (p *portraitChoice) choose(index int) {
	p.chosen = index
	for i, t := range p.all {
		t.chosen = i == index
		t.Focusable = i == index
	}
}

func (p *portraitChoice) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	if isArrow {
		p.choose(ui.Nearest(p.all, p.chosen, direction))
		p.Focus()
	}
	return isArrow
}

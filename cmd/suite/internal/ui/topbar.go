package ui

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/widget"
	"parlour/widget/paint"
)

// RoomyWindow is the least width at which a top bar has room for names.
const RoomyWindow = 780

// CommonButtons returns the buttons that end every top bar: the player, the settings and help.
func (c *Context) CommonButtons(help func()) []widget.Element {
	chip := &playerChip{Button: *c.IconButton(nil, "players.switch", c.Navigator.ShowPlayers), context: c}
	return []widget.Element{
		chip,
		c.IconButton(icon.Settings, "settings.title", c.Navigator.ShowSettings),
		c.IconButton(icon.Help, "help.button", help),
	}
}

// playerChip shows the current player's picture and, where the window has room, their name.
type playerChip struct {
	widget.Button
	context *Context
}

func (p *playerChip) name() string { return p.context.Words().PlayerName(p.context.Sitting.Player()) }

func (p *playerChip) Measure(float64) paint.Point {
	const longestName = 120
	size := paint.Pt(widget.ControlHeight, widget.ControlHeight)
	if p.context.Root.Bounds().W >= RoomyWindow {
		size.X += min(longestName, NameFont.Width(p.name())) + 1.5*widget.Gap
	}
	return size
}

func (p *playerChip) Draw(c paint.Canvas) {
	p.Button.Draw(c)
	picture, name := p.Bounds().CutLeft(widget.ControlHeight)
	c.Draw(portrait.Of(p.context.Sitting.Player()), picture.Fit(1, 1).Inset(3))
	if name.W > widget.Gap {
		c.Text(p.name(), NameFont, p.Theme().Text, name.InsetXY(widget.Gap/2, 0), paint.Left)
	}
}

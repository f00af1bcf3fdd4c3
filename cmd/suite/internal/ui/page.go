package ui

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
)

// Page is a screen with no board: a top bar, and one body under it.
type Page struct {
	BaseScreen
	// Heading stands in the top bar.
	Heading *widget.Label

	back, help func()
}

// NewPage returns a page. Back and help are what those two buttons, and their keys, do.
func (c *Context) NewPage(back, help func(), body widget.Element) *Page {
	p := &Page{Heading: widget.Growing(widget.NewHeading("", widget.HeadingText)), back: back, help: help}
	p.Heading.MaxLines = 2
	topBar := widget.NewRow(c.IconButton(icon.Back, "play.back", back), p.Heading)
	topBar.Add(c.CommonButtons(help)...)
	topBar.Gap = widget.Gap / 2
	p.Add(widget.NewMargin(1.5*widget.Gap, widget.NewColumn(topBar, widget.Growing(body))))
	return p
}

// HandleKey takes Alt+Left and F1.
func (p *Page) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Back():
		p.back()
	case e.Is(widget.KeyF1):
		p.help()
	default:
		return false
	}
	return true
}

package app

import (
	"parlour/widget"
	"parlour/widget/paint"
)

// tag is a small rounded plate that keeps a mark legible over a picture.
type tag struct {
	widget.Panel
	accented bool
}

func newTag(content widget.Element) *tag {
	t := &tag{Panel: widget.Panel{Padding: 4}}
	t.Add(content)
	return t
}

func (t *tag) Draw(c paint.Canvas) {
	theme, radius := t.Theme(), t.Bounds().H/2
	if t.accented {
		c.Box(t.Bounds().Inset(-1.5), radius+1.5, theme.Surface)
		c.Box(t.Bounds(), radius, theme.Accent)
		return
	}
	c.Box(t.Bounds(), radius, theme.Surface)
	c.Border(t.Bounds(), radius, 1, theme.Line)
}

package ui

import "parlour/widget"

// dropTaker is a dialog that has its own use for dropped files.
type dropTaker struct {
	dialog *widget.Dialog
	take   func(paths []string)
}

// TakeDrops gives a dialog the files that are dropped while it is in front, in place of their being opened.
func (c *Context) TakeDrops(dialog *widget.Dialog, take func(paths []string)) {
	c.dropTaker = dropTaker{dialog: dialog, take: take}
}

// OfferDrop gives files to such a dialog, and reports whether there is one.
func (c *Context) OfferDrop(paths []string) bool {
	layers := c.Root.Children()
	front, isDialog := layers[len(layers)-1].(*widget.Dialog)
	if !isDialog || front != c.dropTaker.dialog {
		return false
	}
	c.dropTaker.take(paths)
	return true
}

package ui

import "parlour/widget"

// Screen fills the window. Only the router calls these methods.
type Screen interface {
	widget.Element
	// Title is the window's title while the screen is shown.
	Title() string
	// Enter is called once the screen is in the window.
	Enter()
	// Leave is called before it goes. It stops all that the screen has started.
	Leave()
	// Refresh is called before each layout, for what can change without an event.
	Refresh()
	// LookAway is called when a dialog opens or the window loses the keyboard.
	LookAway()
	// Busy reports whether the screen is waiting for work in the background.
	Busy() bool
	// Rebuild shows the same thing in a new screen, as after a change of language.
	Rebuild()
	// Reload is called after Leave, once the player's folder has moved. It may open its work again from there.
	Reload()
}

// BaseScreen gives the optional methods of Screen defaults that do nothing.
type BaseScreen struct {
	widget.Widget
}

// Refresh does nothing.
func (*BaseScreen) Refresh() {}

// LookAway does nothing.
func (*BaseScreen) LookAway() {}

// Reload does nothing, and so leaves the player in the launcher.
func (*BaseScreen) Reload() {}

// WindowTitle puts the program's name after a screen's own title.
func (c *Context) WindowTitle(title string) string { return title + " – " + c.Text("app.name") }

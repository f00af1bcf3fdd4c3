// Package widget is a small toolkit for desktop programs. It knows nothing of games.
//
// # Widgets
//
// Everything on screen is an [Element], and every element embeds the base
// [Widget], which holds its bounds, children and flags and gives each method a
// default that does nothing. To make a widget of your own, embed Widget and
// override what you need, usually Measure, Draw and a Handle method.
//
// The controls are [Label], [Button], [Selector], [Spinner], [TextField],
// [TextArea], [Toggle] and [List]. The layouts are [Box], [Flow], [Panel] and [Scroll].
// A [Dialog] floats over the rest, or hangs under a button as a menu ([NewMenu]).
// Any widget's Tip shows as a tooltip.
//
// # The root
//
// A [Root] owns the tree, the focus, the mouse capture, the timers and the
// [Theme]. It lays the tree out afresh whenever it needs to, so a program just
// sets fields, such as a label's Text, and never asks for a redraw.
//
// Input reaches the root as plain values and time as calls to [Root.Advance].
// Package window does both for a real window; a test does them itself and
// needs no display. An event goes to the widget under the pointer, or the one
// with the focus, and then up through its parents until one takes it.
//
// Use widgets only from the goroutine that drives their root. [Root.Post] is
// the way in from any other.
//
// Sizes are in logical pixels, which the window scales to the display.
package widget

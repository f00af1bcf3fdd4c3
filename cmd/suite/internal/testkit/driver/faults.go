package driver

import (
	"fmt"
	"strings"
	"unicode"

	"parlour/widget"
	"parlour/widget/paint"
)

// tolerance is how far, in logical pixels, rounding may push a widget out of its parent.
const tolerance = 0.5

// Faults lists the texts that are cut off and the widgets that leave their parents.
func (d *Driver) Faults() []string {
	var faults []string
	for _, text := range d.Frame().Shortened() {
		faults = append(faults, fmt.Sprintf("%q is cut off", text))
	}
	for e := range All[widget.Element](d) {
		faults = append(faults, faultsIn(e)...)
	}
	return faults
}

// faultsIn lists what does not fit into one element: its text, or its children.
func faultsIn(parent widget.Element) []string {
	var faults []string
	room := parent.Base().Bounds().Inset(-tolerance)
	label, isLabel := parent.(*widget.Label)
	if isLabel && label.Text != "" && label.Font.Height() > room.H {
		faults = append(faults, fmt.Sprintf("%q has no room", label.Text))
	}
	if isLabel {
		faults = append(faults, brokenWords(label)...)
	}
	for _, child := range parent.Base().Children() {
		area := child.Base().Bounds()
		if !child.Base().Hidden && !fits(area, room, parent.Base().Clips) {
			fault := fmt.Sprintf("%T %q at %v leaves its %T at %v", child, textOf(child), area, parent, room)
			faults = append(faults, fault)
		}
	}
	return faults
}

// brokenWords lists the words that are wider than their label. A path or a code may break anywhere, but a word not.
func brokenWords(label *widget.Label) []string {
	var faults []string
	for _, word := range strings.FieldsFunc(label.Text, func(letter rune) bool { return !unicode.IsLetter(letter) }) {
		if label.Font.Width(word) > label.Bounds().W+tolerance {
			faults = append(faults, fmt.Sprintf("%q breaks across lines", word))
		}
	}
	return faults
}

// fits reports whether an area lies within a room. What scrolls may be taller than its room, but not wider.
func fits(area, room paint.Rect, scrolls bool) bool {
	across := area.X >= room.X && area.Right() <= room.Right()
	down := area.Y >= room.Y && area.Bottom() <= room.Bottom()
	return across && (down || scrolls)
}

package widget

import (
	"strings"
	"unicode"

	"parlour/widget/paint"
)

// The parts of a selector that shows one choice at a time.
const (
	previousPart = iota
	middlePart
	nextPart
)

// partMargin is the room between a selector's edge and the mark on one of its parts.
const partMargin = 3

// Selector picks one of a few choices. It shows them side by side if they fit,
// and otherwise one at a time between two arrows. The arrow keys step through
// them, and a typed letter goes to the next that starts with it.
type Selector struct {
	Widget
	// Choices are the texts to pick from.
	Choices []string
	// Selected is an index into Choices, or -1 for none.
	Selected int
	// Placeholder stands between the arrows while nothing is selected.
	Placeholder string
	// OnChange is called when the user picks a choice, even the one that is already selected.
	OnChange func(index int)
	// OnMistype, if set, is given a typed character that no choice starts with.
	OnMistype func(letter rune)

	pressedPart int // the index in parts of what lay under the last Press, or -1
}

// NewSelector returns a selector with one of its choices selected.
func NewSelector(choices []string, selected int, onChange func(index int)) *Selector {
	return &Selector{Widget: Widget{Focusable: true}, Choices: choices, Selected: selected, OnChange: onChange}
}

// Measure asks for room to show all choices side by side.
func (s *Selector) Measure(width float64) paint.Point {
	return paint.Pt(min(width, s.fullWidth()), ControlHeight)
}

// choiceWidth is the least width of a choice that stands beside the others.
func (s *Selector) choiceWidth(i int) float64 {
	return max(ControlHeight, controlFont.Width(s.Choices[i])+2*Gap)
}

// fullWidth is the width of all choices side by side.
func (s *Selector) fullWidth() float64 {
	width := 0.0
	for i := range s.Choices {
		width += s.choiceWidth(i)
	}
	return width
}

// sideBySide reports whether there is room to show all choices at once.
func (s *Selector) sideBySide() bool { return s.fullWidth() <= s.bounds.W+slack }

// parts returns what can be clicked: each choice, or the two arrows and the choice between them.
func (s *Selector) parts() []paint.Rect {
	if !s.sideBySide() {
		previous, rest := s.bounds.CutLeft(ControlHeight)
		next, middle := rest.CutRight(ControlHeight)
		return []paint.Rect{previous, middle, next}
	}
	parts := make([]paint.Rect, len(s.Choices))
	rest := s.bounds
	spare := (s.bounds.W - s.fullWidth()) / float64(len(s.Choices))
	for i := range parts {
		parts[i], rest = rest.CutLeft(s.choiceWidth(i) + spare)
	}
	return parts
}

// partAt returns the index in parts of the one at a point, or -1.
func (s *Selector) partAt(at paint.Point) int {
	for i, part := range s.parts() {
		if part.Contains(at) {
			return i
		}
	}
	return -1
}

// Draw paints the choices, or the arrows and the selected one.
func (s *Selector) Draw(c paint.Canvas) {
	theme := s.Theme()
	theme.drawWell(c, s.bounds, false, false)
	if s.FocusShown() {
		theme.DrawFocus(c, s.bounds, Radius)
	}
	parts := s.parts()
	for _, part := range parts {
		hovered := s.Hovered() && part.Contains(s.Root().pointer)
		c.Box(part.Inset(partMargin), innerRadius, theme.touched(theme.bare(), hovered, s.Pressed()))
	}
	if s.sideBySide() {
		s.drawSideBySide(c, parts)
	} else {
		s.drawBetweenArrows(c, parts)
	}
}

func (s *Selector) drawSideBySide(c paint.Canvas, parts []paint.Rect) {
	theme := s.Theme()
	for i, part := range parts {
		ink := theme.Muted
		if i == s.Selected {
			ink = theme.Text
			theme.DrawChosen(c, part.Inset(partMargin), innerRadius)
		}
		c.Text(s.Choices[i], controlFont, ink, part, paint.Center)
	}
}

func (s *Selector) drawBetweenArrows(c paint.Canvas, parts []paint.Rect) {
	ink := s.Theme().Text
	shown := s.Placeholder
	if s.isChoice(s.Selected) {
		shown = s.Choices[s.Selected]
	}
	drawIcon(c, previousIcon, parts[previousPart].Center(), ink)
	c.Text(shown, controlFont, ink, parts[middlePart], paint.Center)
	drawIcon(c, nextIcon, parts[nextPart].Center(), ink)
}

// HandlePointer selects the choice, or follows the arrow, that is clicked.
func (s *Selector) HandlePointer(e PointerEvent) bool {
	part := s.partAt(e.At)
	switch {
	case e.Action == Press:
		s.Focus()
		s.pressedPart = part
	case e.Action == Release && part >= 0 && part == s.pressedPart:
		s.click(part)
	}
	return e.Action != Wheel
}

// click acts on one of the parts. A click between the arrows steps forward.
func (s *Selector) click(part int) {
	switch {
	case s.sideBySide():
		s.choose(part)
	case part == previousPart:
		s.step(backward)
	default:
		s.step(forward)
	}
}

// HandleKey takes the arrows, Space, Home and End.
func (s *Selector) HandleKey(e KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		s.step(int(direction.X + direction.Y)) // Right and Down go forward
	case e.Is(KeySpace):
		s.step(forward)
	case e.Is(KeyHome):
		s.choose(0)
	case e.Is(KeyEnd):
		s.choose(len(s.Choices) - 1)
	default:
		return e.Prints() && s.OnMistype != nil
	}
	return true
}

// HandleText goes to the next choice that starts with the letter.
func (s *Selector) HandleText(letter rune) bool {
	if unicode.IsSpace(letter) {
		return true
	}
	initial := string(unicode.ToLower(letter))
	index := s.Selected
	for range s.Choices {
		index = stepRound(index, forward, len(s.Choices))
		choice := strings.ToLower(s.Choices[index])
		if strings.HasPrefix(choice, initial) {
			s.choose(index)
			return true
		}
	}
	report(s.OnMistype, letter)
	return s.OnMistype != nil
}

// step moves on by one choice, wrapping round.
func (s *Selector) step(by int) {
	count := len(s.Choices)
	if count > 0 {
		s.choose(stepRound(s.Selected, by, count))
	}
}

// choose selects a choice for the user, and calls OnChange.
func (s *Selector) choose(index int) {
	if s.isChoice(index) {
		s.Selected = index
		report(s.OnChange, index)
	}
}

func (s *Selector) isChoice(index int) bool { return index >= 0 && index < len(s.Choices) }

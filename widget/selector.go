package widget

import (
	"strings"
	"unicode"

	"parlour/widget/paint"
)

// Selector picks one of a few choices. It shows them side by side if they fit,
// and otherwise one at a time between two arrows. The arrow keys step through
// them, and a typed letter goes to the next that starts with it.
type Selector struct {
	Widget
	Choices []string
	// Selected is an index into Choices, or -1 for none.
	Selected int
	// Placeholder stands between the arrows while nothing is selected.
	Placeholder string
	OnChange    func(index int)
	// OnMistype, if set, is given a typed character that no choice starts with.
	OnMistype func(letter rune)

	pressedPart int
}

// NewSelector returns a selector with one of its choices selected.
func NewSelector(choices []string, selected int, onChange func(index int)) *Selector {
	return &Selector{Widget: Widget{Focusable: true}, Choices: choices, Selected: selected, OnChange: onChange}
}

// Measure asks for room to show all choices side by side.
func (s *Selector) Measure(width float64) paint.Point {
	return paint.Pt(min(width, s.fullWidth()), ControlHeight)
}

func (s *Selector) choiceWidth(i int) float64 {
	return max(ControlHeight, controlFont.Width(s.Choices[i])+2*Gap)
}

func (s *Selector) fullWidth() float64 {
	width := 0.0
	for i := range s.Choices {
		width += s.choiceWidth(i)
	}
	return width
}

func (s *Selector) sideBySide() bool { return s.fullWidth() <= s.bounds.W+0.01 }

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
	parts := s.parts()
	theme.drawWell(c, s.bounds, false, false)
	if s.FocusShown() {
		theme.DrawFocus(c, s.bounds, Radius)
	}
	for i, part := range parts {
		hovered := s.Hovered() && part.Contains(s.Root().pointer)
		c.Box(part.Inset(3), Radius-2, theme.touched(theme.Text.Fade(0), hovered, s.Pressed()))
		switch {
		case !s.sideBySide():
		case i == s.Selected:
			theme.DrawChosen(c, part.Inset(3), Radius-2)
			c.Text(s.Choices[i], controlFont, theme.Text, part, paint.Center)
		default:
			c.Text(s.Choices[i], controlFont, theme.Muted, part, paint.Center)
		}
	}
	if !s.sideBySide() {
		shown := s.Placeholder
		if s.Selected >= 0 && s.Selected < len(s.Choices) {
			shown = s.Choices[s.Selected]
		}
		drawIcon(c, previousIcon, parts[0].Center(), theme.Text)
		c.Text(shown, controlFont, theme.Text, parts[1], paint.Center)
		drawIcon(c, nextIcon, parts[2].Center(), theme.Text)
	}
}

// HandlePointer selects the choice, or follows the arrow, that is clicked.
func (s *Selector) HandlePointer(e PointerEvent) bool {
	part := s.partAt(e.At)
	switch {
	case e.Action == Press:
		s.Focus()
		s.pressedPart = part
	case e.Action != Release || part < 0 || part != s.pressedPart:
	case s.sideBySide():
		s.choose(part)
	case part == 0:
		s.step(-1)
	default:
		s.step(1)
	}
	return e.Action != Wheel
}

// HandleKey takes the arrows, Space, Home and End.
func (s *Selector) HandleKey(e KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		s.step(int(direction.X + direction.Y))
	case e.Is(KeySpace):
		s.step(1)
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
	for i := range s.Choices {
		index := (s.Selected + 1 + i) % len(s.Choices)
		if strings.HasPrefix(strings.ToLower(s.Choices[index]), string(unicode.ToLower(letter))) {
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
		s.choose((max(s.Selected+by, -1) + count) % count)
	}
}

func (s *Selector) choose(index int) {
	if index >= 0 && index < len(s.Choices) {
		s.Selected = index
		report(s.OnChange, index)
	}
}

package widget

import (
	"strconv"
	"unicode"

	"parlour/widget/paint"
)

const longestEntry = 6

// Spinner sets a whole number within a range. With the focus it takes the
// arrow keys, the wheel and typed digits; its two buttons repeat while held.
type Spinner struct {
	Widget
	// The values are Min, Min+Step and so on, up to Max. A Step of zero is 1.
	Min, Max, Step int
	OnChange       func(value int)
	// OnInvalid, if set, is given typed text that is none of the values, on
	// Enter or on leaving; the text stays until it is corrected. Without it
	// the spinner goes back to its value.
	OnInvalid func(text string)

	value    int
	entry    []rune // typed text that stands in for the value
	typing   bool   // the next character adds to the entry, and does not replace it
	notches  float64
	down, up *Button
}

// NewSpinner returns a spinner over the numbers from low to high.
func NewSpinner(low, high, value int, onChange func(value int)) *Spinner {
	s := &Spinner{Widget: Widget{Focusable: true}, Min: low, Max: high, value: value, OnChange: onChange}
	stepper := func(icon *paint.Picture, by int) *Button {
		return &Button{Icon: icon, Style: Quiet, Repeats: true, OnClick: func() {
			s.Focus()
			s.turn(by)
		}}
	}
	s.down = stepper(minusIcon, -1)
	s.up = stepper(plusIcon, 1)
	s.Add(s.down, s.up)
	return s
}

// Value is the last valid number.
func (s *Spinner) Value() int { return s.value }

// SetValue shows the highest allowed number that is not above value, or else Min, without calling OnChange.
func (s *Spinner) SetValue(value int) {
	step := max(1, s.Step)
	s.value = s.Min + (max(s.Min, min(value, s.Max))-s.Min)/step*step
	s.entry = nil
	s.typing = false
}

// Text is what the spinner shows: its value, or what was typed in its place.
func (s *Spinner) Text() string {
	if s.entry != nil {
		return string(s.entry)
	}
	return strconv.Itoa(s.value)
}

// SetText shows text as if it had been typed, valid or not, and calls no handler.
func (s *Spinner) SetText(text string) {
	s.entry = append([]rune{}, []rune(text)...)
	s.typing = false
	if value, ok := s.entered(); ok {
		s.SetValue(value)
	}
}

// entered reads the text as a number, and reports whether that is one of the values.
func (s *Spinner) entered() (int, bool) {
	value, err := strconv.Atoi(s.Text())
	return value, err == nil && value >= s.Min && value <= s.Max && (value-s.Min)%max(1, s.Step) == 0
}

// Measure returns room for three digits between the buttons.
func (s *Spinner) Measure(float64) paint.Point { return paint.Pt(3*ControlHeight, ControlHeight) }

// Layout puts the buttons at the two ends, and disables one at the end of the range.
func (s *Spinner) Layout() {
	left, _ := s.bounds.CutLeft(ControlHeight)
	right, _ := s.bounds.CutRight(ControlHeight)
	s.down.Place(left.Inset(2))
	s.up.Place(right.Inset(2))
	s.down.Disabled = s.value <= s.Min
	s.up.Disabled = s.value+max(1, s.Step) > s.Max
}

// Draw paints the number.
func (s *Spinner) Draw(c paint.Canvas) {
	_, valid := s.entered()
	s.Theme().drawWell(c, s.bounds, s.Focused(), !valid && !s.typing)
	c.Caption(s.Text(), controlFont, s.Theme().Text, s.bounds.InsetXY(ControlHeight-2, 0))
}

// HandlePointer takes the focus on a press, and the wheel once it has it.
func (s *Spinner) HandlePointer(e PointerEvent) bool {
	if e.Action == Press {
		s.Focus()
	}
	if e.Action == Wheel && s.Focused() {
		s.notches += e.Notches // a touchpad sends fractions
		whole := int(s.notches)
		s.notches -= float64(whole)
		s.turn(whole)
	}
	return s.Focused()
}

// HandleKey takes the arrows, Home, End and Backspace. Enter ends the typing, and passes on if the number is valid.
func (s *Spinner) HandleKey(e KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		s.turn(int(direction.X - direction.Y))
	case e.Is(KeyHome):
		s.turn(s.Min - s.Max)
	case e.Is(KeyEnd):
		s.turn(s.Max - s.Min)
	case e.Is(KeyBackspace):
		text := []rune(s.Text())
		s.edit(text[:max(0, len(text)-1)])
	case e.Is(KeyEnter):
		return !s.commit()
	default:
		return e.Prints()
	}
	return true
}

// HandleText adds to what is being typed. The first character replaces the number.
func (s *Spinner) HandleText(letter rune) bool {
	switch {
	case unicode.IsSpace(letter):
	case !s.typing:
		s.edit([]rune{letter})
	case len(s.entry) < longestEntry:
		s.edit(append(s.entry, letter))
	}
	return true
}

// HandleFocus ends the typing when the focus leaves.
func (s *Spinner) HandleFocus(focused bool) {
	if !focused {
		s.commit()
	}
}

func (s *Spinner) edit(entry []rune) {
	s.entry = entry
	s.typing = true
	if value, ok := s.entered(); ok {
		s.value = value
		report(s.OnChange, value)
	}
}

func (s *Spinner) commit() bool {
	_, valid := s.entered()
	s.typing = false
	if valid || s.OnInvalid == nil {
		s.entry = nil
	} else {
		s.OnInvalid(s.Text())
	}
	return valid
}

func (s *Spinner) turn(steps int) {
	before := s.Text()
	s.SetValue(s.value + steps*max(1, s.Step))
	if s.Text() != before {
		report(s.OnChange, s.value)
	}
}

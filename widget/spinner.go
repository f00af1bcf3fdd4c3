package widget

import (
	"strconv"
	"unicode"

	"parlour/widget/paint"
)

// The measures of a spinner.
const (
	longestEntry  = 6 // in typed characters
	stepperMargin = 2 // round each of the two buttons
)

// Spinner sets a whole number within a range. With the focus it takes the
// arrow keys, the wheel and typed digits; its two buttons repeat while held.
type Spinner struct {
	Widget
	// The values are Min, Min+Step and so on, up to Max. A Step of zero is 1.
	Min, Max, Step int
	// OnChange is called when the user sets a value, and for each typed digit that makes the text one of the values.
	// Whatever it does to the spinner, the text that is being typed stays.
	OnChange func(value int)
	// OnInvalid, if set, is given typed text that is none of the values, on
	// Enter or on leaving; the text stays until it is corrected. Without it
	// the spinner goes back to its value.
	OnInvalid func(text string)

	value   int     // the last valid number
	entry   []rune  // typed text that stands in for the value, or nil
	typing  bool    // the next character adds to the entry, and does not replace it
	notches float64 // the fraction of a notch that the wheel has turned and no step has used
	down    *Button // steps toward Min
	up      *Button // steps toward Max
}

// NewSpinner returns a spinner over the numbers from low to high.
func NewSpinner(low, high, value int, onChange func(value int)) *Spinner {
	s := &Spinner{Widget: Widget{Focusable: true}, Min: low, Max: high, value: value, OnChange: onChange}
	s.down = s.newStepper(minusIcon, -1)
	s.up = s.newStepper(plusIcon, 1)
	s.Add(s.down, s.up)
	return s
}

// newStepper returns a button that turns the spinner by some steps.
func (s *Spinner) newStepper(icon *paint.Picture, steps int) *Button {
	button := &Button{Icon: icon, Style: Quiet, Repeats: true}
	button.OnClick = func() {
		s.Focus()
		s.turn(steps)
	}
	return button
}

// step is the distance from one value to the next.
func (s *Spinner) step() int { return max(1, s.Step) }

// Value is the last valid number.
func (s *Spinner) Value() int { return s.value }

// SetValue shows the highest allowed number that is not above value, or else Min, without calling OnChange.
// If that is the number that the user has typed so far, the typing goes on.
func (s *Spinner) SetValue(value int) {
	stepsAboveMin := (clamp(value, s.Min, s.Max) - s.Min) / s.step()
	s.value = s.Min + stepsAboveMin*s.step()
	stillTyping := s.typing && s.Text() == strconv.Itoa(s.value)
	if !stillTyping {
		s.dropEntry()
	}
}

// dropEntry forgets what was typed, so that the value shows.
func (s *Spinner) dropEntry() {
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
	s.entry = append([]rune{}, []rune(text)...) // not nil, even for an empty text
	s.typing = false
	value, valid := s.entered()
	if valid {
		s.SetValue(value)
	}
}

// entered reads the text as a number, and reports whether that is one of the values.
func (s *Spinner) entered() (int, bool) {
	value, err := strconv.Atoi(s.Text())
	if err != nil {
		return 0, false
	}
	inRange := value >= s.Min && value <= s.Max
	onStep := (value-s.Min)%s.step() == 0
	return value, inRange && onStep
}

// Measure returns room for three digits between the buttons.
func (s *Spinner) Measure(float64) paint.Point { return paint.Pt(3*ControlHeight, ControlHeight) }

// Layout puts the buttons at the two ends, and disables one at the end of the range.
func (s *Spinner) Layout() {
	left, _ := s.bounds.CutLeft(ControlHeight)
	right, _ := s.bounds.CutRight(ControlHeight)
	s.down.Place(left.Inset(stepperMargin))
	s.up.Place(right.Inset(stepperMargin))
	s.down.Disabled = s.value <= s.Min
	s.up.Disabled = s.value+s.step() > s.Max
}

// Draw paints the number.
func (s *Spinner) Draw(c paint.Canvas) {
	theme := s.Theme()
	_, valid := s.entered()
	wrong := !valid && !s.typing // half of a number is not yet wrong
	theme.drawWell(c, s.bounds, s.Focused(), wrong)
	betweenButtons := s.bounds.InsetXY(ControlHeight-stepperMargin, 0)
	c.Caption(s.Text(), controlFont, theme.Text, betweenButtons)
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
		s.turn(int(direction.X - direction.Y)) // Right and Up raise the number
	case e.Is(KeyHome):
		s.turn(s.Min - s.Max)
	case e.Is(KeyEnd):
		s.turn(s.Max - s.Min)
	case e.Is(KeyBackspace):
		text := []rune(s.Text())
		kept := max(0, len(text)-1)
		s.edit(text[:kept])
	case e.Is(KeyEnter):
		valid := s.commit()
		return !valid
	default:
		return e.Prints()
	}
	return true
}

// HandleText adds to what is being typed. The first character replaces the number.
func (s *Spinner) HandleText(letter rune) bool {
	if unicode.IsSpace(letter) {
		return true
	}
	switch {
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

// edit shows what has been typed, and takes it as the value if it is valid.
func (s *Spinner) edit(entry []rune) {
	s.entry = entry
	s.typing = true
	value, valid := s.entered()
	if !valid {
		return
	}
	s.value = value
	report(s.OnChange, value)
	if s.Focused() { // OnChange may have called SetValue or SetText, but more digits may be coming
		s.entry = entry
		s.typing = true
	}
}

// commit ends the typing, and reports whether the text is one of the values.
func (s *Spinner) commit() bool {
	value, valid := s.entered()
	if !valid && s.OnInvalid != nil {
		s.typing = false
		s.OnInvalid(s.Text())
		return false
	}
	s.dropEntry()
	if valid && value != s.value { // the range or the value was changed during the typing
		s.value = value
		report(s.OnChange, value)
	}
	return valid
}

// turn moves the value up by some steps, or down if they are negative.
func (s *Spinner) turn(steps int) {
	before := s.Text()
	s.dropEntry()
	s.SetValue(s.value + steps*s.step())
	if s.Text() != before {
		report(s.OnChange, s.value)
	}
}

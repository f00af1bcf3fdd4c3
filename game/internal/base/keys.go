package base

import (
	"parlour/widget"
)

// Digit reads a fresh press of one of the keys 1 to 9, as a number from 0.
func Digit(e widget.KeyEvent) (int, bool) {
	isDigit := e.Key >= '1' && e.Key <= '9' && e.Prints()
	return int(e.Key - '1'), isDigit && !e.Repeat
}

// HandleKey moves the cursor with the arrows, and taps with Enter, Space and the digits.
func (s *Stage) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	number, isDigit := Digit(e)
	switch {
	case !s.Focused() || len(s.areas) == 0:
		return false
	case isArrow && s.Navigate != nil:
		s.cursor = s.Navigate(s.cursor, direction)
	case isArrow:
		s.cursor = Spot(widget.Nearest(s.areas, int(s.cursor), direction))
	case e.Activates():
		s.Tap(s.cursor)
	case isDigit && number < len(s.Numbered):
		s.Tap(s.Numbered[number])
	default:
		return false
	}
	return true
}

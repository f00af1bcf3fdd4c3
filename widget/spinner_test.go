package widget

import (
	"strconv"
	"testing"
	"time"
)

func TestSpinnerTakesArrowsWheelHeldButtonsAndDigits(t *testing.T) {
	spinner := NewSpinner(3, 99, 9, nil)
	spinner.Step = 2
	b := newBench(spinner)
	wheel := PointerEvent{Action: Wheel, At: spinner.bounds.Center(), Notches: 1}
	b.Pointer(wheel)
	equal(t, "the wheel without the focus", spinner.Value(), 9)
	spinner.Focus()
	b.Pointer(wheel)
	b.press(0, KeyUp, KeyRight, KeyDown)
	equal(t, "wheel and arrows", spinner.Value(), 13)
	b.write("41")
	equal(t, "typed", spinner.Value(), 41)
	b.point(Press, spinner.down.bounds.Center())
	b.wait(5 * time.Second)
	equal(t, "a held button", spinner.Value(), 3)
	b.point(Release, spinner.down.bounds.Center())
	b.press(0, KeyEnd)
	equal(t, "End", spinner.Value(), 99)
}

func TestSpinnerNeverTakesAWrongNumber(t *testing.T) {
	spinner := NewSpinner(3, 9, 5, nil)
	complaint := ""
	b := newBench(spinner, NewButton("next", nil))
	spinner.Focus()
	b.write("x")
	b.press(0, KeyTab)
	equal(t, "with no handler", spinner.Text(), "5")
	spinner.OnInvalid = func(text string) { complaint = text }
	spinner.Focus()
	b.write("12")
	b.press(0, KeyEnter)
	equal(t, "complaint", complaint, "12")
	equal(t, "value", spinner.Value(), 5)
	b.write("7")
	equal(t, "typed again", spinner.Text(), "7")
}

func TestSpinnerKeepsWhatIsTypedWhateverItsOwnerDoes(t *testing.T) {
	owners := map[string]func(s *Spinner, value int){
		"sets the same value": (*Spinner).SetValue,
		"sets another value":  func(s *Spinner, _ int) { s.SetValue(1) },
		"sets the text":       func(s *Spinner, value int) { s.SetText(strconv.Itoa(value)) },
		"changes Max":         func(s *Spinner, _ int) { s.Max = 4 },
		"sets the value later": func(s *Spinner, value int) {
			s.After(0, func() { s.SetValue(value) })
		},
	}
	for name, owner := range owners {
		for _, ending := range []Key{KeyEnter, KeyTab} {
			complaint := ""
			spinner := NewSpinner(1, 5, 4, nil)
			spinner.OnChange = func(value int) { owner(spinner, value) }
			spinner.OnInvalid = func(text string) { complaint = text }
			b := newBench(spinner, NewButton("next", nil))
			spinner.Focus()
			b.write("2")
			b.wait(time.Second)
			b.write("3")
			b.press(0, ending)
			equal(t, "the text when the owner "+name, spinner.Text(), "23")
			equal(t, "the complaint when the owner "+name, complaint, "23")
		}
	}
}

func TestSpinnerTakesANumberThatBecameValidDuringTheTyping(t *testing.T) {
	reported := 0
	spinner := NewSpinner(1, 5, 4, func(value int) { reported = value })
	b := newBench(spinner)
	spinner.Focus()
	b.write("23")
	spinner.Max = 30
	b.press(0, KeyEnter)
	equal(t, "the text", spinner.Text(), "23")
	equal(t, "reported", reported, 23)
}

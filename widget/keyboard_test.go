package widget

import (
	"testing"
	"time"
)

func TestKeysRepeatUntilReleased(t *testing.T) {
	spinner := NewSpinner(0, 99, 0, nil)
	b := newBench(spinner)
	spinner.Focus()
	b.KeyDown(KeyEvent{Key: KeyUp})
	b.wait(repeatDelay - 10*time.Millisecond)
	equal(t, "before the delay", spinner.Value(), 1)
	b.wait(10*time.Millisecond + 2*repeatInterval)
	b.KeyUp(KeyUp)
	b.wait(time.Second)
	equal(t, "after three repeats", spinner.Value(), 4)
}

func TestEscapeReachesTheProgramFromATextField(t *testing.T) {
	var keys []Key
	b := newBench()
	b.OnKey = func(e KeyEvent) bool {
		keys = append(keys, e.Key)
		return true
	}
	b.Open(NewDialog("Title", "Close", NewTextField("")))
	b.press(0, 'p', KeySpace, KeyEscape)
	if len(keys) != 1 || keys[0] != KeyEscape {
		t.Errorf("the program got %v", keys)
	}
}

func TestTheSpaceThatPressesAButtonIsNotTypedIntoTheFieldThatItFocuses(t *testing.T) {
	field := NewTextField("")
	button := NewButton("Edit", field.Focus)
	b := newBench(button, field)
	button.Focus()
	for _, want := range []string{"", " "} {
		b.press(0, KeySpace)
		b.write(" ")
		equal(t, "the text", field.Text(), want)
	}
}

package widget

import (
	"bytes"
	"testing"
	"time"

	"parlour/widget/paint"
)

func TestTabOrderSkipsHiddenAndDisabled(t *testing.T) {
	first := NewButton("a", nil)
	hidden := NewButton("b", nil)
	disabled := NewButton("c", nil)
	last := NewTextField("")
	hidden.Hidden = true
	disabled.Disabled = true
	b := newBench(first, NewLabel("text"), hidden, disabled, last)
	for _, want := range []Element{first, last, first} {
		b.press(0, KeyTab)
		equal(t, "after Tab", b.FocusedElement(), want)
	}
	b.press(Shift, KeyTab)
	equal(t, "after Shift+Tab", b.FocusedElement(), Element(last))
}

func TestEachStateOfAButtonLooksDifferent(t *testing.T) {
	button := NewButton("Go", nil)
	b := newBench(button)
	var seen [][]byte
	look := func(state string) {
		pixels := b.frame().Image().Pix
		for _, other := range seen {
			if bytes.Equal(pixels, other) {
				t.Errorf("%s looks like an earlier state", state)
			}
		}
		seen = append(seen, pixels)
	}
	look("plain")
	b.press(0, KeyTab)
	look("focused")
	b.point(Move, button.bounds.Center())
	look("hovered")
	b.point(Press, button.bounds.Center())
	look("pressed")
	button.Disabled = true
	look("disabled")
}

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

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	clicks := 0
	first := NewButton("first", nil)
	b := newBench(first)
	first.OnClick = func() { b.SetContent(NewColumn(NewButton("second", func() { clicks++ }))) }
	at := first.bounds.Center()
	b.click(at)
	b.point(Press, at)
	b.point(Release, at)
	equal(t, "clicks on the new screen", clicks, 0)
	b.click(at)
	equal(t, "after a click of its own", clicks, 1)
}

func TestADialogTakesAllInputAndGivesTheFocusBack(t *testing.T) {
	clicks := 0
	behind := NewButton("behind", func() { clicks++ })
	field := NewTextField("")
	b := newBench(behind)
	behind.Focus()
	b.Open(NewDialog("Title", "Close", field))
	b.click(paint.Pt(2, 2))
	b.press(0, KeyTab, KeyTab)
	equal(t, "focus after a round of Tab", b.FocusedElement(), Element(field))
	b.press(Alt, KeyLeft)
	equal(t, "focus after closing", b.FocusedElement(), Element(behind))
	equal(t, "clicks behind", clicks, 0)
}

func TestEscapeReachesTheProgramFromATextField(t *testing.T) {
	var keys []Key
	b := newBench()
	b.OnKey = func(e KeyEvent) bool { keys = append(keys, e.Key); return true }
	b.Open(NewDialog("Title", "Close", NewTextField("")))
	b.press(0, 'p', KeySpace, KeyEscape)
	if len(keys) != 1 || keys[0] != KeyEscape {
		t.Errorf("the program got %v", keys)
	}
}

func TestTheRootSleepsAtRest(t *testing.T) {
	field := NewTextField("")
	b := newBench(field)
	field.Focus()
	b.frame()
	_, waiting := b.NextWake()
	equal(t, "waiting with a caret shown", waiting, false)

	fired := false
	field.After(time.Second, func() { fired = true })
	due, _ := b.NextWake()
	equal(t, "due", due, b.now.Add(time.Second))
	field.Remove()
	b.wait(2 * time.Second)
	equal(t, "a removed widget's timer fired", fired, false)
}

func TestProgressAsksForFramesUnlessMotionIsReduced(t *testing.T) {
	b := newBench()
	start := b.now
	b.wait(50 * time.Millisecond)
	equal(t, "progress", b.Progress(start, 200*time.Millisecond), 0.25)
	due, _ := b.NextWake()
	equal(t, "next frame", due, b.now.Truncate(frameInterval).Add(frameInterval))
	b.ReduceMotion = true
	equal(t, "reduced", b.Progress(start, 200*time.Millisecond), 1)
}

func TestPostIsSafeFromAnotherGoroutine(t *testing.T) {
	b := newBench()
	woken := make(chan bool, 1)
	ran := false
	b.SetWake(func() { woken <- true })
	go b.Post(func() { ran = true })
	<-woken
	b.Advance(b.now)
	equal(t, "ran", ran, true)
}

func TestATooltipWaitsAndGoesOnAPress(t *testing.T) {
	button := NewButton("Go", nil)
	button.Tip = "Goes"
	b := newBench(button)
	b.point(Move, button.bounds.Center())
	equal(t, "at once", b.tooltip.shown, false)
	b.wait(tooltipDelay)
	equal(t, "after the delay", b.tooltip.shown, true)
	b.point(Press, button.bounds.Center())
	equal(t, "after a press", b.tooltip.shown, false)
}

func TestTextHasContrastInEveryTheme(t *testing.T) {
	for name, theme := range map[string]Theme{"light": Light(), "dark": Dark(), "high contrast": HighContrast()} {
		pairs := [][2]paint.Color{{theme.OnAccent, theme.Accent}}
		for tone := Normal; tone <= Danger; tone++ {
			pairs = append(
				pairs,
				[2]paint.Color{theme.Ink(tone), theme.Background},
				[2]paint.Color{theme.Ink(tone), theme.Surface},
			)
		}
		for _, pair := range pairs {
			if contrast := pair[0].Contrast(pair[1]); contrast < 4.5 {
				t.Errorf("%s: %06X on %06X is %.1f:1", name, pair[0], pair[1], contrast)
			}
		}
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

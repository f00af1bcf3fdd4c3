package window

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlour/widget"
)

// listener takes every key, and notes it.
type listener struct {
	widget.Widget
	heard []string
}

var keyNames = map[widget.Key]string{
	widget.KeyEnter: "Enter", widget.KeyLeft: "Left", widget.KeyRight: "Right", widget.KeyEscape: "Esc",
}

func (l *listener) HandleKey(e widget.KeyEvent) bool {
	name, named := keyNames[e.Key]
	if !named {
		name = string(rune(e.Key))
	}
	if e.Modifiers != 0 {
		name = fmt.Sprint(name, "+", e.Modifiers)
	}
	l.heard = append(l.heard, name)
	return true
}

func tapped(place widget.Key) keyState {
	return keyState{place: place, name: string(rune(place)), pressed: true, released: true}
}

func pressed(place widget.Key) keyState {
	return keyState{place: place, name: string(rune(place)), pressed: true}
}

func held(place widget.Key) keyState { return keyState{place: place, name: string(rune(place))} }

func tickOf(text string, keys ...keyState) keyTick { return keyTick{text: []rune(text), keys: keys} }

func withControl(tick keyTick) keyTick {
	tick.modifiers = widget.Control
	return tick
}

// feed delivers ticks that are a tenth of a second apart.
func feed(content widget.Element, ticks []keyTick) {
	root := widget.NewRoot(content)
	content.Base().Focus()
	var b keyboard
	for i, tick := range ticks {
		tick.now = root.Now().Add(time.Duration(i) * time.Second / 10)
		b.release(root, tick)
		b.deliver(root, tick, false)
	}
}

func TestKeysComeInTheirOrderOrNotAtAll(t *testing.T) {
	const (
		left, right = widget.KeyLeft, widget.KeyRight
		enter       = widget.KeyEnter
	)
	azertyW := keyState{place: 'w', name: "z", pressed: true}
	backlog := tickOf("", tapped(enter), tapped(right))
	undoAndDigits := withControl(tickOf("12", tapped('1'), tapped('2'), tapped('z')))
	escapeAndArrows := tickOf("", tapped(widget.KeyEscape), tapped(left), tapped(right))
	for name, c := range map[string]struct {
		ticks []keyTick
		want  string
	}{
		"digits keep order and count": {[]keyTick{tickOf("1232", tapped('1'), tapped('2'), tapped('3'))}, "1 2 3 2"},
		"a held key is one press":     {[]keyTick{tickOf("1", pressed('1')), tickOf("11", held('1'))}, "1"},
		"a key pressed again":         {[]keyTick{tickOf("1", pressed('1')), tickOf("1", tapped('1'))}, "1 1"},
		"text that comes late":        {[]keyTick{tickOf("", pressed('1')), tickOf("1", held('1'))}, "1"},
		"letters go by their place":   {[]keyTick{tickOf("z", azertyW)}, "w"},
		"a key that types nothing":    {[]keyTick{tickOf("", pressed('s'))}, ""},
		"a shortcut":                  {[]keyTick{withControl(tickOf("", pressed('z')))}, "z+2"},
		"the released key is first":   {[]keyTick{tickOf("", pressed(enter), tapped(right))}, "Right Enter"},
		"two keys of unknown order":   {[]keyTick{backlog}, ""},
		"an undo among digits":        {[]keyTick{undoAndDigits}, ""},
		"Esc always counts":           {[]keyTick{escapeAndArrows}, "Esc"},
		"the rest of a burst":         {[]keyTick{backlog, tickOf("", tapped(left)), tickOf("", tapped(enter))}, ""},
		"after the burst":             {[]keyTick{backlog, {}, {}, tickOf("", tapped(left))}, "Left"},
	} {
		l := &listener{}
		feed(l, c.ticks)
		if got := strings.Join(l.heard, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestTextAndEnterInOneTickAreSubmitted(t *testing.T) {
	field := widget.NewTextField("")
	submitted := ""
	field.OnSubmit = func(text string) { submitted = text }
	feed(field, []keyTick{tickOf("a1a", tapped('1'), tapped('a'), tapped(widget.KeyEnter))})
	if submitted != "a1a" {
		t.Errorf("got %q", submitted)
	}
}

func TestTypingLosesNoCharacterAndKeepsEnterInItsPlace(t *testing.T) {
	const enter, left = widget.KeyEnter, widget.KeyLeft
	mixed := func(text string) keyTick { return tickOf(text, tapped(widget.Key(text[0])), tapped(left)) }
	for name, c := range map[string]struct {
		ticks []keyTick
		want  string
	}{
		"before a letter still down": {[]keyTick{tickOf("b", tapped(enter), pressed('b'))}, "\nb"},
		"between two letters":        {[]keyTick{tickOf("ab", tapped('a'), tapped(enter), pressed('b'))}, "a\nb"},
		"still down itself":          {[]keyTick{tickOf("ab", tapped('a'), tapped('b'), pressed(enter))}, "ab\n"},
		"after text that came late":  {[]keyTick{tickOf("a", held('a'), tapped(enter))}, "a\n"},
		"last, if nothing tells":     {[]keyTick{tickOf("a", tapped('a'), tapped(enter))}, "a\n"},
		"beside a key that is lost":  {[]keyTick{tickOf("a", tapped('a'), tapped(enter), tapped(left))}, "a\n"},
		"text all through a burst":   {[]keyTick{mixed("a"), mixed("b"), mixed("c")}, "abc"},
	} {
		area := widget.NewTextArea()
		feed(area, c.ticks)
		if area.Text() != c.want {
			t.Errorf("%s: got %q, want %q", name, area.Text(), c.want)
		}
	}
}

func TestTextIsKeptBesideAClickOfUnknownTurn(t *testing.T) {
	area := widget.NewTextArea()
	root := widget.NewRoot(area)
	area.Focus()
	var b keyboard
	b.deliver(root, tickOf("ab", tapped('a'), tapped('b')), true)
	if area.Text() != "ab" {
		t.Errorf("got %q", area.Text())
	}
}

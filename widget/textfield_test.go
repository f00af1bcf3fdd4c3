package widget

import (
	"runtime"
	"strings"
	"testing"

	"parlour/widget/internal/stamp"
)

func TestTextFieldEdits(t *testing.T) {
	field := NewTextField("")
	clipboard := &memoryClipboard{}
	b := newBench(field)
	b.Clipboard = clipboard
	field.Focus()
	b.write("jää-äär")
	b.press(0, KeyBackspace, KeyHome, KeyDelete)
	equal(t, "erased", field.Text(), "ää-ää")
	b.press(Shift, KeyRight, KeyRight, KeyRight)
	b.press(Control, 'x')
	b.press(0, KeyEnd)
	b.press(Control, 'v')
	equal(t, "cut and pasted", field.Text(), "ääää-")

	field.Masked = true
	field.MaxLength = 6
	b.write("abc")
	b.press(Control, 'a', 'c')
	equal(t, "limited", field.Text(), "ääää-a")
	equal(t, "a masked field's copy", clipboard.text, "ää-")
	equal(t, "shown", string(field.shown()), "••••••")

	field.Masked = false
	field.ReadOnly = true
	b.press(Control, 'a', 'x', 'v')
	b.write("z")
	b.press(0, KeyBackspace)
	equal(t, "read only", field.Text(), "ääää-a")
	equal(t, "a read-only field's copy", clipboard.text, "ääää-a")

	field.ReadOnly = false
	field.MaxLength = 20
	clipboard.text = "a  b\r\nc\td\n"
	b.press(Control, 'a', 'v')
	equal(t, "pasted lines", field.Text(), "a  b c d")
}

func TestALongTextScrollsInItsField(t *testing.T) {
	field := NewTextField("")
	b := newBench(field)
	field.Focus()
	field.SetText(strings.Repeat("long ", 2000))
	for _, s := range stamp.All(b.frame()) {
		if width := s.Sprite.Render().Rect.Dx(); width > 500 {
			t.Fatalf("a sprite is %d pixels wide", width)
		}
	}
	b.click(field.bounds.At(0.5, 0.5))
	if field.caret < 9900 {
		t.Errorf("a click in the middle of the view put the caret at %d", field.caret)
	}
}

func TestALatePasteReachesOnlyAFieldThatIsStillInUse(t *testing.T) {
	cases := map[string]struct {
		meanwhile func(b bench, field *TextField)
		want      string
	}{
		"nothing happened": {func(bench, *TextField) {}, "late"},
		"the focus moved":  {func(b bench, _ *TextField) { b.press(0, KeyTab) }, ""},
		"it was removed":   {func(_ bench, field *TextField) { field.Remove() }, ""},
		"it was hidden":    {func(_ bench, field *TextField) { field.Hidden = true }, ""},
	}
	for name, c := range cases {
		field := NewTextField("")
		clipboard := &slowClipboard{}
		b := newBench(field, NewButton("next", nil))
		b.Clipboard = clipboard
		field.Focus()
		b.press(Control, 'v')
		c.meanwhile(b, field)
		clipboard.answer("late")
		equal(t, name, field.Text(), c.want)
	}
}

func TestAHugePasteIsCutBeforeItIsRead(t *testing.T) {
	const tenMegabytes = 10 << 20
	field := NewTextField("")
	field.MaxLength = 5
	b := newBench(field)
	b.Clipboard = &memoryClipboard{text: strings.Repeat("ä\r\n", tenMegabytes/4)}
	field.Focus()

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	b.press(Control, 'v')
	runtime.ReadMemStats(&after)

	equal(t, "the text", field.Text(), "ä ä ä")
	allocated := after.TotalAlloc - before.TotalAlloc
	if allocated > tenMegabytes/100 {
		t.Errorf("the paste allocated %d bytes", allocated)
	}
}

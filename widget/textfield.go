package widget

import (
	"slices"
	"strings"

	"parlour/fonts"
	"parlour/widget/paint"
)

// The measures of a text field.
const (
	fieldWidth       = 200 // what it asks for
	fieldPaddingX    = 10  // at the left and right of the text
	fieldPaddingY    = 7   // above and below it
	caretWidth       = 1.5
	selectionOpacity = 0.3
	defaultMaxLength = 1 << 14
)

var fieldFont = fonts.Font{Size: BodyText}

// TextField edits one line of text, with a caret, a selection and the usual
// keys. Its caret does not blink, so that a window at rest costs nothing.
type TextField struct {
	Widget
	// Placeholder shows while the field is empty.
	Placeholder string
	// Masked shows a dot for each character, and forbids copying.
	Masked bool
	// ReadOnly lets the text be selected and copied, and not changed.
	ReadOnly bool
	// Invalid draws the field's edge in the colour of danger.
	Invalid bool
	// MaxLength limits the characters that can be typed or pasted.
	MaxLength int
	// OnChange is called each time the user changes the text.
	OnChange func(text string)
	// OnSubmit is called on Enter. If it is unset, Enter goes on to the field's parents.
	OnSubmit func(text string)

	letters  []rune    // the text
	caret    int       // how many letters lie before the caret
	anchor   int       // the other end of the selection; equal to caret if there is none
	scrolled float64   // how much of the text's width lies to the left of the field
	offsets  []float64 // what edges last returned
	measured string    // the text that offsets belongs to
}

// NewTextField returns an empty field.
func NewTextField(placeholder string) *TextField {
	return &TextField{Widget: Widget{Focusable: true}, Placeholder: placeholder, MaxLength: defaultMaxLength}
}

// Text returns what the field holds.
func (f *TextField) Text() string { return string(f.letters) }

// SetText replaces the text and puts the caret after it, without calling OnChange.
func (f *TextField) SetText(text string) {
	f.letters = []rune(text)
	f.moveCaret(len(f.letters), false)
}

// SelectAll selects the text, so that typing replaces it.
func (f *TextField) SelectAll() {
	f.anchor = 0
	f.caret = len(f.letters)
}

// Measure asks for room for a few words.
func (*TextField) Measure(width float64) paint.Point {
	return paint.Pt(min(width, fieldWidth), ControlHeight)
}

// shown returns the letters as they are drawn.
func (f *TextField) shown() []rune {
	if f.Masked {
		return []rune(strings.Repeat("•", len(f.letters)))
	}
	return f.letters
}

// inner is where the text goes.
func (f *TextField) inner() paint.Rect { return f.bounds.InsetXY(fieldPaddingX, fieldPaddingY) }

// edges returns the x of every place for the caret, from the start of the text.
func (f *TextField) edges() []float64 {
	shown := string(f.shown())
	if shown != f.measured || f.offsets == nil {
		f.measured = shown
		f.offsets = make([]float64, 1, len(f.letters)+1)
		for i, letter := range f.shown() {
			f.offsets = append(f.offsets, f.offsets[i]+fieldFont.Width(string(letter)))
		}
	}
	return f.offsets
}

// Draw paints the part of the text that has the caret in it.
func (f *TextField) Draw(c paint.Canvas) {
	const ( // how far the caret and tall letters may reach past the text's area
		overhangX = 2
		overhangY = 5
	)
	theme := f.Theme()
	inner := f.inner()
	theme.drawWell(c, f.bounds, f.Focused(), f.Invalid)
	if len(f.letters) == 0 {
		c.Text(f.Placeholder, fieldFont, theme.Muted, inner, paint.Left)
	}

	f.scrollToCaret()
	c = c.Clip(inner.InsetXY(-overhangX, -overhangY))
	if f.Focused() {
		selection := f.span(f.selection())
		c.Box(selection, 0, theme.Accent.Fade(selectionOpacity))
		caret := f.span(f.caret, f.caret).InsetXY(-caretWidth/2, 0)
		c.Box(caret, 0, theme.Text)
	}

	// Only what is in view is drawn: a long text would make a bitmap too wide for the graphics card.
	first := max(0, f.placeAt(inner.X)-1)
	last := min(len(f.letters), f.placeAt(inner.Right())+1)
	inView := string(f.shown()[first:last])
	c.Text(inView, fieldFont, theme.Text, f.span(first, last), paint.Left)
}

// scrollToCaret scrolls as little as it must to show the caret. A field without the focus shows its start.
func (f *TextField) scrollToCaret() {
	if !f.Focused() {
		f.scrolled = 0
		return
	}
	edges := f.edges()
	width := f.inner().W
	caretX := edges[f.caret]
	endX := edges[len(f.letters)]
	least := max(0, caretX-width)   // any less, and the caret is off to the right
	most := min(caretX, endX-width) // any more, and it is off to the left, or room is wasted after the text
	f.scrolled = clamp(f.scrolled, least, most)
}

// span is the area of the window between two places for the caret.
func (f *TextField) span(from, to int) paint.Rect {
	edges := f.edges()
	inner := f.inner()
	left := inner.X - f.scrolled + edges[from]
	return paint.R(left, inner.Y, edges[to]-edges[from], inner.H)
}

// placeAt returns the place for the caret that is nearest to an x in the window.
func (f *TextField) placeAt(x float64) int {
	edges := f.edges()
	x += f.scrolled - f.inner().X
	after, _ := slices.BinarySearch(edges, x)
	before := after - 1
	switch {
	case after == 0:
		return after
	case after == len(edges):
		return before
	case x-edges[before] < edges[after]-x:
		return before
	default:
		return after
	}
}

// HandlePointer places the caret on a press, selects by dragging, and selects all on a double click.
func (f *TextField) HandlePointer(e PointerEvent) bool {
	switch {
	case e.Action == Press && e.Double:
		f.SelectAll()
	case e.Action == Press:
		f.Focus()
		f.moveCaret(f.placeAt(e.At.X), false)
	case e.Action == Move && f.Pressed():
		f.moveCaret(f.placeAt(e.At.X), true)
	}
	return e.Action != Wheel
}

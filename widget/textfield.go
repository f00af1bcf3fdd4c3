package widget

import (
	"slices"
	"strings"
	"unicode"

	"parlour/fonts"
	"parlour/widget/paint"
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
	OnChange  func(text string)
	// OnSubmit is called on Enter. If it is unset, Enter goes on to the field's parents.
	OnSubmit func(text string)

	letters       []rune
	caret, anchor int // the selection lies between them
	scrolled      float64
	measured      string // the text that offsets belongs to
	offsets       []float64
}

// NewTextField returns an empty field.
func NewTextField(placeholder string) *TextField {
	return &TextField{Widget: Widget{Focusable: true}, Placeholder: placeholder, MaxLength: 1 << 14}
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
func (*TextField) Measure(width float64) paint.Point { return paint.Pt(min(width, 200), ControlHeight) }

func (f *TextField) shown() []rune {
	if f.Masked {
		return []rune(strings.Repeat("•", len(f.letters)))
	}
	return f.letters
}

func (f *TextField) inner() paint.Rect { return f.bounds.InsetXY(10, 7) }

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
	theme := f.Theme()
	inner := f.inner()
	edges := f.edges()
	theme.drawWell(c, f.bounds, f.Focused(), f.Invalid)
	if len(f.letters) == 0 {
		c.Text(f.Placeholder, fieldFont, theme.Muted, inner, paint.Left)
	}
	f.scrolled = max(0, edges[f.caret]-inner.W, min(f.scrolled, edges[f.caret], edges[len(f.letters)]-inner.W))
	if !f.Focused() {
		f.scrolled = 0
	}
	c = c.Clip(inner.InsetXY(-2, -5))
	span := func(from, to int) paint.Rect {
		return paint.R(inner.X-f.scrolled+edges[from], inner.Y, edges[to]-edges[from], inner.H)
	}
	if f.Focused() {
		c.Box(span(f.selection()), 0, theme.Accent.Fade(0.3))
		c.Box(span(f.caret, f.caret).InsetXY(-0.75, 0), 0, theme.Text)
	}
	// Only what is in view is drawn: a long text would make a bitmap too wide for the graphics card.
	first := max(0, f.placeAt(inner.X)-1)
	last := min(len(f.letters), f.placeAt(inner.Right())+1)
	c.Text(string(f.shown()[first:last]), fieldFont, theme.Text, span(first, last), paint.Left)
}

// placeAt returns the place for the caret that is nearest to an x in the window.
func (f *TextField) placeAt(x float64) int {
	edges := f.edges()
	x += f.scrolled - f.inner().X
	place, _ := slices.BinarySearch(edges, x)
	if place == len(edges) || place > 0 && x-edges[place-1] < edges[place]-x {
		place--
	}
	return place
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

// HandleKey takes the keys that edit, and every key that prints, so that no shortcut sees it.
func (f *TextField) HandleKey(e KeyEvent) bool {
	switch {
	case e.Modifiers&Alt != 0:
		return e.Prints()
	case e.Is(KeyEnter) && f.OnSubmit != nil:
		if !e.Repeat {
			f.OnSubmit(f.Text())
		}
	case e.Key == KeyBackspace:
		f.erase(-1)
	case e.Key == KeyDelete:
		f.erase(1)
	default:
		return f.handleCaretKey(e) || f.handleShortcut(e) || e.Prints()
	}
	return true
}

func (f *TextField) handleCaretKey(e KeyEvent) bool {
	extend := e.Modifiers&Shift != 0
	from, to := f.selection()
	if extend || from == to {
		from, to = f.caret-1, f.caret+1
	}
	place, moves := map[Key]int{KeyLeft: from, KeyRight: to, KeyHome: 0, KeyEnd: len(f.letters)}[e.Key]
	if moves {
		f.moveCaret(place, extend)
	}
	return moves
}

func (f *TextField) handleShortcut(e KeyEvent) bool {
	clipboard := f.Root().Clipboard
	from, to := f.selection()
	switch {
	case e.Shortcut('a'):
		f.SelectAll()
	case clipboard == nil:
		return false
	case e.Shortcut('v') && !f.ReadOnly:
		if text, ok := clipboard.Read(); ok {
			f.insert(strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "))
		}
	case from == to || !e.Shortcut('c') && !e.Shortcut('x'):
		return false
	case !f.Masked:
		if clipboard.Write(string(f.letters[from:to])) && e.Shortcut('x') {
			f.insert("")
		}
	}
	return true
}

// HandleText puts the character in place of the selection.
func (f *TextField) HandleText(letter rune) bool {
	f.insert(string(letter))
	return true
}

func (f *TextField) selection() (from, to int) { return min(f.caret, f.anchor), max(f.caret, f.anchor) }

func (f *TextField) moveCaret(to int, extend bool) {
	f.caret = max(0, min(to, len(f.letters)))
	if !extend {
		f.anchor = f.caret
	}
}

// erase removes the selection or, if there is none, one character beside the caret.
func (f *TextField) erase(side int) {
	if f.caret == f.anchor {
		f.moveCaret(f.caret+side, true)
	}
	f.insert("")
}

func (f *TextField) insert(text string) {
	if f.ReadOnly {
		return
	}
	from, to := f.selection()
	added := slices.DeleteFunc([]rune(text), unicode.IsControl)
	added = added[:max(0, min(len(added), f.MaxLength-len(f.letters)+to-from))]
	f.letters = slices.Replace(f.letters, from, to, added...)
	f.moveCaret(from+len(added), false)
	if from != to || len(added) > 0 {
		report(f.OnChange, f.Text())
	}
}

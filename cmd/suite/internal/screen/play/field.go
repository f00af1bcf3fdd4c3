package play

import (
	"errors"

	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

// input is the controls for one kind of option. Its value is text, as in a code, and may be wrong.
type input interface {
	value() string
	setValue(value string)
	// limit fits the controls to the other options' values.
	limit(others game.Code)
	// check says what is wrong with a value, if anything.
	check(value string) error
	// markInvalid shows that the value was refused.
	markInvalid()
	// focus asks for the value again.
	focus()
}

// field is one option of the form: its label, its input, and what is wrong with it.
type field struct {
	*widget.Box
	form      *form
	option    game.Option
	input     input
	complaint *widget.Label
}

func newField(f *form, option game.Option) *field {
	x := &field{form: f, option: option, complaint: ui.NewComplaint()}
	label := f.ui.Words().OptionName(f.game.ID, option.Key)
	switch option.Kind {
	case game.Number:
		x.input, x.Box = newNumberInput(x, label)
	case game.Choice, game.Name:
		x.input, x.Box = newChoiceInput(x, label)
	case game.Deal:
		x.input, x.Box = newTextInput(x, label)
	}
	x.Add(x.complaint)
	return x
}

func (x *field) edited() {
	x.complaint.Hidden = true
	x.form.edited()
}

func (x *field) complain(cause game.Message) {
	x.form.ui.Complain(x.complaint, cause)
	x.input.markInvalid()
}

// check complains of a value that was typed, if it is wrong.
func (x *field) check(value string) {
	if wrong, ok := errors.AsType[*game.OptionError](x.input.check(value)); ok {
		x.complain(wrong.Cause)
	}
}

// textInput is the input for a deal that is typed, such as a secret word.
type textInput struct {
	text *widget.TextField
}

func newTextInput(x *field, label string) (input, *widget.Box) {
	text := widget.NewTextField(x.form.ui.Text("form.dealt"))
	text.Masked = x.option.Secret
	text.OnChange = func(string) {
		text.Invalid = false
		x.complaint.Hidden = true
		x.form.waiting = true
		x.form.do.secretTyped()
	}
	return textInput{text: text}, ui.Labelled(label, text)
}

func (in textInput) value() string { return in.text.Text() }

func (in textInput) setValue(value string) { in.text.SetText(value) }

func (textInput) limit(game.Code) {}

// check leaves the judging of a deal to the game.
func (textInput) check(string) error { return nil }

func (in textInput) markInvalid() { in.text.Invalid = true }

func (in textInput) focus() { in.text.Focus() }

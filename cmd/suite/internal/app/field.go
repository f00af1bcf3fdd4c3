package app

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/widget"
)

// field is the controls for one option of a form. Its value is text, as in a code, and may be wrong.
type field struct {
	*widget.Box
	form      *form
	option    game.Option
	complaint *widget.Label
	// entry is the control that takes the focus when the value must be given again.
	entry widget.Element
	get   func() string
	set   func(value string)
	// limit fits the control to the other options' values.
	limit func(game.Code)
	// stranger is a name that came with the game and is none of the usual choices, such as a shared level's.
	stranger string
}

func newField(f *form, option game.Option) *field {
	x := &field{form: f, option: option, complaint: newComplaint(), limit: func(game.Code) {}}
	label := f.app.optionName(f.game.ID, option.Key)
	switch option.Kind {
	case game.Number:
		x.addNumber(label)
	case game.Choice, game.Name:
		x.addChoice(label)
	case game.Deal:
		x.addText(label)
	}
	x.Add(x.complaint)
	return x
}

func (x *field) edited() {
	x.complaint.Hidden = true
	x.form.edited()
}

func (x *field) complain(cause game.Message) {
	x.form.app.complainIn(x.complaint, cause)
	if text, ok := x.entry.(*widget.TextField); ok {
		text.Invalid = true
	}
}

// check complains of a value that was typed.
func (x *field) check(value string) {
	var wrong *game.OptionError
	if _, err := x.option.Check(value, x.form.code()); errors.As(err, &wrong) {
		x.complain(wrong.Cause)
	}
}

// addNumber adds a Selector for the presets, and a Spinner for the rest of the range.
func (x *field) addNumber(label string) {
	o := x.option
	names := namesOf(o.Presets, strconv.Itoa)
	presets, spinner := widget.Growing(widget.NewSelector(names, -1, nil)), widget.NewSpinner(o.Min, o.Max, o.Min, nil)
	spinner.Step, spinner.OnInvalid = o.Step, x.check
	x.entry, x.get = spinner, spinner.Text
	x.set = func(value string) {
		if value == "" {
			value = strconv.Itoa((o.Min+o.Max)/4 | 1)
		}
		spinner.SetText(value)
		presets.Selected = slices.Index(names, spinner.Text())
	}
	x.limit = func(code game.Code) {
		wasValid := spinner.Text() == strconv.Itoa(spinner.Value())
		if spinner.Max = o.Highest(code); wasValid && spinner.Value() > spinner.Max {
			spinner.SetValue(spinner.Max)
		}
	}
	spinner.OnChange = func(value int) {
		presets.Selected = slices.Index(o.Presets, value)
		x.edited()
	}
	presets.OnChange = func(i int) {
		spinner.SetValue(o.Presets[i])
		x.edited()
	}
	if len(names) == 0 {
		x.Box = widget.NewColumn(widget.NewRow(widget.Growing(widget.NewNote(label)), spinner))
		return
	}
	if spinner.Hidden = len(names) == (o.Max-o.Min)/max(1, o.Step)+1; spinner.Hidden {
		x.entry = presets
	}
	x.Box = labelled(label, widget.NewRow(presets, spinner))
}

func (x *field) addChoice(label string) {
	f, o := x.form, x.option
	values := slices.Clone(o.Choices)
	if o.Kind == game.Name {
		values = append(values, f.app.ownChoices(f.game.ID, o.Key)...)
	}
	names := namesOf(values, func(value string) string { return f.app.choiceName(f.game.ID, o.Key, value) })
	if o.Kind == game.Name && slices.ContainsFunc(f.game.Options, func(o game.Option) bool { return o.Kind == game.Number && o.Default == "" }) {
		values, names = append(values, ""), append(names, f.app.text("form.generated"))
	}
	selector, wrong := widget.NewSelector(names, 0, func(int) { x.edited() }), ""
	if o.Mistake != "" {
		selector.OnMistype = func(letter rune) {
			x.set(string(letter))
			x.edited()
			x.check(string(letter))
		}
	}
	x.get = func() string {
		if selector.Selected < 0 {
			return wrong
		}
		return values[selector.Selected]
	}
	x.set = func(value string) {
		if o.Key == listKey && !f.app.hasList(value) {
			value = o.Default
		}
		selector.Selected = slices.IndexFunc(values, func(other string) bool { return strings.EqualFold(other, value) })
		wrong, selector.Placeholder = value, f.app.choiceName(f.game.ID, o.Key, value)
		if selector.Selected < 0 && o.Kind == game.Name {
			x.stranger, selector.Selected = value, len(values)
			values, selector.Choices = append(values, value), append(selector.Choices, selector.Placeholder)
		}
	}
	row := widget.NewRow(widget.Growing(selector))
	switch o.Key {
	case levelKey:
		row = widget.NewColumn(selector, widget.NewButton(f.app.text("levels.open"), f.showLevels))
	case listKey:
		row.Add(widget.NewIconButton(folderIcon, f.app.text("own.lists"), func() { f.showOwnFiles(listKey) }))
	}
	row.Gap = widget.Gap / 2
	x.entry, x.Box = selector, labelled(label, row)
}

func (x *field) addText(label string) {
	text := widget.NewTextField(x.form.app.text("form.dealt"))
	text.Masked = x.option.Secret
	text.OnChange = func(string) {
		text.Invalid = false
		x.edited()
	}
	x.entry, x.get, x.set, x.Box = text, text.Text, text.SetText, labelled(label, text)
}

package play

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// numberInput is a Selector for an option's presets, and a Spinner for the rest of its range.
type numberInput struct {
	option  game.Option
	presets *widget.Selector
	spinner *widget.Spinner
}

func newNumberInput(x *field, label string) (input, *widget.Box) {
	o := x.option
	in := &numberInput{option: o}
	in.presets = widget.NewSelector(wording.Each(o.Presets, strconv.Itoa), -1, func(i int) {
		in.spinner.SetValue(o.Presets[i])
		x.edited()
	})
	in.spinner = widget.NewSpinner(o.Min, o.Max, o.Min, func(value int) {
		in.presets.Selected = slices.Index(o.Presets, value)
		x.edited()
	})
	in.spinner.Step = o.Step
	in.spinner.OnInvalid = x.check

	if len(o.Presets) == 0 {
		return in, widget.NewColumn(widget.NewRow(widget.Growing(widget.NewNote(label)), in.spinner))
	}
	valueCount := (o.Max-o.Min)/max(1, o.Step) + 1
	in.spinner.Hidden = len(o.Presets) == valueCount
	return in, ui.Labelled(label, widget.NewRow(widget.Growing(in.presets), in.spinner))
}

func (in *numberInput) value() string { return in.spinner.Text() }

// setValue shows a number. An option with no default gets a small, odd one.
func (in *numberInput) setValue(value string) {
	if value == "" {
		small := (in.option.Min + in.option.Max) / 4
		value = strconv.Itoa(small | 1)
	}
	in.spinner.SetText(value)
	in.presets.Selected = slices.Index(in.presets.Choices, in.spinner.Text())
}

func (in *numberInput) limit(others game.Code) {
	wasValid := in.spinner.Text() == strconv.Itoa(in.spinner.Value())
	in.spinner.Max = in.option.Highest(others)
	if wasValid && in.spinner.Value() > in.spinner.Max {
		in.spinner.SetValue(in.spinner.Max)
	}
}

// markInvalid has nothing to do, since a spinner marks a wrong entry by itself.
func (*numberInput) markInvalid() {}

func (in *numberInput) focus() {
	if in.spinner.Hidden {
		in.presets.Focus()
	} else {
		in.spinner.Focus()
	}
}

package play

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// otherNumber is the last choice among the presets. It brings up the spinner.
const otherNumber = "…"

// numberInput is a Selector for an option's presets. A Spinner for the rest of the range shows on request.
type numberInput struct {
	option  game.Option
	earlier []game.Option    // whose values may limit this one's
	presets *widget.Selector // nil if the option has none
	spinner *widget.Spinner  // holds the value, seen or not
}

func newNumberInput(x *field, label string) (input, *widget.Box) {
	o := x.option
	all := x.form.game.Options
	place := slices.IndexFunc(all, func(other game.Option) bool { return other.Key == o.Key })
	in := &numberInput{option: o, earlier: all[:place]}
	in.spinner = widget.NewSpinner(o.Min, o.Max, o.Min, func(int) { x.edited() })
	in.spinner.Step = o.Step
	in.spinner.OnInvalid = x.check
	if len(o.Presets) == 0 {
		return in, widget.NewColumn(widget.NewRow(widget.Growing(widget.NewNote(label)), in.spinner))
	}

	choices := wording.Each(o.Presets, strconv.Itoa)
	valueCount := (o.Max-o.Min)/max(1, o.Step) + 1
	if len(o.Presets) < valueCount {
		choices = append(choices, otherNumber)
	}
	in.presets = widget.NewSelector(choices, -1, func(i int) {
		in.spinner.Hidden = i < len(o.Presets)
		if in.spinner.Hidden {
			in.spinner.SetValue(o.Presets[i])
			x.edited()
		}
	})
	row := widget.NewRow(widget.Growing(in.presets), in.spinner)
	row.Gap = widget.Gap / 2
	return in, ui.Labelled(label, row)
}

func (in *numberInput) value() string { return in.spinner.Text() }

// setValue shows a number. An option with no default gets a small, odd one.
func (in *numberInput) setValue(value string) {
	if value == "" {
		small := (in.option.Min + in.option.Max) / 4
		value = strconv.Itoa(small | 1)
	}
	in.spinner.SetText(value)
	if in.presets == nil {
		return
	}
	in.presets.Selected = slices.Index(in.presets.Choices, in.spinner.Text())
	in.spinner.Hidden = in.presets.Selected >= 0
	if !in.spinner.Hidden {
		in.presets.Selected = slices.Index(in.presets.Choices, otherNumber)
	}
}

// limit lowers the range to suit the options before this one. It never changes what was
// entered, and while one of those options is wrong it leaves the whole range open.
func (in *numberInput) limit(others game.Code) {
	in.spinner.Max = in.option.Max
	for _, option := range in.earlier {
		if _, err := option.Check(others.Values[option.Key], others); err != nil && option.Limit == nil {
			return
		}
	}
	in.spinner.Max = in.option.Highest(others)
}

// check judges a value by the range that the spinner has now.
func (in *numberInput) check(value string) error {
	option := in.option
	option.Limit = nil
	option.Max = in.spinner.Max
	_, err := option.Check(value, game.Code{})
	return err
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

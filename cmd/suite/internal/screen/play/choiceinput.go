package play

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// unnamedLevel is the value of a level that came with the game and has no name. No real name can hold a quote.
const unnamedLevel = `"`

// choiceInput is a Selector for one of a few words, or for the name of a level or a word list.
type choiceInput struct {
	form     *form
	option   game.Option
	selector *widget.Selector
	values   []string // of the selector's choices, as a code writes them
	wrong    string   // the value while nothing is selected
	// given is the name of a level that came with the game, and givenBoard its board.
	given, givenBoard string
}

func newChoiceInput(x *field, label string) (input, *widget.Box) {
	f := x.form
	in := &choiceInput{form: f, option: x.option}
	in.values = slices.Concat(x.option.Choices, f.ui.Sitting.Library.Choices(f.game.ID, x.option.Key))
	names := wording.Each(in.values, in.nameOf)
	if x.option.Kind == game.Name && slices.ContainsFunc(f.game.Options, standsInForName) {
		in.values = append(in.values, "")
		names = append(names, f.ui.Text("form.generated"))
	}
	in.selector = widget.NewSelector(names, 0, func(int) { x.edited() })
	if x.option.Mistake != "" {
		in.selector.OnMistype = func(letter rune) {
			in.setValue(string(letter))
			x.check(string(letter))
		}
	}
	return in, ui.Labelled(label, in.withBrowser())
}

// withBrowser puts the selector together with the button that browses levels or word lists, if it has one.
func (in *choiceInput) withBrowser() *widget.Box {
	c := in.form.ui
	box := widget.NewRow(widget.Growing(in.selector))
	switch in.option.Key {
	case game.LevelKey:
		box = widget.NewColumn(in.selector, c.Button("levels.open", in.form.showLevels))
	case game.ListKey:
		box.Add(c.IconButton(icon.Folder, "own.lists", func() { c.Navigator.ShowOwnFiles(in.form.game) }))
	}
	box.Gap = widget.Gap / 2
	return box
}

func (in *choiceInput) nameOf(value string) string {
	if value == unnamedLevel {
		return in.form.ui.Text("form.givenLevel")
	}
	return in.form.ui.Words().ChoiceName(in.form.game.ID, in.option.Key, value)
}

func (in *choiceInput) value() string {
	if in.selector.Selected < 0 {
		return in.wrong
	}
	return in.values[in.selector.Selected]
}

// setValue selects a value. A name that came with the game, such as a shared level's, becomes one more choice.
func (in *choiceInput) setValue(value string) {
	if in.option.Key == game.ListKey && !in.form.ui.Sitting.Library.HasList(value) {
		value = in.option.Default
	}
	if in.option.Key == game.LevelKey && value == "" && sitting.HasUnnamedLevel(in.form.current) {
		value = unnamedLevel
	}
	in.wrong = value
	in.selector.Placeholder = in.nameOf(value)
	in.selector.Selected = slices.IndexFunc(in.values, func(other string) bool {
		return strings.EqualFold(other, value)
	})
	if in.selector.Selected < 0 && in.option.Kind == game.Name {
		in.given = value
		in.givenBoard = in.form.current.Code.Values[game.BoardKey]
		in.selector.Selected = len(in.values)
		in.values = append(in.values, value)
		in.selector.Choices = append(in.selector.Choices, in.nameOf(value))
	}
}

// spellOutGivenLevel adds the board to a code whose level is the one that came with the game.
func (in *choiceInput) spellOutGivenLevel(code game.Code) game.Code {
	if in.given == "" || in.value() != in.given {
		return code
	}
	if in.given == unnamedLevel {
		code = code.Without(game.LevelKey)
	}
	return code.With(game.BoardKey, in.givenBoard)
}

func (*choiceInput) limit(game.Code) {}

func (in *choiceInput) check(value string) error {
	_, err := in.option.Check(value, game.Code{})
	return err
}

// markInvalid has nothing to do, since the selector shows a wrong value in place of a choice.
func (*choiceInput) markInvalid() {}

func (in *choiceInput) focus() { in.selector.Focus() }

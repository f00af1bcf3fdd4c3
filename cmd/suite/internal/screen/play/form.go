package play

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// form is the options of the next game, built from the game's definition.
// On an untouched board they take effect at once, and otherwise when New game is pressed.
type form struct {
	*widget.Box
	ui      *ui.Context
	do      commands
	game    *scene.Game
	current *game.Playthrough // the running game, whose level may be in no file

	fields  []*field
	presets *widget.Selector // or nil
	seating sitting.Seating
	button  *widget.Button // New game, which the screen puts at the foot of the panel
	waiting bool           // there is a change that has not taken effect
}

func newForm(c *ui.Context, do commands, play *game.Playthrough) *form {
	f := &form{Box: widget.NewColumn(), ui: c, do: do, game: catalog.Of(play), current: play}
	f.seating = sitting.SeatingOf(play)
	f.button = c.Button("form.newGame", do.newGame)
	if len(f.game.Presets) > 0 {
		f.addPresets()
	}
	f.addFields()
	if f.game.Players() == 2 {
		f.addSeats()
	}
	f.fill(play.Settings)
	return f
}

// addFields puts a field that comes and goes last, so that no other moves with it.
func (f *form) addFields() {
	var last []widget.Element
	for _, option := range f.game.Options {
		if option.Kind == game.Deal && !option.Typed {
			continue
		}
		field := newField(f, option)
		f.fields = append(f.fields, field)
		switch {
		case f.ui.IsYoung() && (option.Kind == game.Deal || option.Key == game.ListKey):
		case standsInForName(option):
			last = append(last, field)
		default:
			f.Add(field)
		}
	}
	f.Add(last...)
}

func (f *form) addPresets() {
	names := wording.Each(f.game.Presets, func(preset game.Preset) string { return f.ui.Text(preset.Name) })
	f.presets = widget.NewSelector(names, -1, func(i int) {
		code := f.code()
		maps.Copy(code.Values, f.game.Presets[i].Values)
		f.fill(code)
		f.edited()
	})
	f.presets.Placeholder = f.ui.Text("form.custom")
	f.Add(f.presets)
}

// show makes the button the main action while there is something to apply.
func (f *form) show(v view) {
	f.button.Text = f.ui.Text("form.newGame")
	if v.asking {
		f.button.Text = f.ui.Text("form.start")
	}
	f.button.Style = widget.Plain
	if v.asking || f.waiting {
		f.button.Style = widget.Primary
	}
}

// fill shows a code's values, right or wrong.
func (f *form) fill(code game.Code) {
	for _, field := range f.fields {
		value, given := code.Values[field.option.Key]
		if !given {
			value = field.option.Default
		}
		field.input.limit(f.code())
		field.input.setValue(value)
	}
	f.harmonise()
}

// code reads the form, right or wrong.
func (f *form) code() game.Code {
	code := game.Code{Game: f.game.ID, Values: map[game.Key]string{}}
	for _, field := range f.fields {
		value := field.input.value()
		if !field.Hidden && (value != "" || field.option.Kind == game.Number) {
			code.Values[field.option.Key] = value
		}
	}
	return code
}

// edited passes a change on to the screen.
func (f *form) edited() {
	f.harmonise()
	f.waiting = !f.do.optionChanged()
}

// harmonise makes the controls agree with each other.
func (f *form) harmonise() {
	named := slices.ContainsFunc(f.fields, func(x *field) bool {
		return x.option.Kind == game.Name && x.input.value() != ""
	})
	for _, field := range f.fields {
		field.Hidden = named && standsInForName(field.option)
		field.input.limit(f.code())
	}
	if f.presets != nil {
		f.presets.Selected = slices.IndexFunc(f.game.Presets, f.isSetTo)
	}
}

// standsInForName reports whether an option matters only while no name is given, as a size does without a level.
func standsInForName(option game.Option) bool {
	return option.Kind == game.Number && option.Default == ""
}

func (f *form) isSetTo(preset game.Preset) bool {
	values := f.code().Values
	for key, value := range preset.Values {
		if values[key] != value {
			return false
		}
	}
	return true
}

// keepsLevel reports whether the form names the level that is being played.
func (f *form) keepsLevel() bool {
	name, named := f.code().Values[game.LevelKey]
	return named && strings.EqualFold(name, f.current.Code.Values[game.LevelKey])
}

// withLevelInPlay spells out the level of a code that means one which came with a game, and is in no file.
func (f *form) withLevelInPlay(code game.Code) game.Code {
	for _, field := range f.fields {
		choice, isChoice := field.input.(*choiceInput)
		if isChoice && field.option.Key == game.LevelKey {
			return choice.spellOutGivenLevel(code)
		}
	}
	return code
}

func (f *form) showLevels() {
	f.ui.Navigator.ShowLevels(ui.LevelChoice{
		Current:  f.current,
		Speed:    f.code().Values[game.Speed],
		OnChoose: func(level game.Code) { f.do.begin(level, f.seating) },
	})
}

// fieldOf returns the field that a fault can be shown beside, or nil.
func (f *form) fieldOf(wrong *game.OptionError) *field {
	for _, field := range f.fields {
		if field.option.Key == wrong.Key && field.option.Kind != game.Name {
			return field
		}
	}
	return nil
}

// complain asks again for a value that is wrong, and reports whether the form has its field.
func (f *form) complain(wrong *game.OptionError) bool {
	field := f.fieldOf(wrong)
	if field == nil {
		return false
	}
	field.complain(wrong.Cause)
	field.input.focus()
	field.Reveal()
	return true
}

// markFault shows why the options cannot take effect, and leaves the focus to the player, who may still be typing.
func (f *form) markFault(err error) {
	wrong, inAnOption := errors.AsType[*game.OptionError](err)
	if inAnOption && f.fieldOf(wrong) != nil {
		f.fieldOf(wrong).complain(wrong.Cause)
		return
	}
	f.do.refuse(game.Explain(err))
}

func (f *form) clearFaults() {
	for _, field := range f.fields {
		field.complaint.Hidden = true
	}
}

// HandleKey starts the game on Enter.
func (f *form) HandleKey(e widget.KeyEvent) bool {
	if e.Is(widget.KeyEnter) && !e.Repeat {
		f.do.newGame()
	}
	return e.Is(widget.KeyEnter)
}

package play

import (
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

const formBadgeSide = 32

// form is the new-game controls, built from a game's definition. They change nothing until New game is pressed.
type form struct {
	*widget.Box
	ui      *ui.Context
	do      commands
	game    *scene.Game
	current *game.Playthrough // the running game, whose level may be in no file

	fields  []*field
	presets *widget.Selector // or nil
	seats   [2]game.Seat
	button  *widget.Button
}

func newForm(c *ui.Context, do commands, play *game.Playthrough) *form {
	f := &form{Box: widget.NewColumn(), ui: c, do: do, game: catalog.Of(play), current: play, seats: play.Seats}
	f.button = c.Button("form.newGame", f.start)
	if len(f.game.Presets) > 0 {
		f.addPresets()
	}
	for _, option := range f.game.Options {
		if option.Kind != game.Deal || option.Typed {
			field := newField(f, option)
			f.fields = append(f.fields, field)
			f.Add(field)
		}
	}
	if f.game.Players() == 2 {
		f.addSeat(0)
		f.addSeat(1)
	}
	f.Add(f.button)
	f.fill(play.Settings)
	return f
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

func (f *form) addSeat(index int) {
	names := wording.Each(sitting.SeatChoices, f.ui.Words().SeatName)
	selector := widget.NewSelector(names, slices.Index(sitting.SeatChoices, f.seats[index]), func(i int) {
		f.seats[index] = sitting.SeatChoices[i]
		f.edited()
	})
	side := f.game.Sides[index]
	row := widget.NewRow(ui.NewBadge(side.Badge, formBadgeSide), widget.Growing(selector))
	row.Gap = widget.Gap / 2
	row.Tip = f.ui.Text(side.Name)
	f.Add(row)
}

// fill shows a code's values, right or wrong.
func (f *form) fill(code game.Code) {
	for _, field := range f.fields {
		value, given := code.Values[field.option.Key]
		if !given {
			value = field.option.Default
		}
		field.input.limit(code)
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

// edited makes New game the main action, since there is now something to apply.
func (f *form) edited() {
	f.button.Style = widget.Primary
	f.do.formEdited()
	f.harmonise()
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

// start begins a game from the form. A level that is in no file is taken from the running game.
func (f *form) start() {
	code := f.code()
	name, named := code.Values[game.LevelKey]
	sameLevel := named && strings.EqualFold(name, f.current.Code.Values[game.LevelKey])
	withBoard := code.With(game.BoardKey, f.current.Code.Values[game.BoardKey])
	switch {
	case sameLevel && f.ui.Sitting.Game().IsTrial:
		f.do.tryDraft(withBoard)
	case sameLevel && !f.offers(game.LevelKey, name):
		f.do.begin(withBoard, f.seats)
	default:
		f.do.begin(code, f.seats)
	}
}

// offers reports whether a value is one of an option's own choices, or one of the library's.
func (f *form) offers(key game.Key, value string) bool {
	option, _ := f.game.Option(key)
	return slices.Contains(f.choicesOf(option), value)
}

func (f *form) choicesOf(option game.Option) []string {
	return slices.Concat(option.Choices, f.ui.Sitting.Library.Choices(f.game.ID, option.Key))
}

func (f *form) showLevels() {
	f.ui.Navigator.ShowLevels(ui.LevelChoice{
		Current:  f.current,
		Speed:    f.code().Values[game.Speed],
		OnChoose: func(level game.Code) { f.do.begin(level, f.seats) },
	})
}

// complain shows what is wrong beside its field, and reports whether the form has that field.
func (f *form) complain(wrong *game.OptionError) bool {
	for _, field := range f.fields {
		if field.option.Key == wrong.Key && field.option.Kind != game.Name {
			field.complain(wrong.Cause)
			field.input.focus()
			field.Reveal()
			return true
		}
	}
	return false
}

// HandleKey starts the game on Enter.
func (f *form) HandleKey(e widget.KeyEvent) bool {
	if e.Is(widget.KeyEnter) && !e.Repeat {
		f.start()
	}
	return e.Is(widget.KeyEnter)
}

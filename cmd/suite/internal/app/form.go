package app

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// form is the new-game controls, built from a game's definition. They change nothing until New game is pressed.
type form struct {
	*widget.Box
	app     *App
	game    *scene.Game
	fields  []*field
	presets *widget.Selector
	seats   [2]game.Seat
	button  *widget.Button
	onEdit  func()
	// current is the running game, whose level may be in no file.
	current *game.Playthrough
}

// seatChoices are the ways to fill a seat, weakest computer first.
var seatChoices = []game.Seat{
	{}, {Computer: true, Strength: game.Beginner}, {Computer: true, Strength: game.Easy},
	{Computer: true, Strength: game.Medium}, {Computer: true, Strength: game.Hard},
}

func seatName(seat game.Seat) game.MessageID {
	return [...]game.MessageID{"seat.person", "seat.beginner", "seat.easy", "seat.medium", "seat.hard"}[slices.Index(seatChoices, seat)]
}

func newForm(a *App, g *scene.Game, play *game.Playthrough) *form {
	f := &form{Box: widget.NewColumn(), app: a, game: g, seats: play.Seats, current: play}
	f.button = widget.NewButton(a.text("form.newGame"), f.start)
	if len(g.Presets) > 0 {
		f.addPresets()
	}
	for _, option := range g.Options {
		if option.Kind != game.Deal || option.Typed {
			f.fields = append(f.fields, newField(f, option))
			f.Add(f.fields[len(f.fields)-1])
		}
	}
	if g.Players() == 2 {
		f.addSeat(0)
		f.addSeat(1)
	}
	f.Add(f.button)
	f.fill(play.Settings)
	return f
}

func (f *form) addPresets() {
	names := namesOf(f.game.Presets, func(preset game.Preset) string { return f.app.text(preset.Name) })
	f.presets = widget.NewSelector(names, -1, func(i int) {
		code := f.code()
		maps.Copy(code.Values, f.game.Presets[i].Values)
		f.fill(code)
		f.edited()
	})
	f.presets.Placeholder = f.app.text("form.custom")
	f.Add(f.presets)
}

func (f *form) addSeat(index int) {
	names := namesOf(seatChoices, func(seat game.Seat) string { return f.app.text(seatName(seat)) })
	selector := widget.NewSelector(names, slices.Index(seatChoices, f.seats[index]), func(i int) {
		f.seats[index] = seatChoices[i]
		f.edited()
	})
	row := widget.NewRow(&pictureView{picture: f.game.Sides[index].Badge, side: 32, piece: true}, widget.Growing(selector))
	row.Gap, row.Tip = widget.Gap/2, f.app.text(f.game.Sides[index].Name)
	f.Add(row)
}

// labelled puts a small label over controls.
func labelled(label string, controls ...widget.Element) *widget.Box {
	column := widget.NewColumn(widget.NewNote(label))
	column.Gap = 2
	column.Add(controls...)
	return column
}

// fill shows a code's values, right or wrong.
func (f *form) fill(code game.Code) {
	for _, field := range f.fields {
		field.limit(code)
		if value, given := code.Values[field.option.Key]; given {
			field.set(value)
		} else {
			field.set(field.option.Default)
		}
	}
	f.harmonise()
}

// code reads the form, right or wrong.
func (f *form) code() game.Code {
	code := game.Code{Game: f.game.ID, Values: map[game.Key]string{}}
	for _, field := range f.fields {
		if value := field.get(); !field.Hidden && (value != "" || field.option.Kind == game.Number) {
			code.Values[field.option.Key] = value
		}
	}
	return code
}

// edited makes New game the main action, since there is now something to apply.
func (f *form) edited() {
	f.button.Style = widget.Primary
	f.onEdit()
	f.harmonise()
}

// harmonise makes the controls agree with each other.
func (f *form) harmonise() {
	named := slices.ContainsFunc(f.fields, func(x *field) bool { return x.option.Kind == game.Name && x.get() != "" })
	for _, field := range f.fields {
		// A number with no default stands in for a name, as a size does for a level.
		field.Hidden = named && field.option.Kind == game.Number && field.option.Default == ""
		field.limit(f.code())
	}
	if values := f.code().Values; f.presets != nil {
		f.presets.Selected = slices.IndexFunc(f.game.Presets, func(preset game.Preset) bool {
			merged := maps.Clone(values)
			maps.Copy(merged, preset.Values)
			return maps.Equal(merged, values)
		})
	}
}

// start begins a game from the form, or asks again for the first value that is wrong.
func (f *form) start() {
	code := f.code()
	name, named := code.Values[levelKey]
	switch sameLevel := named && strings.EqualFold(name, f.current.Code.Values[levelKey]); {
	case sameLevel && f.app.trial.is(f.current):
		f.app.trial.editor.tryAt(code.Values[game.Speed])
	case sameLevel && slices.ContainsFunc(f.fields, func(x *field) bool { return x.stranger == name }):
		f.begin(code.With(boardKey, f.current.Code.Values[boardKey]))
	default:
		f.begin(code)
	}
}

func (f *form) begin(code game.Code) {
	var wrong *game.OptionError
	if err := f.app.begin(code, f.seats); err != nil && (!errors.As(err, &wrong) || !f.complain(wrong)) {
		f.app.tell("form.cannotStart", game.Explain(err))
	}
}

// complain shows what is wrong beside its field, and reports whether the form has that field.
func (f *form) complain(wrong *game.OptionError) bool {
	at := slices.IndexFunc(f.fields, func(x *field) bool { return x.option.Key == wrong.Key && x.option.Kind != game.Name })
	if at >= 0 {
		f.fields[at].complain(wrong.Cause)
		f.fields[at].entry.Base().Focus()
		f.fields[at].Reveal()
	}
	return at >= 0
}

// HandleKey starts the game on Enter.
func (f *form) HandleKey(e widget.KeyEvent) bool {
	if e.Is(widget.KeyEnter) && !e.Repeat {
		f.start()
	}
	return e.Is(widget.KeyEnter)
}

package store

import (
	"reflect"
	"slices"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// Theme names a set of colours.
type Theme string

// The themes.
const (
	SystemTheme   Theme = "system"
	LightTheme    Theme = "light"
	DarkTheme     Theme = "dark"
	ContrastTheme Theme = "contrast"
)

// Themes lists the themes, the default first.
var Themes = []Theme{SystemTheme, LightTheme, DarkTheme, ContrastTheme}

// Settings is what a player has chosen and seen. Its maps are never nil. A new field needs only a JSON name.
type Settings struct {
	Theme Theme `json:"theme"`
	// Zoom is the size of the interface, from 0.5 to 2.
	Zoom         float64 `json:"zoom"`
	ReduceMotion bool    `json:"reduceMotion"`
	// Volume is from 0 to 1.
	Volume float64 `json:"volume"`
	Muted  bool    `json:"muted"`
	// Young fits the program to a young player.
	Young bool `json:"young"`
	// KnowsEscape says that the player has been told what Esc does.
	KnowsEscape bool `json:"knowsEscape"`
	// Language is empty to follow the system.
	Language   locale.Language `json:"language"`
	LastPlayed game.ID         `json:"lastPlayed"`
	// Folder is where a file was last opened or saved.
	Folder string `json:"folder"`
	// Choices holds how each game was last started.
	Choices map[game.ID]Choice `json:"choices"`
	// Demonstrated holds the games whose demonstration has been shown.
	Demonstrated map[game.ID]bool `json:"demonstrated"`
	// Challenges holds the daily challenges that were done.
	Challenges map[Challenge]Score `json:"challenges"`
	// Steps holds the ladders' steps that were done.
	Steps map[Step]Score `json:"steps"`
	// Errands holds, for each game, the step or challenge that was begun last.
	Errands map[game.ID]Errand `json:"errands"`
	// Switches holds the games' own toggles, by the id of their text.
	Switches map[game.MessageID]bool `json:"switches"`
	// Shuffles holds how far the player has come in each word list.
	Shuffles map[string]Shuffle `json:"shuffles"`
}

// Shuffle is a place in the order that a seed gives to a word list.
type Shuffle struct {
	Seed  uint32 `json:"seed"`
	Drawn int    `json:"drawn"`
}

// Choice is what the new-game form was set to.
type Choice struct {
	// Options is a code without a deal, as game.Opening's Settings.
	Options string         `json:"options"`
	Seats   savefile.Seats `json:"seats"`
	// Names holds the named players in those seats.
	Names [2]string `json:"names,omitzero"`
}

var defaultSettings = Settings{Theme: SystemTheme, Zoom: 1, Volume: 0.6}

var settingsKind = kind[Settings]{blank: defaultSettings, tidy: (*Settings).tidy, merge: (*Settings).merge}

// The range of Settings.Zoom.
const (
	leastZoom = 0.5
	mostZoom  = 2
)

// within reports whether a number is in a range, which NaN never is.
func within(number, least, most float64) bool { return least <= number && number <= most }

func (s *Settings) tidy() {
	if !slices.Contains(Themes, s.Theme) {
		s.Theme = defaultSettings.Theme
	}
	if !within(s.Zoom, leastZoom, mostZoom) {
		s.Zoom = defaultSettings.Zoom
	}
	if !within(s.Volume, 0, 1) {
		s.Volume = defaultSettings.Volume
	}
	ensure(&s.Choices)
	ensure(&s.Demonstrated)
	ensure(&s.Challenges)
	ensure(&s.Steps)
	ensure(&s.Errands)
	ensure(&s.Switches)
	ensure(&s.Shuffles)
}

// Settings returns the player's settings. Its maps are only for reading.
func (p *Profile) Settings() Settings { return p.settings.get() }

// ChangeSettings calls change once, before it returns, and keeps what that did.
// Only the fields and map entries that it altered are written.
func (p *Profile) ChangeSettings(change func(*Settings)) {
	before := p.Settings()
	after := settingsKind.changed(before, change)
	if !reflect.DeepEqual(before, after) {
		p.settings.change(func(s *Settings) { s.merge(edit[Settings]{Before: before, After: after}) })
	}
}

// merge takes over the fields and map entries that an edit altered. It goes by reflection, so as to miss no field.
func (s *Settings) merge(e edit[Settings]) {
	target := reflect.ValueOf(s).Elem()
	before := reflect.ValueOf(e.Before)
	after := reflect.ValueOf(e.After)
	for i := range target.NumField() {
		field := target.Field(i)
		if field.Kind() == reflect.Map {
			mergeEntries(field, before.Field(i), after.Field(i))
		} else if !sameValue(before.Field(i), after.Field(i)) {
			field.Set(after.Field(i))
		}
	}
}

// mergeEntries makes, in a map, the changes that lie between two others.
func mergeEntries(target, before, after reflect.Value) {
	for _, key := range slices.Concat(before.MapKeys(), after.MapKeys()) {
		value := after.MapIndex(key)
		if !sameValue(before.MapIndex(key), value) {
			target.SetMapIndex(key, value) // no value deletes the key
		}
	}
}

// sameValue reports whether two values both exist, and are equal.
func sameValue(a, b reflect.Value) bool {
	return a.IsValid() && b.IsValid() && reflect.DeepEqual(a.Interface(), b.Interface())
}

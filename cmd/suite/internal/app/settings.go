package app

import (
	"math"
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// zooms are the sizes of the interface.
var zooms = []float64{0.75, 1, 1.25, 1.5, 1.75, 2}

var themeNames = map[store.Theme]game.MessageID{
	store.SystemTheme: "settings.system", store.LightTheme: "settings.light",
	store.DarkTheme: "settings.dark", store.ContrastTheme: "settings.contrast",
}

// ApplySettings puts the player's settings into effect. Call it before the first screen is opened.
func (a *App) ApplySettings() {
	settings := a.profile.Settings()
	switch {
	case settings.Theme == store.ContrastTheme:
		a.Root.SetTheme(widget.HighContrast())
	case settings.Theme == store.DarkTheme || settings.Theme == store.SystemTheme && a.systemDark:
		a.Root.SetTheme(widget.Dark())
	default:
		a.Root.SetTheme(widget.Light())
	}
	a.shell.SetZoom(settings.Zoom)
	a.Root.ReduceMotion = settings.ReduceMotion
	if settings.Language == "" {
		settings.Language = a.shell.Language()
	}
	a.words = locale.For(settings.Language)
}

// SetSystemDark tells the app whether the desktop prefers dark colours.
func (a *App) SetSystemDark(dark bool) {
	a.systemDark = dark
	a.ApplySettings()
}

func (a *App) changeSettings(change func(*store.Settings)) {
	a.profile.ChangeSettings(change)
	a.ApplySettings()
	if focused := a.Root.FocusedElement(); focused != nil {
		focused.Base().Reveal() // a new size may have pushed it out of view
	}
}

// SetLanguage changes the language at once. An empty one follows the system.
func (a *App) SetLanguage(language locale.Language) {
	a.changeSettings(func(s *store.Settings) {
		s.Language = language
		delete(s.Choices, wordGame) // its next word is in the new language
	})
	if a.screen != nil {
		a.screen.reopen()
	}
}

func (a *App) sound(cue scene.Cue) {
	if settings := a.profile.Settings(); !settings.Muted {
		a.shell.Sound(cue, settings.Volume)
	}
}

func (a *App) zoomIndex() int {
	index, _ := slices.BinarySearch(zooms, a.profile.Settings().Zoom)
	return min(index, len(zooms)-1)
}

func (a *App) stepZoom(by int) {
	zoom := zooms[max(0, min(a.zoomIndex()+by, len(zooms)-1))]
	a.changeSettings(func(s *store.Settings) { s.Zoom = zoom })
}

func (a *App) settingsButton() *widget.Button {
	return widget.NewIconButton(settingsIcon, a.text("settings.title"), a.showSettings)
}

// showSettings shows the player's settings. Each takes effect as it is changed.
func (a *App) showSettings() {
	settings := a.profile.Settings()
	theme := widget.NewSelector(
		namesOf(store.Themes, func(theme store.Theme) string { return a.text(themeNames[theme]) }),
		slices.Index(store.Themes, settings.Theme),
		func(i int) { a.changeSettings(func(s *store.Settings) { s.Theme = store.Themes[i] }) })
	zoom := widget.NewSelector(
		namesOf(zooms, func(zoom float64) string { return strconv.Itoa(int(zoom*100)) + "%" }), a.zoomIndex(),
		func(i int) { a.changeSettings(func(s *store.Settings) { s.Zoom = zooms[i] }) })
	motion := widget.NewToggle(a.text("settings.reduceMotion"), settings.ReduceMotion,
		func(on bool) { a.changeSettings(func(s *store.Settings) { s.ReduceMotion = on }) })
	a.open(a.text("settings.title"), widget.NewColumn(
		labelled(a.text("settings.language"), a.languageSelector()),
		labelled(a.text("settings.theme"), theme),
		labelled(a.text("settings.size"), zoom),
		labelled(a.text("settings.volume"), a.soundControls()),
		motion,
	), widget.NewButton(a.text("about.title"), a.showAbout)).Width = 560
}

func (a *App) languageSelector() *widget.Selector {
	languages := append([]locale.Language{""}, locale.Languages()...)
	names := namesOf(languages, func(language locale.Language) string { return locale.For(language).Text("app.language") })
	names[0] = a.text("settings.system")
	return widget.NewSelector(names, max(0, slices.Index(languages, a.profile.Settings().Language)), func(i int) {
		a.SetLanguage(languages[i])
		a.showSettings()
	})
}

func (a *App) soundControls() *widget.Box {
	const loudest = 10
	settings := a.profile.Settings()
	volume := widget.NewSpinner(0, loudest, int(math.Round(settings.Volume*loudest)), func(level int) {
		a.changeSettings(func(s *store.Settings) { s.Volume = float64(level) / loudest })
		a.sound(scene.MoveCue)
	})
	mute := widget.NewToggle(a.text("settings.mute"), settings.Muted,
		func(on bool) { a.changeSettings(func(s *store.Settings) { s.Muted = on }) })
	row := widget.NewRow(volume, widget.Growing(mute))
	row.Gap = 3 * widget.Gap
	return row
}

// keptSwitch returns a toggle for a game's own setting. After a change the focus goes back to the board.
func (a *App) keptSwitch(text game.MessageID) *widget.Toggle {
	return widget.NewToggle(a.text(text), a.profile.Settings().Switches[text], func(on bool) {
		a.profile.ChangeSettings(func(s *store.Settings) { s.Switches[text] = on })
		if playing, ok := a.screen.(*playScreen); ok {
			playing.focusBoard()
		}
	})
}

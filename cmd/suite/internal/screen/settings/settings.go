// Package settings is the dialog of a player's settings, and the page about Parlour behind it.
package settings

import (
	"math"
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// zooms are the sizes of the interface.
var zooms = []float64{0.75, 1, 1.25, 1.5, 1.75, 2}

var themeNames = map[store.Theme]game.MessageID{
	store.SystemTheme:   "settings.system",
	store.LightTheme:    "settings.light",
	store.DarkTheme:     "settings.dark",
	store.ContrastTheme: "settings.contrast",
}

// Show opens the dialog. Each setting takes effect as it is changed.
func Show(c *ui.Context) { show(c) }

// dialog is the controls that come back with the focus, after a change that rebuilds the screen.
type dialog struct {
	young *widget.Toggle
}

func show(c *ui.Context) dialog {
	d := dialog{young: newYoungToggle(c)}
	content := widget.NewColumn(
		ui.Labelled(c.Text("settings.language"), newLanguageSelector(c)),
		ui.Labelled(c.Text("settings.theme"), newThemeSelector(c)),
		ui.Labelled(c.Text("settings.size"), newZoomSelector(c)),
		ui.Labelled(c.Text("settings.volume"), newSoundControls(c)),
		newMotionToggle(c),
		d.young,
	)
	shown := c.Open(c.Text("settings.title"), content, c.Button("about.title", func() { showAbout(c) }))
	shown.Width = ui.WideDialog
	return d
}

func newLanguageSelector(c *ui.Context) *widget.Selector {
	languages := []locale.Language{""}
	names := []string{c.Text("settings.system")}
	for _, language := range locale.Languages() {
		languages = append(languages, language)
		names = append(names, locale.For(language).Text("app.language"))
	}
	selected := max(0, slices.Index(languages, c.Sitting.Settings().Language))
	return widget.NewSelector(names, selected, func(i int) {
		c.Sitting.SetLanguage(languages[i])
		c.Navigator.Rebuild()
		Show(c)
	})
}

func newThemeSelector(c *ui.Context) *widget.Selector {
	names := wording.Each(store.Themes, func(theme store.Theme) string { return c.Text(themeNames[theme]) })
	selected := slices.Index(store.Themes, c.Sitting.Settings().Theme)
	return widget.NewSelector(names, selected, func(i int) {
		c.ChangeSettings(func(s *store.Settings) { s.Theme = store.Themes[i] })
	})
}

func newZoomSelector(c *ui.Context) *widget.Selector {
	names := wording.Each(zooms, func(zoom float64) string { return strconv.Itoa(int(zoom*100)) + "%" })
	return widget.NewSelector(names, zoomIndex(c), func(i int) { setZoom(c, i) })
}

func zoomIndex(c *ui.Context) int {
	index, _ := slices.BinarySearch(zooms, c.Sitting.Settings().Zoom)
	return min(index, len(zooms)-1)
}

func setZoom(c *ui.Context, index int) {
	c.ChangeSettings(func(s *store.Settings) { s.Zoom = zooms[index] })
}

// StepZoom makes the interface a size larger, or smaller if by is negative.
func StepZoom(c *ui.Context, by int) {
	setZoom(c, max(0, min(zoomIndex(c)+by, len(zooms)-1)))
}

func newSoundControls(c *ui.Context) *widget.Box {
	const loudest = 10
	settings := c.Sitting.Settings()
	volume := widget.NewSpinner(0, loudest, int(math.Round(settings.Volume*loudest)), func(level int) {
		c.ChangeSettings(func(s *store.Settings) { s.Volume = float64(level) / loudest })
		c.Sound(scene.MoveCue)
	})
	mute := widget.NewToggle(c.Text("settings.mute"), settings.Muted, func(on bool) {
		c.ChangeSettings(func(s *store.Settings) { s.Muted = on })
	})
	row := widget.NewRow(volume, widget.Growing(mute))
	row.Gap = 3 * widget.Gap
	return row
}

func newMotionToggle(c *ui.Context) *widget.Toggle {
	return widget.NewToggle(c.Text("settings.reduceMotion"), c.Sitting.Settings().ReduceMotion, func(on bool) {
		c.ChangeSettings(func(s *store.Settings) { s.ReduceMotion = on })
	})
}

func newYoungToggle(c *ui.Context) *widget.Toggle {
	return widget.NewToggle(c.Text("settings.young"), c.IsYoung(), func(on bool) {
		c.Navigator.ChangePlayer(func() { c.Sitting.SetYoung(on) })
		show(c).young.Focus()
	})
}

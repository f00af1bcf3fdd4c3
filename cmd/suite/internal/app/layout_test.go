package app_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/screen/play"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/gallery"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game/scene"
	"parlour/widget"
)

var windows = []struct {
	size  image.Point
	scale float64
}{
	{image.Pt(1100, 760), 1}, {image.Pt(800, 600), 1}, {image.Pt(1366, 768), 2}, {image.Pt(1100, 760), 2},
	{laptopWindow, 1}, {image.Pt(1650, 1140), 1.5}, {image.Pt(3840, 2160), 1},
}

func checkLayout(t *testing.T, screen gallery.Screen, language locale.Language) {
	d := screentest.New(t)
	d.SetLanguage(language)
	screen.Show(d)
	checkSidePanel(t, d)
	for _, window := range windows {
		d.Size = window.size
		d.Scale = window.scale
		for _, fault := range d.Faults() {
			t.Errorf("at %v: %s", window, fault)
		}
	}
	if texts := strings.Join(d.Texts(), " "); strings.Contains(texts, "«") || strings.Contains(texts, "<no value>") {
		t.Errorf("a message is missing: %s", texts)
	}
}

// laptopWindow is the usual window, as a display of 1280 by 800 has room for it.
var laptopWindow = image.Pt(1100, 704)

// checkSidePanel requires that a game's panel shows all its controls in the usual window, without scrolling.
func checkSidePanel(t *testing.T, d *driver.Driver) {
	d.Size = laptopWindow
	d.Frame()
	for screen := range driver.All[*play.Screen](d) {
		for panel := range driver.All[*widget.Panel](d) {
			scroll, scrolls := panel.Children()[0].(*widget.Scroll)
			if !scrolls || !slices.Contains(screen.Children(), widget.Element(panel)) {
				continue
			}
			lacking := scroll.Measure(scroll.Bounds().W).Y - scroll.Bounds().H
			if lacking > 0 {
				t.Errorf("the side panel is %.0f pixels too short", lacking)
			}
		}
	}
}

func TestNothingIsCutOffOrOutOfPlace(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, screen := range gallery.Screens() {
			t.Run(
				string(language)+"/"+screen.Subject+"/"+screen.Sheet,
				func(t *testing.T) { checkLayout(t, screen, language) },
			)
		}
	}
}

func TestAnUnfoldedPanelCoversNoPartOfTheBoard(t *testing.T) {
	d := screentest.Open(t, "rubik")
	d.Size = image.Pt(550, 340)
	d.ClickOn(d.App.Words().Text("play.panel"))
	d.Frame()
	board := driver.First[scene.Scene](d).Base().Bounds()
	panel := driver.First[*widget.Panel](d).Bounds()
	if board.Empty() || board.Right() > panel.X || panel.Bottom() > board.Bottom() {
		t.Errorf("the board is at %v and the panel at %v", board, panel)
	}
}

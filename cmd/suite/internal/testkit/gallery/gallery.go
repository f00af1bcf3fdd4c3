// Package gallery knows the way to every screen of the app. The contact sheets
// picture them all, and the layout test checks them all.
package gallery

import (
	"context"
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// Screen is one thing to look at.
type Screen struct {
	// Sheet is the contact sheet that it belongs on, and Subject the game or the screen.
	Sheet, Subject string

	open func(*driver.Driver)
}

// Show brings the screen up in a new app, and lets it come to rest.
func (s Screen) Show(d *driver.Driver) {
	s.open(d)
	d.Wait(0)
}

// Screens lists each game at its start, in play, at its end and at its largest, and then the app's other screens.
func Screens() []Screen {
	var screens []Screen
	for _, g := range catalog.Games() {
		add := func(sheet string, open func(*driver.Driver, *scene.Game)) {
			screens = append(screens, Screen{sheet, string(g.ID), func(d *driver.Driver) { open(d, g) }})
		}
		add("start", func(d *driver.Driver, g *scene.Game) { d.OpenGame(seeded(game.Code{Game: g.ID})) })
		add("middle", inPlay)
		add("end", func(d *driver.Driver, g *scene.Game) { d.OpenGame(finishedGame(g)) })
		add("largest", func(d *driver.Driver, g *scene.Game) { d.OpenGame(seeded(largestCode(g))) })
	}
	return slices.Concat(screens, appScreens(), coachScreens(), drillScreens(),
		editorScreens(), lessonScreens(), playerScreens(), previewScreens(), workshopScreens())
}

func seeded(code game.Code) *game.Playthrough {
	play, err := catalog.Begin(code.With(game.Seed, "7"), nil)
	if err != nil {
		panic(err)
	}
	return play
}

// largestCode returns a game's code with each number that sizes it at its highest.
func largestCode(g *scene.Game) game.Code {
	code := game.Code{Game: g.ID}
	for _, option := range g.Options {
		if option.Kind == game.Number && option.Limit == nil {
			code = code.With(option.Key, strconv.Itoa(option.Max))
		}
	}
	return code
}

// inPlay shows a game's sample with a hint.
func inPlay(d *driver.Driver, g *scene.Game) {
	d.OpenGame(catalog.Sample(g))
	if g.OnTheClock() {
		d.Press('p')
	}
	d.Settle()
	if g.Advise != nil {
		d.Press(widget.KeyF3)
		d.Press(widget.KeyF3)
	}
}

// finishedGame returns a game's sample, played on to a win.
func finishedGame(g *scene.Game) *game.Playthrough {
	play := demo.Won(context.Background(), catalog.Sample(g))
	play.Seek(play.Length())
	return play
}

package gallery

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

// A step is something done to the app on the way to a screen.
type step func(*driver.Driver)

func screen(subject string, steps ...step) Screen {
	return Screen{"screens", subject, func(d *driver.Driver) {
		d.App.ShowLauncher()
		for _, do := range steps {
			d.Wait(0)
			do(d)
		}
	}}
}

func code(text string) step {
	return func(d *driver.Driver) { _ = d.OpenCode(text) } // a wrong code is a screen too
}

func keys(keys ...widget.Key) step {
	return func(d *driver.Driver) {
		for _, key := range keys {
			d.Press(key)
		}
	}
}

func click(id game.MessageID) step {
	return func(d *driver.Driver) { d.ClickOn(d.App.Words().Text(id)) }
}

// played opens a game between people, after some moves.
func played(text, moves string) step {
	return func(d *driver.Driver) {
		play, err := catalog.BeginText(text, nil)
		for move := range strings.FieldsSeq(moves) {
			if err == nil {
				play.Elapsed += time.Second / 4
				err = play.Play(game.Move(move))
			}
		}
		if err != nil {
			panic(err)
		}
		d.OpenGame(play)
	}
}

func finished(id game.ID) step {
	g, _ := catalog.Find(id)
	return func(d *driver.Driver) { d.OpenGame(finishedGame(g)) }
}

func launcher(d *driver.Driver) { d.App.ShowLauncher() }

func demonstrating(d *driver.Driver) { d.App.Introduces = true }

// young leaves the size of the interface as it is, since the looks of the gallery set that.
func young(d *driver.Driver) {
	d.App.Sitting.SetYoung(true)
	d.App.ShowLauncher()
}

func waiting(duration time.Duration) step { return func(d *driver.Driver) { d.Wait(duration) } }

func appScreens() []Screen {
	review := click("review.title")
	rest := waiting(time.Second)
	return []Screen{
		screen("launcher"),
		screen("launcher-played", finished("river"), finished("maze"),
			played("queens", "a1 c2 e3"), played("boxes", "a1b1 a1a2"), launcher),
		screen("search", keys('a', 'r')),
		screen("help", code("awari"), keys(widget.KeyF1)),
		screen("paused", code("picnic"), keys(widget.KeySpace, 'p')),
		screen("refusal", code("hanoi"), keys('1', '2', '1', '2')),
		screen("wrong-value", code("hanoi discs=30")),
		screen("wrong-code", code("chess")),
		screen("wrong-file", func(d *driver.Driver) { _ = d.OpenFile("missing.parlour") }),
		screen("menu", demonstrating, played("breakthrough size=6", "c2c3 d5d4"), click("menu.title")),
		screen("moves", played("breakthrough size=6", "c2c3 d5d4"), click("menu.title"), click("menu.moves")),
		screen("resigned", played("breakthrough size=6", "c2c3 d5d4"),
			click("menu.title"), click("menu.resign"), click("menu.resign")),
		screen("other-size", code("hanoi discs=7")),
		screen("asking", code("pykkari")),
		screen("young-launcher", young),
		screen("young-end", young, finished("hanoi")),
		screen("settings", click("settings.title")),
		screen("about", click("settings.title"), click("about.title")),
		screen("levels", finished("picnic"), code("picnic speed=normal"), click("levels.open")),
		screen("own-files", code("hangman"), click("own.lists")),
		screen("demonstration", demonstrating, code("hanoi"), waiting(1600*time.Millisecond)),
		screen("review", played("breakthrough size=6", "c2c3 d5d4 b2b3 a5a4 b3b4 f5f4 e2e3 d4e3 b4c5 e3d2 c5d6"),
			review, keys(widget.KeyEnd, widget.KeyUp), rest),
		screen("review-puzzle", played("hanoi discs=3", "13 32 13 23 12 31 32 12"), review, keys(widget.KeyDown), rest),
		screen("review-route", finished("picnic"), review, keys(widget.KeyDown, widget.KeyDown), rest),
	}
}

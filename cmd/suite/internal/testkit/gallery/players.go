package gallery

import (
	"os"
	"path/filepath"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/password"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func family(d *driver.Driver) {
	for picture, name := range []string{"Rebane", "Bagoly", "Pisică"} {
		_, err := d.Store().AddPlayer(name, picture)
		must(err)
		d.Store().Profile(name).ChangeSettings(func(s *store.Settings) { s.Language = d.App.Words().Language })
	}
	secret, err := password.New("example 1", "example 1")
	must(err)
	_, err = d.Store().Register("Lion", 7, secret)
	must(err)
}

func clickName(name string) step { return func(d *driver.Driver) { d.ClickOn(name) } }

// history gives Guest games of every kind, finished and not.
func history(d *driver.Driver) {
	guest := d.Store().Profile("")
	for i, id := range []game.ID{"hangman", "breakthrough", "maze", "river", "hanoi", "queens", "awari"} {
		g, _ := catalog.Find(id)
		play := catalog.Sample(g)
		if i < 5 {
			play = finishedGame(g)
		}
		if g.Players() == 2 {
			play.Seats[1] = game.Seat{Computer: true, Strength: game.Medium}
		}
		if id == "river" {
			play.Help = game.UsedHint
		}
		autosave := guest.NewAutosave()
		autosave.Save(play)
		records.Of(guest).Enter(autosave, play, game.Advice{Line: play.State.Moves(), Value: play.Place()})
	}
}

// amongFiles takes a step while the picker's folder is one with a few files in it.
func amongFiles(do step) step {
	return func(d *driver.Driver) {
		folder, err := os.MkdirTemp("", "games")
		must(err)
		defer func() { must(os.RemoveAll(folder)) }()
		must(os.Mkdir(filepath.Join(folder, "School"), 0o700))
		for _, name := range []string{"Awari.parlour", "Nearly there.parlour"} {
			must(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		}
		d.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
		do(d)
	}
}

func playerScreens() []Screen {
	players := click("players.switch")
	recent := click("launcher.recent")
	records := click("launcher.records")
	return []Screen{
		screen("players", family, players, clickName("Rebane"), players),
		screen("change-player", family, players, clickName("Rebane"), players,
			click("players.change"), click("register.protect")),
		screen("new-player", players, click("players.add")),
		screen("register", players, click("players.add"), keys('m', 'o'),
			click("register.protect"), keys('a', widget.KeyEnter, widget.KeyEnter)),
		screen("password", family, players, clickName("Lion"), keys(widget.KeyEnter)),
		screen("recent", history, recent),
		screen("recent-none", recent),
		screen("recent-remove", history, recent, click("recent.remove")),
		screen("records", history, records),
		screen("records-none", records),
		screen("open-file", recent, amongFiles(click("recent.openFile"))),
		screen("save-as", code("hanoi"), amongFiles(func(d *driver.Driver) { d.Press('s', widget.Control) })),
	}
}

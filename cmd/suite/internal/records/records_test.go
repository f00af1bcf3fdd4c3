package records

import (
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

var (
	againstHard = [2]game.Seat{{}, {Computer: true, Strength: game.Hard}}
	hanoiPar    = game.Advice{Line: make([]game.Move, 7), Value: 7}
)

// firstWins is a game of Breakthrough that the first player wins.
func firstWins(t testing.TB, seats [2]game.Seat) *game.Playthrough {
	play := playtest.Begin(t, "breakthrough size=6", "a2a3 f5f4 a3a4 f4f3 a4b5 e5e4 b5a6")
	play.Seats = seats
	return play
}

const hanoiWin = "12 13 23 12 31 32 12"

// run is one run of Parlour, as Guest.
type run struct {
	*store.Store
	guest *store.Profile
	book  Book
}

func start(t *testing.T, folder string) *run {
	data := store.Open(folder, func(warning game.Message) { t.Error(warning) })
	t.Cleanup(data.Close)
	return &run{Store: data, guest: data.Profile(""), book: Of(data.Profile(""))}
}

func (r *run) restart(t *testing.T) *run {
	r.Close()
	return start(t, r.Folder())
}

// play starts a game, makes moves and saves it.
func (r *run) play(t *testing.T, code, moves string) (*game.Playthrough, *store.Autosave) {
	play := playtest.Begin(t, code, moves)
	autosave := r.guest.NewAutosave()
	autosave.Save(play)
	return play, autosave
}

func (r *run) record(play *game.Playthrough, par game.Advice) News {
	autosave := r.guest.NewAutosave()
	autosave.Save(play)
	return r.book.Enter(autosave, play, par)
}

func TestBestMovesAndStars(t *testing.T) {
	r := start(t, t.TempDir())
	for _, c := range []struct {
		detours, stars, best, former int
		newBest                      bool
	}{{2, 1, 11, 0, true}, {1, 2, 9, 11, true}, {1, 2, 9, 11, false}, {0, 3, 7, 9, true}, {3, 1, 7, 9, false}} {
		news := r.record(playtest.Begin(t, "hanoi discs=3", strings.Repeat("13 31 ", c.detours)+hanoiWin), hanoiPar)
		if news.Stars != c.stars || news.NewBest != c.newBest || news.Record.Best.Figure != c.best ||
			news.Record.Former.Figure != c.former {
			t.Errorf("%+v: got %+v", c, news)
		}
		r = r.restart(t)
	}
	hanoi := game.Code{Game: "hanoi"}
	if r.book.Stars(hanoi) != 3 || r.book.Stars(hanoi.With("discs", "4")) != 0 ||
		Of(r.Profile("Ann")).Stars(hanoi) != 0 {
		t.Error("the stars are not those of the player and the setting")
	}
}

func TestAGameCountsOnceAndGainsItsStarsWhenParArrives(t *testing.T) {
	r := start(t, t.TempDir())
	play, autosave := r.play(t, "hanoi discs=3", hanoiWin)
	if news := r.book.Enter(autosave, play, game.Advice{}); news.Stars != 1 {
		t.Errorf("without par: %+v", news)
	}
	r = r.restart(t)
	play, autosave = r.guest.Open(r.guest.Recent()[0])
	if news := r.book.Enter(autosave, play, hanoiPar); !news.NewBest || news.Record.Stars != 3 || news.Tally.Wins != 1 {
		t.Errorf("with par: %+v", news)
	}
}

func TestAFileOfAFinishedGameSetsNoRecord(t *testing.T) {
	r := start(t, t.TempDir())
	play := firstWins(t, againstHard)
	autosave := r.guest.Import(play)
	for range 2 { // from the file, and then from the recent games
		autosave.Save(play)
		r.book.Enter(autosave, play, game.Advice{})
		r = r.restart(t)
		play, autosave = r.guest.Open(r.guest.Recent()[0])
	}
	if records := r.book.All(); len(records) > 0 {
		t.Errorf("got %+v", records)
	}
}

func TestWhatEachKindOfGameScores(t *testing.T) {
	const open = "maze board=...../...../...../...../....."
	timed := playtest.Begin(t, open, "n n n n e e e")
	timed.Elapsed = 4200 * time.Millisecond
	bridge := playtest.Begin(t, "bridge young=1 middle=0 old=1", "y1m0o1")
	robot := playtest.Begin(t, "pykkari mode=drive width=3 height=3", "paint")
	for want, play := range map[store.Score]*game.Playthrough{
		{Figure: 4200, Unit: store.Milliseconds, Stars: 1}: playtest.Continue(t, timed, "e"),
		{Figure: 10, Unit: "minutes", Stars: 2}:            bridge,
		{Figure: 2, Unit: "misses", Stars: 2}:              playtest.Begin(t, "hangman word=a", "x y a"),
		{Figure: 1, Unit: store.Moves, Stars: 3}:           robot,
	} {
		if got := ScoreOf(play, hanoiPar); got != want {
			t.Errorf("%s: got %+v, want %+v", play.Settings, got, want)
		}
	}
}

func TestHelpedResultsSetNoRecord(t *testing.T) {
	puzzle := playtest.Begin(t, "hanoi discs=3", hanoiWin)
	timed := playtest.Begin(t, "maze board=...../...../...../...../.....", "n n n n e e e e")
	calm := playtest.Begin(t, "picnic speed=calm board=.o.../...../...../...../.....", "e")
	for _, c := range []struct {
		play   *game.Playthrough
		help   game.Help
		helped bool
	}{
		{puzzle, game.UsedHint, true}, {puzzle, game.UsedSolution, true}, {puzzle, game.UsedUndo, false},
		{timed, game.UsedUndo, true}, {calm, game.UsedUndo, false}, {firstWins(t, againstHard), game.UsedUndo, true},
	} {
		c.play.Help = c.help
		news := start(t, "").record(c.play, hanoiPar)
		set := news.NewBest || news.Record.Stars > 0 || news.Tally.Wins > 0
		if news.Helped != c.helped || set == c.helped || (news.Record.Helped == 1) != c.helped {
			t.Errorf("%s with help %d: %+v", c.play.Settings, c.help, news)
		}
	}
}

func TestSomeGamesSetNoRecord(t *testing.T) {
	r := start(t, "")
	r.record(playtest.Begin(t, "hanoi", "12"), hanoiPar)
	r.record(playtest.Begin(t, "pykkari mode=watch width=3 height=3", "paint"), hanoiPar)
	r.record(firstWins(t, [2]game.Seat{}), game.Advice{})
	r.record(firstWins(t, [2]game.Seat{againstHard[1], againstHard[1]}), game.Advice{})
	if records := r.book.All(); len(records) > 0 {
		t.Errorf("got %+v", records)
	}
}

func TestResultsAndStreaksAgainstEachStrength(t *testing.T) {
	first := start(t, t.TempDir())
	second := start(t, first.Folder())
	won := firstWins(t, againstHard)
	lost := firstWins(t, [2]game.Seat{againstHard[1], {}})
	for i, play := range []*game.Playthrough{won, won, won, lost, lost} {
		r := []*run{first, second}[i%2]
		r.record(play, game.Advice{})
		r.Flush()
	}
	record := first.restart(t).book.For(won.Settings)
	if Against(record, game.Hard) != (store.Tally{Wins: 3, Losses: 2, Streak: -2}) ||
		Against(record, game.Easy) != (store.Tally{}) ||
		record.Stars != 3 {
		t.Errorf("got %+v", record)
	}
	if drawn := withResult(store.Tally{Streak: 2}, game.Draw, game.First); drawn != (store.Tally{Draws: 1}) {
		t.Errorf("a draw gives %+v", drawn)
	}
}

func TestTheHighestLevelIsARecordThoughTheGameNeverEnds(t *testing.T) {
	r := start(t, "")
	play, autosave := r.play(t, "colorseq seed=1", "r")
	for range 3 {
		lights := strings.Split(strings.TrimPrefix(play.Current().Board(), "showing:"), "")
		r.book.Enter(autosave, playtest.Continue(t, play, "shown "+strings.Join(lights, " ")), game.Advice{})
	}
	wrong := map[byte]string{'r': "g", 'g': "b", 'b': "r"}[play.Current().Board()[len("showing:")]]
	r.book.Enter(autosave, playtest.Continue(t, play, "shown "+wrong), game.Advice{})
	if record := r.book.For(play.Settings); record.Best != (store.Score{Figure: 4, Unit: "level", Stars: 1}) ||
		record.Alone != (store.Tally{}) {
		t.Errorf("got %+v", record)
	}
}

package store

import (
	"maps"
	"slices"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// Record is a player's best in one game with one set of options.
type Record struct {
	Settings game.Code `json:"-"`
	// Best is the best score without help. Stars may come from another game, with another par.
	Best  Score `json:"best,omitzero"`
	Stars int   `json:"stars,omitempty"`
	// Alone counts the results of a game for one.
	Alone Tally `json:"alone,omitzero"`
	// Opponents counts the results of a game for two. Read it with Against.
	Opponents map[string]Tally `json:"against,omitempty"`
	// Helped counts the results that set no record.
	Helped int `json:"helped,omitempty"`

	// SetBy names the game that scored Best, and Former is the best before that game.
	SetBy  string `json:"setBy,omitempty"`
	Former Score  `json:"former,omitzero"`
}

// Against returns the results against the computer at one strength.
func (r Record) Against(strength game.Strength) Tally { return r.Opponents[strengthName(strength)] }

func strengthName(strength game.Strength) string {
	return savefile.SeatName(game.Seat{Computer: true, Strength: strength})
}

// Tally counts results.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Streak is the number of wins in a row up to now or, below zero, of losses.
	Streak int `json:"streak"`
}

func (t Tally) with(result game.Result, person game.Player) Tally {
	switch {
	case result == game.Draw:
		t.Draws, t.Streak = t.Draws+1, 0
	case result.Winner() == person:
		t.Wins, t.Streak = t.Wins+1, max(t.Streak, 0)+1
	default:
		t.Losses, t.Streak = t.Losses+1, min(t.Streak, 0)-1
	}
	return t
}

// recordBook is the file of records.
type recordBook struct {
	Records map[string]Record `json:"records"` // by the code of the settings
	// Counted names the last games that were counted, so that none is counted again.
	Counted []string `json:"counted"`
}

func (b *recordBook) tidy() {
	const remembered = 1000
	b.Counted = b.Counted[max(0, len(b.Counted)-remembered):]
	ensure(&b.Records)
	for key, record := range b.Records {
		record.Settings, _ = game.ParseCode(key) // a wrong one belongs to no game, and is never shown
		record.Stars = max(0, min(record.Stars, MostStars))
		b.Records[key] = record
	}
}

// Records lists all the player's records, in the order of their settings' codes.
func (p *Profile) Records() []Record {
	p.records.refresh()
	all := p.records.get().Records
	var records []Record
	for _, key := range slices.Sorted(maps.Keys(all)) {
		records = append(records, all[key])
	}
	return records
}

// RecordOf returns the record for a game's settings, which is empty if there is none.
func (p *Profile) RecordOf(settings game.Code) Record {
	return p.records.get().Records[settings.String()]
}

// Stars returns the most stars earned in a game, with any options that include those of a
// code: `maze` asks about every maze, and `maze level=x` about one level.
func (p *Profile) Stars(code game.Code) int {
	stars := 0
	for _, record := range p.records.get().Records {
		matches := record.Settings.Game == code.Game
		for key, value := range code.Values {
			matches = matches && record.Settings.Values[key] == value
		}
		if matches {
			stars = max(stars, record.Stars)
		}
	}
	return stars
}

// News is what the end of a game has to tell. It is zero for a game that goes on, or that no record is kept of.
type News struct {
	// Score is this game's, if it is one for one player and was won.
	Score Score
	// Stars is what this game earned.
	Stars int
	// Helped says that the result sets no record.
	Helped bool
	// Old says that the game was over when it was opened, and so earns nothing new.
	Old bool
	// NewBest says that this game set the record. Record.Former is the one it beat, if any.
	NewBest bool
	// Record is the record for these settings, this game included.
	Record Record
	// Tally is the results against this opponent, or alone, this game included.
	Tally Tally
}

// outcome is a game's result as the records need it.
type outcome struct {
	name, settings string
	result         game.Result
	person         game.Player
	opponent       string // empty in a game for one
	score          Score
	stars          int
	helped, given  bool
}

// Record enters the game's result in the records, and returns at once. It may be called
// after every change, and again once par is known: a game counts only once, and tells
// the same news each time. Games that are watched or played between two people set no record.
func (a *Autosave) Record(play *game.Playthrough, par game.Advice) News {
	o, counts := outcomeOf(play, par)
	if !counts {
		return News{}
	}
	p := a.profile
	p.mu.Lock()
	if a.name == "" {
		a.rename(play.Definition.ID)
	}
	o.name = a.name
	cameFinished := a.cameFinished || a.endedElsewhere
	p.mu.Unlock()
	book := p.records.get()
	if anothers := cameFinished && !slices.Contains(book.Counted, o.name); !anothers && o.isNews(book) {
		p.records.change(o.enter)
	}
	record := p.RecordOf(play.Settings)
	news := News{Score: o.score, Stars: o.stars, Helped: o.helped, Old: cameFinished, Record: record, Tally: record.Alone}
	news.NewBest = !o.helped && record.SetBy == o.name && o.score.Unit != "" && record.Best.Figure == o.score.Figure
	if o.opponent != "" {
		news.Tally = record.Opponents[o.opponent]
	}
	return news
}

func outcomeOf(play *game.Playthrough, par game.Advice) (o outcome, counts bool) {
	o = outcome{result: play.Current().Result(), person: game.First, score: scoreOf(play, par), helped: helped(play), given: play.Help&game.GivenDeal != 0}
	if o.result == game.Playing && o.score.Unit == "" || play.Watched() {
		return o, false
	}
	o.settings, o.stars = play.Settings.String(), o.score.Stars
	if play.Definition.Players() == 1 {
		return o, true
	}
	if play.Seat(game.First).Computer {
		o.person = game.Second
	}
	opponent := play.Seat(o.person.Other())
	if o.opponent = strengthName(opponent.Strength); o.result.Winner() == o.person && !o.helped {
		o.stars = starsAgainst[opponent.Strength]
	}
	return o, opponent.Computer
}

func (o outcome) uncounted(book recordBook) bool {
	return o.result != game.Playing && !slices.Contains(book.Counted, o.name)
}

func (o outcome) beats(record Record) bool {
	return !o.helped && !o.given && o.score.Beats(record.Best)
}

func (o outcome) isNews(book recordBook) bool {
	record := book.Records[o.settings]
	return o.uncounted(book) || o.beats(record) || o.stars > record.Stars
}

func (o outcome) enter(book *recordBook) {
	record := book.Records[o.settings]
	if o.uncounted(*book) {
		book.Counted = append(book.Counted, o.name)
		switch {
		case o.helped:
			record.Helped++
		case o.opponent == "":
			record.Alone = record.Alone.with(o.result, o.person)
		default:
			ensure(&record.Opponents)
			record.Opponents[o.opponent] = record.Opponents[o.opponent].with(o.result, o.person)
		}
	}
	if o.beats(record) {
		if record.SetBy != o.name {
			record.Former = record.Best
		}
		record.Best, record.SetBy = o.score, o.name
	}
	record.Stars = max(record.Stars, o.stars)
	book.Records[o.settings] = record
}

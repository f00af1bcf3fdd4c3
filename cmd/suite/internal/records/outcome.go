package records

import (
	"slices"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// outcome is a game's result as the records need it.
type outcome struct {
	gameName  string // of its autosave
	settings  string // the key of its record
	result    game.Result
	person    game.Player // the side that the player had
	opponent  string      // the computer's strength, or empty in a game for one
	score     store.Score
	stars     int
	helped    bool
	givenDeal bool
}

// outcomeOf sums a game up, and reports whether it has anything for the records.
func outcomeOf(play *game.Playthrough, par game.Advice) (o outcome, counts bool) {
	o = outcome{
		result:    play.Result(),
		person:    game.First,
		score:     ScoreOf(play, par),
		helped:    Helped(savefile.Summarize(play)),
		givenDeal: play.Help&game.GivenDeal != 0,
	}
	if o.result == game.Playing && !o.score.Exists() || play.Watched() {
		return o, false
	}
	o.settings = play.Settings.String()
	o.stars = o.score.Stars
	if play.Definition.Players() == 1 {
		return o, true
	}

	if play.Seat(game.First).Computer {
		o.person = game.Second
	}
	opponent := play.Seat(o.person.Other())
	o.opponent = strengthName(opponent.Strength)
	if o.result.Winner() == o.person && !o.helped {
		o.stars = starsAgainst[opponent.Strength]
	}
	return o, opponent.Computer
}

func (o outcome) isUncounted(book store.RecordBook) bool {
	return o.result != game.Playing && !slices.Contains(book.Counted, o.gameName)
}

func (o outcome) beats(record store.Record) bool {
	return !o.helped && !o.givenDeal && o.score.Beats(record.Best)
}

// holds reports whether a record's best score is this very one.
func (o outcome) holds(record store.Record) bool {
	return !o.helped && o.score.Exists() && record.SetBy == o.gameName && record.Best.Figure == o.score.Figure
}

func (o outcome) wouldChange(book store.RecordBook) bool {
	record := book.Records[o.settings]
	return o.isUncounted(book) || o.beats(record) || o.stars > record.Stars
}

// tallyIn returns the one of a record's tallies that the outcome belongs to.
func (o outcome) tallyIn(record store.Record) store.Tally {
	if o.opponent == "" {
		return record.Alone
	}
	return record.Opponents[o.opponent]
}

// enter writes the outcome into a book. Doing so twice changes nothing more.
func (o outcome) enter(book *store.RecordBook) {
	record := book.Records[o.settings]
	if o.isUncounted(*book) {
		book.Counted = append(book.Counted, o.gameName)
		o.count(&record)
	}
	if o.beats(record) {
		if record.SetBy != o.gameName {
			record.Former = record.Best
		}
		record.Best = o.score
		record.SetBy = o.gameName
	}
	record.Stars = max(record.Stars, o.stars)
	book.Records[o.settings] = record
}

func (o outcome) count(record *store.Record) {
	tally := withResult(o.tallyIn(*record), o.result, o.person)
	switch {
	case o.helped:
		record.Helped++
	case o.opponent == "":
		record.Alone = tally
	case record.Opponents == nil:
		record.Opponents = map[string]store.Tally{o.opponent: tally}
	default:
		record.Opponents[o.opponent] = tally
	}
}

// withResult adds one result to a person's tally.
func withResult(tally store.Tally, result game.Result, person game.Player) store.Tally {
	switch {
	case result == game.Draw:
		tally.Draws++
		tally.Streak = 0
	case result.Winner() == person:
		tally.Wins++
		tally.Streak = max(tally.Streak, 0) + 1
	default:
		tally.Losses++
		tally.Streak = min(tally.Streak, 0) - 1
	}
	return tally
}

// Package records holds the rules of scores, stars and records: what a game
// earns, what counts as help, and which result is the better one.
package records

import (
	"maps"
	"slices"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Book is one player's records.
type Book struct {
	profile *store.Profile
}

// Of returns a player's records.
func Of(profile *store.Profile) Book { return Book{profile: profile} }

// All lists the records, in the order of their settings' codes.
func (b Book) All() []store.Record {
	b.profile.ReloadRecordBook()
	byCode := b.profile.RecordBook().Records
	var all []store.Record
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		all = append(all, withinLimits(byCode[code]))
	}
	return all
}

// For returns the record for a game's settings, which is empty if there is none.
func (b Book) For(settings game.Code) store.Record {
	return withinLimits(b.profile.RecordBook().Records[settings.String()])
}

// withinLimits mends a record that was edited by hand.
func withinLimits(record store.Record) store.Record {
	record.Stars = max(0, min(record.Stars, MostStars))
	return record
}

// Stars returns the most stars earned in a game, with any options that include those of a code.
// A bare id asks about the whole game, and a code with a level about that level.
func (b Book) Stars(code game.Code) int {
	stars := 0
	for _, record := range b.profile.RecordBook().Records {
		if includes(record.Settings, code) {
			stars = max(stars, withinLimits(record).Stars)
		}
	}
	return stars
}

// includes reports whether some settings have the game and all the values of a code.
func includes(settings, code game.Code) bool {
	for key, value := range code.Values {
		if settings.Values[key] != value {
			return false
		}
	}
	return settings.Game == code.Game
}

// Against returns a record's results against the computer at one strength.
func Against(record store.Record, strength game.Strength) store.Tally {
	return record.Opponents[strengthName(strength)]
}

func strengthName(strength game.Strength) string {
	return savefile.SeatName(game.Seat{Computer: true, Strength: strength})
}

// News is what the end of a game has to tell. It is zero for a game that goes on, or that no record is kept of.
type News struct {
	// Score is this game's, if it is one for one player and was won.
	Score store.Score
	// Stars is what this game earned.
	Stars int
	// Helped says that the result sets no record.
	Helped bool
	// Old says that the game was over when it was opened, and so earns nothing new.
	Old bool
	// NewBest says that this game set the record. Record.Former is the one it beat, if any.
	NewBest bool
	// Record is the record for these settings, this game included.
	Record store.Record
	// Tally is the results against this opponent, or alone, this game included.
	Tally store.Tally
}

// Enter puts the result of a game that has just been saved into the records, and returns at once.
//
// It may be called after every change, and again once par is known: a game counts only once, and
// tells the same news each time. Games that are watched or played between two people set no record.
func (b Book) Enter(save *store.Autosave, play *game.Playthrough, par game.Advice) News {
	o, counts := outcomeOf(play, par)
	if !counts {
		return News{}
	}
	o.gameName = save.Name()
	book := b.profile.RecordBook()
	someoneElses := save.CameFinished() && !slices.Contains(book.Counted, o.gameName)
	if !someoneElses && o.wouldChange(book) {
		b.profile.ChangeRecordBook(o.enter)
	}

	record := b.For(play.Settings)
	return News{
		Score:   o.score,
		Stars:   o.stars,
		Helped:  o.helped,
		Old:     save.CameFinished(),
		NewBest: o.holds(record),
		Record:  record,
		Tally:   o.tallyIn(record),
	}
}

// NoteChallenge ticks a daily challenge off, unless it has been done better.
func (b Book) NoteChallenge(challenge store.Challenge, score store.Score) {
	if improves(score, b.profile.Settings().Challenges[challenge]) {
		b.profile.ChangeSettings(func(s *store.Settings) { s.Challenges[challenge] = score })
	}
}

// NoteStep ticks a ladder's step off, unless it has been done better. Stars count first, since its deals differ.
func (b Book) NoteStep(step store.Step, score store.Score) {
	done := b.profile.Settings().Steps[step]
	if score.Stars > done.Stars || score.Stars == done.Stars && score.Beats(done) {
		b.profile.ChangeSettings(func(s *store.Settings) { s.Steps[step] = score })
	}
}

func improves(score, done store.Score) bool {
	asGoodWithMoreStars := !done.Beats(score) && score.Stars > done.Stars
	return score.Beats(done) || asGoodWithMoreStars
}

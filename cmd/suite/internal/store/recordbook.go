package store

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// rememberedGames is how many games a RecordBook remembers having counted.
const rememberedGames = 1000

// RecordBook is a player's file of records. Package records has the rules for filling it in.
type RecordBook struct {
	// Records is keyed by the code of the settings.
	Records map[string]Record `json:"records"`
	// Rivals counts the results against other people, by "GAME NAME" of the opponent.
	Rivals map[string]Tally `json:"rivals,omitempty"`
	// Counted names the last games that were counted, so that none is counted again.
	Counted []string `json:"counted"`
}

// Record is a player's best in one game with one set of options.
type Record struct {
	// Settings is the record's key, as a code.
	Settings game.Code `json:"-"`
	// Best is the best score without help.
	Best Score `json:"best,omitzero"`
	// Stars is the most that any game earned. It may be another game than Best's, with another par.
	Stars int `json:"stars,omitempty"`
	// Alone counts the results of a game for one.
	Alone Tally `json:"alone,omitzero"`
	// Opponents counts the results of a game for two, by the name of the computer's seat.
	Opponents map[string]Tally `json:"against,omitempty"`
	// Helped counts the results that set no record.
	Helped int `json:"helped,omitempty"`
	// SetBy names the game that scored Best.
	SetBy string `json:"setBy,omitempty"`
	// Former is the best before that game.
	Former Score `json:"former,omitzero"`
}

// Tally counts results.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Streak is the number of wins in a row up to now or, below zero, of losses.
	Streak int `json:"streak"`
}

// Score is how well a game for one went. The zero Score is none.
type Score struct {
	Figure int  `json:"figure"`
	Unit   Unit `json:"unit"`
	Stars  int  `json:"stars"`
	Helped bool `json:"helped,omitempty"`
}

// Exists reports whether there is a score at all.
func (s Score) Exists() bool { return s.Unit != "" }

// Beats reports whether a score is better than another. Any beats none, and one without help beats one with.
func (s Score) Beats(other Score) bool {
	if !s.Exists() || !other.Exists() {
		return s.Exists()
	}
	if s.Helped != other.Helped {
		return other.Helped
	}
	scoring := s.Unit.Scoring()
	if scoring != nil && scoring.MoreIsBetter {
		return s.Figure > other.Figure
	}
	return s.Figure < other.Figure
}

// Unit is what a score counts: Moves, Milliseconds, or a unit that a game declares.
type Unit game.Unit

// The units of the games that declare none.
const (
	Moves        Unit = "moves"
	Milliseconds Unit = "milliseconds"
)

// Lines is the unit of a program in a lesson. No record has it.
const Lines Unit = "lines"

// Scoring returns what a game has declared about the unit. It is nil for Moves and Milliseconds.
func (u Unit) Scoring() *game.Scoring {
	for _, g := range catalog.Games() {
		if g.Scoring != nil && Unit(g.Scoring.Unit) == u {
			return g.Scoring
		}
	}
	return nil
}

// UnmarshalText refuses a unit that no game has.
func (u *Unit) UnmarshalText(text []byte) error {
	*u = Unit(text)
	if *u != "" && *u != Moves && *u != Milliseconds && u.Scoring() == nil {
		return errGarbled
	}
	return nil
}

func (b *RecordBook) tidy() {
	b.Counted = lastOf(b.Counted, rememberedGames)
	ensure(&b.Records)
	ensure(&b.Rivals)
	for key, record := range b.Records {
		record.Settings, _ = game.ParseCode(key) // a wrong one belongs to no game, and is never shown
		b.Records[key] = record
	}
}

// RecordBook returns the player's records. Its maps and slices are only for reading.
func (p *Profile) RecordBook() RecordBook { return p.records.get() }

// ReloadRecordBook takes in the records that another copy of Parlour has written.
func (p *Profile) ReloadRecordBook() { p.records.refresh() }

// ChangeRecordBook calls change now. It calls it again later, on another goroutine, on what the file holds by then.
// A change may add results and better a score, and should count one game at most.
func (p *Profile) ChangeRecordBook(change func(*RecordBook)) { p.records.change(change) }

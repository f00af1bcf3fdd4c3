package wording

import (
	"strings"

	"parlour/cmd/suite/internal/records"
	"parlour/game"
)

// Ending is all that is known about a game that has ended.
type Ending struct {
	// Play is the game, at its last position.
	Play *game.Playthrough
	// Par is the best solution known. It may be empty.
	Par game.Advice
	// News is what the records made of the game.
	News records.News
	// Outcome is the game's own remark on how it ended. It may be empty.
	Outcome game.Message
	// ChallengeDone says that the game has done a daily challenge.
	ChallengeDone bool
	// IsStep marks a step of a ladder.
	IsStep bool
	// Who names whoever had each side, in a game for two.
	Who [2]string
	// SeriesWins is the running score of two people, by side.
	SeriesWins [2]int
}

// Headline gives the result in a few words.
func (e Ending) Headline() game.Message {
	play := e.Play
	result := play.Result()
	againstComputer := play.Seats[0].Computer != play.Seats[1].Computer
	switch {
	case result == game.Draw:
		return game.Say("end.draw")
	case result == game.Lost:
		return game.Say("end.lost")
	case play.Help&game.UsedSolution != 0:
		return game.Say("end.shown")
	case againstComputer && play.Seat(result.Winner()).Computer:
		return game.Say("end.computerWins")
	case againstComputer:
		return game.Say("end.won")
	case result != game.Won && play.Names[result.Winner()-game.First] != "":
		return game.Say("end.wins").With("Side", play.Names[result.Winner()-game.First])
	case result != game.Won:
		return game.Say("end.wins").WithMessage("Side", Side(play.Definition.ID, result.Winner()))
	case play.Watched():
		return game.Say("end.watched")
	case play.Definition.Group == game.Puzzles:
		return game.Say("end.solved")
	}
	return game.Say("end.won")
}

// Details gives an ending's figures, against par and the records, as a few sentences.
func (w Words) Details(e Ending) string {
	details := e.detailsAlone
	if e.Play.Definition.Players() == 2 {
		details = e.detailsForTwo
	}
	var sentences []string
	for _, detail := range details() {
		if !detail.Empty() {
			sentences = append(sentences, w.Sentence(detail))
		}
	}
	return strings.Join(sentences, " ")
}

func (e Ending) detailsForTwo() []game.Message {
	state := e.Play.Current()
	details := []game.Message{e.Outcome}
	if e.Play.Resigned != game.Nobody {
		details[0] = game.Say("end.resigned").With("Name", e.Who[e.Play.Resigned-game.First])
	}
	score := state.Score()
	if len(score) == 2 {
		details = append(details, game.Say("end.score").WithNumber("First", score[0]).WithNumber("Second", score[1]))
	}
	if e.SeriesWins != [2]int{} {
		return append(details, Series(e.Who, e.SeriesWins))
	}
	if e.Play.Seat(e.Play.Result().Winner()).Computer {
		return details
	}
	return append(details, e.againstRecord())
}

func (e Ending) detailsAlone() []game.Message {
	details := []game.Message{e.Outcome, e.figure()}
	if e.Play.Result() == game.Lost {
		return details
	}
	label, par := Par(e.Play, e.Par)
	if !par.Empty() {
		details = append(details, Labelled(label, par))
	}
	if e.ChallengeDone {
		details = append(details, game.Say("daily.done"))
	}
	return append(details, e.againstRecord())
}

// figure is the time or the moves, or the score of a game that gives its own stars.
func (e Ending) figure() game.Message {
	scoring := e.Play.Definition.Scoring
	switch {
	case e.Play.Timed():
		return game.Say("end.time").WithMessage("Time", ExactTime(e.Play.Elapsed))
	case e.News.Score.Exists() && scoring != nil && scoring.Stars != nil:
		return Score(e.News.Score)
	}
	return game.Say("end.moves").Counting(MovesMade(e.Play))
}

// againstRecord compares the result with the player's records.
func (e Ending) againstRecord() game.Message {
	switch {
	case e.News.Helped:
		return game.Say("end.helped")
	case e.IsStep:
		return game.Message{} // a step is played for its stars
	case e.News.Score.Exists() && e.Play.Help&game.GivenDeal != 0:
		return game.Say("end.given")
	case e.News.NewBest:
		return game.Say("end.newRecord")
	case e.News.Record.Best.Exists():
		return game.Say("end.record").WithMessage("Score", Score(e.News.Record.Best))
	}
	return game.Message{}
}

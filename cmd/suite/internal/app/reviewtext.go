package app

import (
	"strconv"

	"parlour/cmd/suite/internal/review"
	"parlour/game"
	"parlour/widget"
)

var gradeTones = [...]widget.Tone{review.Fine: widget.Normal, review.Mistake: widget.Danger, review.Blunder: widget.Danger}

func (s *reviewScreen) remark() game.Message {
	if s.place == 0 {
		return s.overview()
	}
	if s.review.Move(s.place) == game.Tick {
		return game.Say("review.tick")
	}
	id := [...]game.MessageID{review.Fine: "review.move", review.Mistake: "review.wasMistake", review.Blunder: "review.wasBlunder"}
	remark := game.Say(id[s.review.Grade(s.place)]).WithNumber("Number", s.review.Play.Step(s.place).Moves).
		With("Move", s.moveName(s.review.Move(s.place))).With("Better", s.moveName(s.review.Findings[s.place-1].Best))
	if s.game.Players() == 2 {
		return game.Verbatim(listed(s.app.text(s.mover(s.place)), s.app.words.Say(remark)))
	}
	return remark
}

// mover names the side that made a move, in a game for two.
func (s *reviewScreen) mover(number int) game.MessageID {
	return sideOf(s.game, s.review.Mover(number)).Name
}

// overview says how to go on and, where the coach has found no bad move, why not.
func (s *reviewScreen) overview() game.Message {
	howTo, start := game.Say("review.howTo"), s.review.Findings[0]
	for number := range s.review.Findings {
		if !start.Known || s.review.Grade(number) != review.Fine { // the start is the last to be known
			return howTo
		}
	}
	if s.game.Players() == 2 && start.Proven && start.Value != 0 {
		winner := map[bool]game.Player{true: game.First, false: game.Second}[start.Value > 0]
		return game.Say("review.decided").WithMessage("Side", game.Say(sideOf(s.game, winner).Name))
	}
	return game.Say("review.faultless").WithMessage("HowTo", howTo)
}

func (s *reviewScreen) moveName(move game.Move) string {
	if id, named := map[game.Move]game.MessageID{game.Tick: "review.tick", game.Pass: "review.pass"}[move]; named {
		return s.app.text(id)
	}
	if s.game.NameMove != nil && move != "" {
		return s.app.words.Say(s.game.NameMove(move))
	}
	return string(move)
}

func (s *reviewScreen) row(number int) widget.Row {
	if number == 0 {
		return widget.Row{Text: s.app.text("review.start")}
	}
	row := widget.Row{Text: s.moveName(s.review.Move(number))}
	if s.review.Move(number) != game.Tick {
		row.Text = strconv.Itoa(s.review.Play.Step(number).Moves) + ".  " + row.Text
	}
	if s.game.Players() == 2 {
		row.Detail = s.app.text(s.mover(number))
	} else if s.review.Play.Timed() {
		row.Detail = s.app.words.Say(exactTime(s.review.Play.Step(number).Time))
	}
	if grade := s.review.Grade(number); grade != review.Fine {
		verdict := [...]game.MessageID{review.Mistake: "review.mistake", review.Blunder: "review.blunder"}[grade]
		row.Detail, row.Tone = listed(s.app.text(verdict), row.Detail), widget.Danger
	}
	return row
}

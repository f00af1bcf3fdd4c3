package review

import (
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

var gradeTones = map[grading.Grade]widget.Tone{
	grading.Fine:    widget.Normal,
	grading.Mistake: widget.Danger,
	grading.Blunder: widget.Danger,
}

var gradeRemarks = map[grading.Grade]game.MessageID{
	grading.Fine:    "review.move",
	grading.Mistake: "review.wasMistake",
	grading.Blunder: "review.wasBlunder",
}

var gradeNames = map[grading.Grade]game.MessageID{
	grading.Mistake: "review.mistake",
	grading.Blunder: "review.blunder",
}

// remark is what the footer says of the selected move.
func (s *Screen) remark() game.Message {
	if s.place == 0 {
		return s.overview()
	}
	move := s.review.Move(s.place)
	if move == game.Tick {
		return game.Say("review.tick")
	}
	words := s.ui.Words()
	remark := game.Say(gradeRemarks[s.review.Grade(s.place)]).
		WithNumber("Number", s.review.Play.Step(s.place).Moves).
		With("Move", words.MoveName(s.game.ID, move)).
		WithMessage("Lesson", s.lesson())
	if s.game.Players() == 2 {
		return game.Verbatim(wording.Listed(s.moverName(s.place), words.Say(remark)))
	}
	return remark
}

// lesson says why the selected move was bad and which was better, unless the player is still to find that.
func (s *Screen) lesson() game.Message {
	if s.review.IsHidden(s.place) {
		return game.Say("review.findBetter")
	}
	found := s.review.Findings[s.place-1]
	return game.Say("review.better").
		With("Reason", s.ui.Sentence(found.Fault.Text)).
		With("Better", s.ui.Words().MoveName(s.game.ID, found.Best))
}

// moverName names the side that made a move, in a game for two.
func (s *Screen) moverName(number int) string {
	return s.ui.Say(wording.Side(s.game.ID, s.review.Mover(number)))
}

// overview offers the deciding moments, or says how to go on and, where the coach has found no bad move, why not.
func (s *Screen) overview() game.Message {
	moments := len(s.offeredMoments())
	if moments > 0 {
		return game.Say("review.moments").Counting(moments)
	}
	howTo := game.Say("review.howTo")
	start := s.review.Findings[0] // the last to be known
	if !start.Known || s.hasBadMove() {
		return howTo
	}
	if s.game.Players() == 2 && start.Proven && start.Value != 0 {
		winner := game.First
		if start.Value < 0 {
			winner = game.Second
		}
		return game.Say("review.decided").WithMessage("Side", wording.Side(s.game.ID, winner))
	}
	return game.Say("review.faultless").WithMessage("HowTo", howTo)
}

func (s *Screen) hasBadMove() bool {
	for number := range s.review.Findings {
		if s.review.Grade(number) != grading.Fine {
			return true
		}
	}
	return false
}

// row is a move's line in the list.
func (s *Screen) row(index int) widget.Row {
	row := s.ui.MoveRow(s.review.Play, s.places[index])
	grade := s.review.Grade(s.places[index])
	if grade != grading.Fine {
		row.Detail = wording.Listed(s.ui.Text(gradeNames[grade]), row.Detail)
		row.Tone = widget.Danger
	}
	return row
}

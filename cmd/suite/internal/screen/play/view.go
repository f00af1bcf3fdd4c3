package play

import (
	"time"

	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// view is all that the parts of the screen show: the game, and what its scene says of the position.
type view struct {
	sitting.View
	prompt  game.Message
	facts   []scene.Fact
	outcome game.Message
	asking  bool // the game waits until its options are given
	// demonstration is the caption of the one that covers the board. It is empty if none does.
	demonstration game.Message
}

func (v view) isDemonstrating() bool { return !v.demonstration.Empty() }

// showsEnd reports whether the banner has the status line's place.
func (v view) showsEnd() bool { return v.Phase == match.Over && !v.isDemonstrating() }

// isVeiled reports whether a pause keeps the player from the board.
func (v view) isVeiled() bool { return v.Phase == match.Paused && !v.Play.Watched() }

// show brings the whole screen up to date with the match.
func (s *Screen) show(change match.Change) {
	focused := s.ui.Root.FocusedElement()
	s.stopAskingAfter(change)
	wasDone := s.view.ErrandDone
	s.view = view{View: s.open.View(), asking: s.asking}
	s.showScene(change)
	s.view.facts = s.scene.Facts()
	s.view.outcome = s.scene.Outcome()
	if change != match.Refreshed {
		s.status.forgetRemark()
	}
	if change == match.Moved && s.view.ErrandDone && !wasDone {
		s.status.remarkOn(game.Say("ladder.reached"), widget.Accent) // for a game that goes on past its goal
	}

	s.showStatus()
	s.veil.show(s.view)
	s.banner.show(s.view)
	s.actions.show(s.view)
	s.doors.show(s.view)
	s.showFigures()
	if change == match.Moved || change == match.Resigned {
		s.react()
	}
	if focused != nil && !focused.Base().Enabled() {
		s.focusBoard()
		s.actions.focusStop()
	}
}

func (s *Screen) showScene(change match.Change) {
	position := ui.ViewOf(s.view.Play)
	position.Animate = change == match.Moved || change == match.Rewound
	position.Turned = s.turned
	position.Hint = s.view.Hint
	position.Reason = new(s.view.Reason)
	position.Locked = s.view.Locked
	s.scene.Show(position)

	coveredInMidGame := s.demonstration != nil && s.demonstration.midGame
	s.scene.Base().Hidden = s.view.isVeiled() && s.game.OnTheClock()
	s.scene.Base().Disabled = s.view.isVeiled() || coveredInMidGame
}

// showStatus adds to the view what changes without the match: the prompt, as a piece is picked, and the caption.
func (s *Screen) showStatus() {
	s.view.prompt = s.scene.Prompt()
	s.view.demonstration = game.Message{}
	if s.demonstration != nil {
		s.view.demonstration = s.demonstration.caption
	}
	s.status.show(s.view)
	s.form.show(s.view)
}

// showFigures fills the scoreboard, and does so again each second while the clock runs.
func (s *Screen) showFigures() {
	s.score.show(s.view)
	s.SetSummary(s.score.brief)
	s.clockTimer.Stop()
	if s.view.ClockRunning {
		untilNextSecond := time.Second - s.view.Play.Elapsed%time.Second
		s.clockTimer = s.After(untilNextSecond, func() {
			s.view.View = s.open.View()
			s.showFigures()
		})
	}
}

// Refresh keeps the status line true, and the focus somewhere.
func (s *Screen) Refresh() {
	s.showStatus()
	if s.ui.Root.FocusedElement() == nil {
		s.focusBoard()
	}
}

// react sounds the last move and, at the end, celebrates.
func (s *Screen) react() {
	if s.view.Phase != match.Over {
		s.ui.Sound(s.scene.Cue())
		return
	}
	play := s.view.Play
	winner := play.Result().Winner()
	if winner == game.Nobody || play.Seat(winner).Computer && !play.Watched() {
		s.ui.Sound(scene.LossCue)
	} else {
		s.ui.Sound(scene.WinCue)
		s.confetti.Throw()
	}
	if s.Unfolded { // the board is what to look at now
		s.Unfolded = false
		s.focusBoard()
	}
	s.focusBannerSoon()
}

package app

import (
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// playScreen is the one screen on which every game is played.
type playScreen struct {
	*gameLayout
	app       *App
	game      *scene.Game
	match     *match.Match
	scene     scene.Scene
	save      *store.Autosave
	news      store.News      // what the records make of the game
	challenge store.Challenge // empty unless it is a daily one
	isTrial   bool            // of the editor's draft

	board         *widget.Widget
	demonstration *demonstration
	veil          *veil
	confetti      *confetti
	status        *statusLine
	banner        *banner
	score         *scoreboard
	actions       *actions
	form          *form
	second        *widget.Timer // moves the clock's figures on
	handOver      *widget.Timer // gives the focus to the banner
}

func newPlayScreen(a *App, play *game.Playthrough, save *store.Autosave) *playScreen {
	s := &playScreen{app: a, game: catalog.Of(play), match: match.New(a.Root, play), save: save, board: &widget.Widget{}, confetti: &confetti{}}
	s.isTrial = a.trial.is(play)
	s.scene = s.game.NewScene(scene.Host{
		Say: a.words.Say, Play: s.submit, Refuse: s.refuse, Undo: s.undo, Quit: a.Quit, Sound: a.sound, Switch: a.keptSwitch,
	})
	s.match.OnChange, s.match.Settling, s.match.ThinkingTime = s.update, s.scene.Remaining, a.ThinkingTime
	s.veil, s.status, s.banner = newVeil(s), newStatusLine(s), newBanner(s)
	s.score, s.actions, s.form = newScoreboard(s), newActions(s), newForm(a, s.game, play)
	s.form.onEdit = func() { s.status.say(game.Say("form.apply"), widget.Accent) }

	footer := &widget.Widget{}
	s.board.Add(s.scene, s.veil, s.confetti)
	footer.Add(s.status, s.banner)
	back := a.wayBack(play)
	side := widget.NewColumn(back, s.score, s.actions, &rule{}, s.form, widget.NewSpacer(), newSharing(s))
	s.gameLayout = newGameLayout(a, s.game, back.OnClick, s.board, footer, widget.NewScroll(side))
	if s.challenge = a.challengeIn(play); s.challenge != "" {
		s.title.Text = a.words.Say(game.Say("daily.heading").With("Game", s.title.Text))
	}
	return s
}

func (s *playScreen) enter() {
	s.match.Start()
	s.focusGame()
	s.demonstrateOnce()
}

func (s *playScreen) leave() {
	s.match.Close()
	s.keep()
	s.demonstration.stop()
	s.app.Root.OnInput = nil
}

func (s *playScreen) reopen() {
	s.app.leaveScreen()
	s.app.resume(s.match.Play, s.save)
}

func (s *playScreen) busy() bool {
	return s.match.Busy() || s.demonstration.running() && s.demonstration.writing.Running()
}

// keep hands the game to its autosave and its result to the records.
func (s *playScreen) keep() {
	if s.isTrial {
		return // its time must not stand as the record of the finished level, and the draft is kept anyway
	}
	play := s.match.Snapshot()
	s.save.Save(play)
	before := s.news.Score
	if s.news = s.save.Record(play, s.match.Par()); s.news.Score != before && s.news.Score.Unit != "" && !s.news.Old && s.challenge != "" {
		s.app.noteChallenge(s.challenge, s.news.Score)
	}
}

func (s *playScreen) focusBoard() {
	s.scene.Base().Focus()
	s.veil.Focus()
}

// focusGame gives the focus to the board or, once the game is over, to the banner.
func (s *playScreen) focusGame() {
	s.focusBoard()
	s.banner.Focus()
}

// update brings every part of the screen up to date with the match.
func (s *playScreen) update(change match.Change) {
	s.keep() // first, so that the move is safe even if showing it fails
	view := viewOf(s.match.Play)
	view.Animate, view.Hint, view.Locked = change != match.Refreshed, s.match.Hint(), s.match.Locked()
	s.scene.Show(view)
	if change != match.Refreshed {
		s.status.forget()
	}
	focused := s.Root().FocusedElement()
	s.veil.update()
	s.banner.update()
	s.actions.update()
	s.showFigures()
	if change == match.Moved {
		s.react()
	}
	if focused != nil && !focused.Base().Enabled() {
		s.focusBoard()
		s.actions.stop.Focus() // it shows only while the solution does
	}
}

// react sounds the last move and, at the end, celebrates.
func (s *playScreen) react() {
	if !s.match.Over() {
		s.app.sound(s.scene.Cue())
		return
	}
	winner := s.match.Play.Current().Result().Winner()
	if winner == game.Nobody || s.match.Play.Seat(winner).Computer && !s.match.Watched() {
		s.app.sound(scene.LossCue)
	} else {
		s.app.sound(scene.WinCue)
		s.confetti.throw()
	}
	if s.unfolded { // the board is what to look at now
		s.unfolded = false
		s.focusBoard()
	}
	s.focusBannerSoon()
}

// focusBannerSoon waits until the keys have rested, or the Enter or Space that ended the game would start the next.
func (s *playScreen) focusBannerSoon() {
	s.handOver.Stop()
	s.app.Root.OnInput = s.focusBannerSoon
	s.handOver = s.After(time.Second*2/3, func() {
		if s.app.Root.OnInput = nil; s.scene.Base().Focused() {
			s.banner.Focus()
		}
	})
}

func (s *playScreen) showFigures() {
	s.score.update()
	s.summary.figures = s.score.brief
	if s.second.Stop(); s.match.Running() {
		s.second = s.After(time.Second-s.match.Elapsed()%time.Second, s.showFigures)
	}
}

func (s *playScreen) submit(move game.Move) bool { return s.attempt(s.match.Submit(move)) }

// attempt shows why something could not be done, and reports whether it could.
func (s *playScreen) attempt(err error) bool {
	if err != nil {
		s.refuse(game.Explain(err))
	}
	return err == nil
}

func (s *playScreen) refuse(reason game.Message) {
	s.status.say(reason, widget.Danger)
	s.banner.remark(reason)
	s.app.sound(scene.RefusalCue)
}

func (s *playScreen) undo() { s.attempt(s.match.Undo()) }

func (s *playScreen) redo() { s.attempt(s.match.Redo()) }

func (s *playScreen) togglePause() {
	s.status.forget()
	s.match.SetPaused(!s.match.Paused())
}

// lookAway pauses whatever would go on without the player.
func (s *playScreen) lookAway() {
	s.demonstration.end()
	if s.match.RunsByItself() {
		s.match.SetPaused(true)
	}
}

// correct shows a wrong code in the form, and reports whether the form has the field at fault.
func (s *playScreen) correct(code game.Code, wrong *game.OptionError) bool {
	s.unfolded = true
	s.form.fill(code)
	s.match.SetPaused(s.match.Watched())
	return s.form.complain(wrong)
}

// Layout also refreshes the status line, since a scene's prompt changes with what is picked.
func (s *playScreen) Layout() {
	s.status.update()
	s.score.Disabled = s.demonstration.running() // its figures are not those of the board in view
	s.gameLayout.Layout()
	if s.Root().FocusedElement() == nil { // its button has gone
		s.focusBoard()
	}
}

func (s *playScreen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case s.demonstration.running() && s.demonstration.midGame:
		return s.gameLayout.HandleKey(e) // the board is not in view
	case e.Shortcut('z'):
		s.undo()
	case isRedo(e):
		s.redo()
	case e.Repeat:
		return false
	case e.Letter == 'p' && e.Modifiers&^widget.Shift == 0:
		s.pauseOrType(e)
	case e.Shortcut('c'):
		s.copyCode()
	case e.Shortcut('v'):
		s.app.pasteCode()
	case e.Shortcut('s'):
		s.saveAs()
	case e.Shortcut('o'):
		s.app.pickAnyFile()
	case e.Is(widget.KeyF2):
		s.form.start()
	case e.Is(widget.KeyF3):
		s.actions.askHint()
	case s.strayed(e):
		s.focusBoard()
		return s.scene.HandleKey(e)
	default:
		return s.gameLayout.HandleKey(e)
	}
	return true
}

// pauseOrType pauses on P, unless the board takes it as a letter.
func (s *playScreen) pauseOrType(e widget.KeyEvent) {
	if s.strayed(e) {
		s.focusBoard()
		if _, typing := s.Root().FocusedElement().(*widget.TextField); typing {
			return
		}
	}
	s.togglePause()
}

// strayed reports whether a key was meant for the board, and came to a button that had been pressed before, such as Hint.
func (s *playScreen) strayed(e widget.KeyEvent) bool {
	_, isArrow := e.Arrow()
	_, onButton := s.Root().FocusedElement().(*widget.Button)
	playable := !s.match.Over() && !s.match.Showing() && s.scene.Base().Enabled()
	return onButton && playable && (isArrow || e.Prints() && e.Modifiers&^widget.Shift == 0)
}

// Package play is the one screen on which every game is played.
//
// Data flows one way. A click or a key becomes a command to the match. After
// each change the screen makes one view of the game, and hands it to each part.
// No part knows another, or the match.
package play

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// Screen shows the sitting's open game.
type Screen struct {
	*ui.GameFrame
	// Demonstrates shows how the game is played, if the player has never seen it. Set it before Enter.
	Demonstrates bool

	ui     *ui.Context
	game   *scene.Game
	open   *sitting.Game
	view   view // as the parts were last shown it
	asking bool // the game waits until its options are given
	turned bool // the board is seen from the other side

	board         *widget.Widget // holds the scene, and whatever lies over it
	scene         scene.Scene
	demonstration *demonstration // or nil
	veil          *veil
	confetti      *ui.Confetti
	status        *statusLine
	banner        *banner
	score         *scoreboard
	actions       *actions
	doors         *workshopDoors
	form          *form
	toEditor      *widget.Button
	toLadder      *widget.Button
	menuButton    *widget.Button

	clockTimer *widget.Timer // moves the clock's figures on
	focusTimer *widget.Timer // gives the focus to the banner
}

// New returns the screen for a game that has been opened and not yet started.
func New(c *ui.Context, open *sitting.Game) *Screen {
	play := open.Playthrough()
	s := &Screen{ui: c, game: catalog.Of(play), board: &widget.Widget{}, asking: open.AsksFirst}
	s.confetti = &ui.Confetti{}
	s.veil = newVeil(c, s)
	s.status = newStatusLine(c, s)
	s.banner = newBanner(c, s, s.game)
	s.score = newScoreboard(c, s.game)
	s.actions = newActions(c, s)
	s.doors = newWorkshopDoors(c, s.game)
	s.form = newForm(c, s, play)
	s.toEditor = c.Button("editor.back", s.goBack)
	s.toEditor.Icon = icon.Back
	s.toLadder = c.Button("ladder.title", s.showLadder)
	s.toLadder.Icon = icon.Ladder
	s.toLadder.Style = widget.Quiet
	s.menuButton = c.IconButton(icon.Menu, "menu.title", s.showMenu)

	footer := &widget.Widget{}
	footer.Add(s.status, s.banner)
	side := widget.NewColumn(s.toEditor, s.score, s.actions, s.doors, &ui.Rule{}, widget.Growing(s.form))
	side.Add(ui.TightColumn(s.toLadder, s.form.button))
	s.GameFrame = c.NewGameFrame(ui.FrameParts{
		Back:   s.goBack,
		Help:   s.showHelp,
		Menu:   s.menuButton,
		Board:  s.board,
		Footer: footer,
		Side:   widget.NewScroll(side),
	})
	s.putOnBoard(open)
	return s
}

// putOnBoard makes a game the one on screen, with a scene of its own. The side panel stays as it is.
func (s *Screen) putOnBoard(open *sitting.Game) {
	s.open = open
	s.scene = s.game.NewScene(s.host())
	s.board.SetChildren(s.scene, s.veil, s.confetti)
	open.OnChange = s.show
	open.Settling = s.scene.Remaining

	s.form.current = open.Playthrough()
	s.toEditor.Hidden = !open.IsTrial
	s.toLadder.Hidden = open.IsTrial
	name := s.ui.Words().GameName(s.game.ID)
	if open.Errand != (sitting.Errand{}) {
		name = s.ui.Say(s.ui.ErrandHeading(open.Errand))
	}
	s.SetHeading(name)
	s.showAssignment()
}

// host is what the scene may ask of this screen.
func (s *Screen) host() scene.Host {
	return scene.Host{
		Say:    s.ui.Say,
		Play:   s.submit,
		Refuse: s.refuse,
		Undo:   s.undo,
		Quit:   s.ui.Navigator.Quit,
		Sound:  s.ui.Sound,
		Switch: func(text game.MessageID) *widget.Toggle { return s.ui.KeptSwitch(text, s.focusBoard) },
	}
}

// Title names the game.
func (s *Screen) Title() string { return s.ui.WindowTitle(s.ui.Words().GameName(s.game.ID)) }

// Enter starts the match.
func (s *Screen) Enter() {
	s.startMatch()
	s.focusGame()
	if s.asking {
		s.Unfold()
		s.form.Focus()
	}
	if s.view.CanUndoNewGame {
		s.status.remarkOn(game.Say("status.newGame"), widget.Muted)
	}
	s.introduceErrand()
	s.introduceAssignment()
	if s.Demonstrates && !s.open.HelpOff {
		s.demonstrateOnce()
	}
}

func (s *Screen) startMatch() {
	s.open.Start()
	if s.asking {
		s.open.SetCovered(true)
	}
}

// Leave stops the match and saves it.
func (s *Screen) Leave() {
	s.open.Close()
	s.dropDemonstration()
	s.ui.Root.OnInput = nil
}

// Rebuild shows the same game in a new screen.
func (s *Screen) Rebuild() { s.ui.Navigator.ShowGame(s.open.Reopen()) }

// Reload goes on with an unfinished game, or with the draft that was being tried.
func (s *Screen) Reload() {
	switch {
	case s.open.IsTrial:
		s.ui.Navigator.ShowEditor(s.game.ID)
	case s.view.Phase != match.Over && s.open.Assignment == nil:
		s.ui.OpenGame(s.ui.Sitting.Choose(s.game.ID), s.ui.CannotStart)
	}
}

// Busy reports whether the computer, the coach or the demonstration is thinking.
func (s *Screen) Busy() bool {
	return s.open.Busy() || s.demonstration != nil && s.demonstration.writing.Running()
}

// LookAway pauses whatever would go on without the player.
func (s *Screen) LookAway() {
	s.endDemonstration()
	if !s.asking {
		s.open.LookAway()
	}
}

// Correct shows a wrong code in the form, and reports whether the form has the field at fault.
func (s *Screen) Correct(code game.Code, wrong *game.OptionError) bool {
	s.Unfold()
	s.form.fill(code)
	if s.view.Play.Watched() && !s.asking {
		s.open.Pause()
	}
	return s.form.complain(wrong)
}

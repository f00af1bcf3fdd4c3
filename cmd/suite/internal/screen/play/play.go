// Package play is the one screen on which every game is played.
//
// Data flows one way. A click or a key becomes a command to the match. After
// each change the screen makes one view of the game, and hands it to each part.
// No part knows another, or the match.
package play

import (
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// keyRest is how long the keys must rest after a game's end, before Enter or Space starts the next.
const keyRest = 2 * time.Second / 3

// Screen shows the sitting's open game.
type Screen struct {
	*ui.GameFrame
	// Demonstrates shows how the game is played, if the player has never seen it. Set it before Enter.
	Demonstrates bool

	ui   *ui.Context
	game *scene.Game
	open *sitting.Game
	view view // as the parts were last shown it

	board         *widget.Widget // holds the scene, and whatever lies over it
	scene         scene.Scene
	demonstration *demonstration // or nil
	veil          *veil
	confetti      *confetti
	status        *statusLine
	banner        *banner
	score         *scoreboard
	actions       *actions
	form          *form

	clockTimer *widget.Timer // moves the clock's figures on
	focusTimer *widget.Timer // gives the focus to the banner
}

// New returns the screen for a game that has been opened and not yet started.
func New(c *ui.Context, open *sitting.Game) *Screen {
	play := open.Playthrough()
	s := &Screen{ui: c, game: catalog.Of(play), open: open, board: &widget.Widget{}, confetti: &confetti{}}
	s.scene = s.game.NewScene(s.host())
	open.OnChange = s.show
	open.Settling = s.scene.Remaining

	s.veil = newVeil(c, s)
	s.status = newStatusLine(c, s)
	s.banner = newBanner(c, s, s.game)
	s.score = newScoreboard(c, s.game)
	s.actions = newActions(c, s, play)
	s.form = newForm(c, s, play)
	s.board.Add(s.scene, s.veil, s.confetti)
	footer := &widget.Widget{}
	footer.Add(s.status, s.banner)

	s.GameFrame = c.NewGameFrame(ui.FrameParts{
		Title:  s.heading(),
		Back:   s.goBack,
		Help:   s.showHelp,
		Board:  s.board,
		Footer: footer,
		Side:   s.newSidePanel(),
	})
	return s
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

func (s *Screen) heading() string {
	name := s.ui.Words().GameName(s.game.ID)
	if s.open.Challenge != "" {
		return s.ui.Say(game.Say("daily.heading").With("Game", name))
	}
	return name
}

func (s *Screen) newSidePanel() widget.Element {
	toEditor := s.ui.Button("editor.back", s.goBack)
	toEditor.Icon = icon.Back
	toEditor.Hidden = !s.open.IsTrial
	sharing := newSharing(s.ui, s, s.open.Playthrough())
	return widget.NewScroll(
		widget.NewColumn(toEditor, s.score, s.actions, &ui.Rule{}, s.form, widget.NewSpacer(), sharing),
	)
}

// Title names the game.
func (s *Screen) Title() string { return s.ui.WindowTitle(s.ui.Words().GameName(s.game.ID)) }

// Enter starts the match.
func (s *Screen) Enter() {
	s.open.Start()
	s.focusGame()
	if s.Demonstrates {
		s.demonstrateOnce()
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
	case s.view.Phase != match.Over:
		s.ui.Navigator.ShowGame(s.ui.Sitting.Choose(s.game.ID))
	}
}

// Busy reports whether the computer, the coach or the demonstration is thinking.
func (s *Screen) Busy() bool {
	return s.open.Busy() || s.demonstration != nil && s.demonstration.writing.Running()
}

// LookAway pauses whatever would go on without the player.
func (s *Screen) LookAway() {
	s.endDemonstration()
	s.open.LookAway()
}

// Correct shows a wrong code in the form, and reports whether the form has the field at fault.
func (s *Screen) Correct(code game.Code, wrong *game.OptionError) bool {
	s.Unfold()
	s.form.fill(code)
	if s.view.Play.Watched() {
		s.open.Pause()
	} else {
		s.open.Resume()
	}
	return s.form.complain(wrong)
}

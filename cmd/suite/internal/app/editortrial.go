package app

import (
	"cmp"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/editor"
	"parlour/game"
	"parlour/widget"
)

// trial is a game on the editor's draft. It is known by its first position, which a restart shares.
type trial struct {
	editor *editorScreen
	start  game.State
}

func (t trial) is(play *game.Playthrough) bool { return t.editor != nil && t.start == play.State }

// try plays the draft, at the speed that the player last chose.
func (s *editorScreen) try() {
	last, _ := game.ParseCode(s.app.profile.Settings().Choices[s.game.ID].Options)
	s.tryAt(cmp.Or(s.speed, last.Values[game.Speed]))
}

// tryAt plays the draft at a speed, if its game has one.
func (s *editorScreen) tryAt(speed string) {
	level, _, ok := s.finished()
	if !ok {
		return
	}
	code := editor.Code(s.game.ID, level.Board()).With(levelKey, level.Name)
	if s.speed = speed; speed != "" {
		code = code.With(game.Speed, speed)
	}
	if play, err := catalog.Begin(code, nil); s.attempt(err) {
		s.app.trial = trial{s, play.State}
		s.app.OpenGame(play)
	}
}

// wayBack returns what leaves a game, and a button for it that shows only in a trial.
func (a *App) wayBack(play *game.Playthrough) *widget.Button {
	back := widget.NewButton(a.text("editor.back"), a.OpenLauncher)
	if back.Icon, back.Hidden = backIcon, !a.trial.is(play); !back.Hidden {
		back.OnClick = a.trial.editor.reopen
	}
	return back
}

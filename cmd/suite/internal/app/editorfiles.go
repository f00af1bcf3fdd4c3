package app

import (
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/editor"
	"parlour/game"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
)

func (s *editorScreen) kind() levels.Kind { return levels.Kind(s.game.ID) }

func (s *editorScreen) shelf() levelShelf { return s.app.ownLevels(s.game.ID) }

func (s *editorScreen) unnamed(own levelShelf, board string) levels.Level {
	return levels.Level{Name: own.freeName(game.Say("editor.myLevel")), Rows: strings.Split(board, "/")}
}

// keepDraft stores the work as its board and then its name, which need not yet be one that a file can hold.
func (s *editorScreen) keepDraft() {
	level := s.draft.Level()
	s.app.profile.SetDraft(s.game.ID, level.Board()+"\n"+level.Name)
}

// lastDraft returns what keepDraft stored, or else a blank level.
func (s *editorScreen) lastDraft() levels.Level {
	board, name, _ := strings.Cut(s.app.profile.Draft(s.game.ID), "\n")
	level, err := levels.ParseBoard(s.kind(), board)
	if err != nil {
		return s.unnamed(s.shelf(), s.game.Drafting.Blank)
	}
	level.Name = name
	if file, found := s.shelf().holder(name); found && editor.Same(file.level, level) {
		s.file, s.saved = file.path, level
	}
	return level
}

func (s *editorScreen) isSaved() bool { return editor.Same(s.saved, s.draft.Level()) }

// finished returns the draft and its file if it is fit to play and to save. If not, it shows what to mend.
func (s *editorScreen) finished() (level levels.Level, file []byte, ok bool) {
	if verdict := s.judge.Verdict; !verdict.Valid {
		s.goToFault()
		return level, nil, s.attempt(verdict.Text)
	}
	level = s.draft.Level()
	if level.Name = strings.Join(strings.Fields(level.Name), " "); level.Name == "" {
		level = s.unnamed(s.shelf(), level.Board())
	}
	s.draft.Rename(level.Name)
	file, err := levels.Format(s.kind(), level)
	if s.app.isReservedName(s.game.ID, level.Name) {
		err = game.Say("editor.builtInName") // the two would share their records
	}
	if err != nil {
		s.app.complainIn(s.complaint, err)
		s.name.Invalid, s.unfolded = true, true
		s.gameLayout.Layout()
		s.name.Focus()
		s.app.sound(scene.RefusalCue)
	}
	return level, file, err == nil
}

// save writes the draft among the player's levels. It asks before it replaces a level that the draft did not come from.
func (s *editorScreen) save() {
	level, file, ok := s.finished()
	if !ok {
		return
	}
	own := s.shelf()
	old, taken := own.holder(level.Name)
	write := func() {
		path, err := own.Write(level.Name, file)
		if err == nil && taken && !disk.SameFile(old.path, path) {
			err = own.Remove(old.path) // or two levels would have one name
		}
		if s.attempt(err) {
			s.file, s.saved = path, level
			s.app.Notify(game.Say("editor.savedAs").With("Name", level.Name))
		}
	}
	if !taken || old.path == s.file {
		write()
		return
	}
	keepBoth, replace := newPrimaryButton(s.app.text("editor.keepBoth"), nil), widget.NewButton(s.app.text("editor.replace"), nil)
	question := widget.NewLabel(s.app.words.Say(game.Say("editor.nameTaken").With("Name", level.Name)))
	dialog := s.app.ask(s.app.text("editor.save"), question, keepBoth, replace)
	replace.OnClick = replacing(dialog, write)
	keepBoth.OnClick = replacing(dialog, func() {
		s.draft.Rename(s.shelf().freeName(game.Verbatim(level.Name)))
		s.save()
	})
}

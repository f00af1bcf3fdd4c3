package editor

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
)

func (s *Screen) kind() levels.Kind { return levels.Kind(s.game.ID) }

func (s *Screen) shelf() library.Shelf { return s.ui.Sitting.Library.Levels(s.game.ID) }

// myLevel gives a board the next free name of "My level", "My level 2" and so on.
func myLevel(shelf library.Shelf, board string) levels.Level {
	return levels.Level{Name: shelf.FreeName(game.Say("editor.myLevel")), Rows: strings.Split(board, "/")}
}

// keepDraft stores the work as its board and then its name, which need not yet be one that a file can hold.
func (s *Screen) keepDraft() {
	level := s.draft.Level()
	s.ui.Sitting.Profile().SetDraft(s.game.ID, level.Board()+"\n"+level.Name)
}

// lastDraft returns what keepDraft stored, or else a blank level.
func (s *Screen) lastDraft() levels.Level {
	board, name, _ := strings.Cut(s.ui.Sitting.Profile().Draft(s.game.ID), "\n")
	level := levels.Level{Name: name, Rows: strings.Split(board, "/")}
	if !couldBeDrawn(level, s.game.Drafting) {
		return myLevel(s.shelf(), s.game.Drafting.Blank)
	}
	asSaved, err := levels.ParseBoard(s.kind(), board) // a file marks no start or exit in its usual corner
	asSaved.Name = name
	file, found := s.shelf().Holder(name)
	if err == nil && found && Same(file.Level, asSaved) {
		s.file = file.Path
		s.saved = level
	}
	return level
}

// couldBeDrawn reports whether the editor can make a level's grid. Unlike a level file, it may have any fault of play.
func couldBeDrawn(level levels.Level, drafting *scene.Drafting) bool {
	size := sizeOf(level)
	inRange := min(size.X, size.Y) >= levels.MinSize && max(size.X, size.Y) <= levels.MaxSize
	marks := ""
	for _, brush := range drafting.Brushes {
		marks += brush.Marks
	}
	odd := func(row string) bool { return len(row) != size.X || strings.Trim(row, marks) != "" }
	return inRange && (drafting.Oblong || size.X == size.Y) && !slices.ContainsFunc(level.Rows, odd)
}

func (s *Screen) isSaved() bool { return Same(s.saved, s.draft.Level()) }

// finished returns the draft, if it is fit to play and to save. If not, it shows what to mend.
func (s *Screen) finished() (level levels.Level, fit bool) {
	if !s.judge.Verdict.Valid {
		s.goToFault()
		s.attempt(s.judge.Verdict.Text)
		return level, false
	}
	level = s.draft.Level()
	level.Name = strings.Join(strings.Fields(level.Name), " ")
	if level.Name == "" {
		level = myLevel(s.shelf(), level.Board())
	}
	s.draft.Rename(level.Name)
	if err := s.checkName(level); err != nil {
		s.complainOfName(err)
		return level, false
	}
	return level, true
}

func (s *Screen) checkName(level levels.Level) error {
	if s.ui.Sitting.Library.IsReserved(s.game.ID, level.Name) {
		return game.Say("editor.builtInName") // the two would share their records
	}
	_, err := levels.Format(s.kind(), level)
	return err
}

func (s *Screen) complainOfName(err error) {
	s.ui.Complain(s.complaint, err)
	s.name.Invalid = true
	s.Unfold()
	s.name.Focus()
	s.ui.Sound(scene.RefusalCue)
}

// save writes the draft among the player's levels. It asks before it replaces a level that the draft did not come from.
func (s *Screen) save() {
	level, fit := s.finished()
	if !fit {
		return
	}
	old, taken := s.shelf().Holder(level.Name)
	if taken && old.Path != s.file {
		s.askToReplace(level)
		return
	}
	s.write(level)
}

func (s *Screen) write(level levels.Level) {
	s.ui.Work(func() func() {
		path, err := s.shelf().Save(level)
		return func() {
			if s.attempt(err) {
				s.file = path
				s.saved = level
				s.ui.Notify(game.Say("editor.savedAs").With("Name", level.Name))
			}
		}
	})
}

func (s *Screen) askToReplace(level levels.Level) {
	keepBoth := s.ui.PrimaryButton("editor.keepBoth", nil)
	replace := s.ui.Button("editor.replace", nil)
	question := widget.NewLabel(s.ui.Say(game.Say("editor.nameTaken").With("Name", level.Name)))
	dialog := s.ui.Ask(s.ui.Text("editor.save"), question, keepBoth, replace)
	replace.OnClick = ui.AfterClosing(dialog, func() { s.write(level) })
	keepBoth.OnClick = ui.AfterClosing(dialog, func() {
		s.draft.Rename(s.shelf().FreeName(game.Verbatim(level.Name)))
		s.save()
	})
}

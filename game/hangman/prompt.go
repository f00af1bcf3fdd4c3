package hangman

import (
	"strings"

	"parlour/game"
	"parlour/levels"
	"parlour/widget"
)

// The prompt's two commands are the same in every language.
const (
	undoCommand = "undo"
	exitCommand = "exit"
)

// addPrompt puts the original game's command line under the slate. It has the
// focus in the slate's place.
func (s *slate) addPrompt() {
	if !s.Interactive() {
		return
	}
	s.Focusable = false
	s.prompt = widget.NewTextField("")
	s.prompt.MaxLength = levels.LongestWord
	s.atOnce = s.Host.Switch("hangman.atOnce")
	s.prompt.OnSubmit = s.obey
	s.prompt.OnChange = func(text string) {
		if s.atOnce.On {
			s.obey(text)
		}
	}
	s.SetTray(s.prompt, s.atOnce,
		widget.NewButton(s.Say(game.Say("hangman.undo")), s.Host.Undo),
		widget.NewButton(s.Say(game.Say("hangman.exit")), s.Host.Quit))
}

// Layout also words the prompt, which takes no commands while each letter is a guess.
func (s *slate) Layout() {
	if s.Scene.Layout(); s.prompt == nil {
		return
	}
	invitation := game.Say("hangman.placeholder")
	if s.atOnce.On {
		invitation = game.Say("hangman.letterOnly")
	}
	s.prompt.Placeholder = s.Say(invitation)
}

// passFocus lets the slate itself take the prompt's focus while there is nothing left
// to guess, so that the host can offer what comes next, as at the end of any game.
func (s *slate) passFocus() {
	over := s.Position.Result() != game.Playing
	if !s.Interactive() || s.Focusable == over {
		return
	}
	s.Focusable = over
	if s.Focused() || s.prompt.Focused() {
		s.Focus()
	}
}

// obey carries out a line typed at the prompt.
func (s *slate) obey(line string) {
	s.prompt.SetText("")
	line = strings.ToLower(strings.TrimSpace(line))
	switch letter, isLetter := s.Position.Parse(line); {
	case line == "":
	case line == undoCommand:
		s.Host.Undo()
	case line == exitCommand:
		s.Host.Quit()
	case !isLetter:
		s.Host.Refuse(game.Say("hangman.notUnderstood").Quoting("Text", line))
	default:
		s.Submit(letter)
	}
}

package hangman

import (
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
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
func (s *hangmanScene) addPrompt() {
	if !s.Interactive() {
		return
	}
	s.Focusable = false
	s.prompt = widget.NewTextField("")
	s.prompt.MaxLength = levels.LongestWord
	s.atOnce = s.Host.Switch("hangman.atOnce")
	s.prompt.OnSubmit = func(line string) {
		if line == "" && s.Hint() != rules.None {
			s.Submit(s.Hint()) // as Enter does on other boards
			return
		}
		s.obey(line)
	}
	s.prompt.OnChange = func(text string) {
		if s.guessesAtOnce() {
			s.obey(text)
		}
	}
	s.exit = widget.NewButton("", s.Host.Quit)
	s.SetTray(s.prompt, s.atOnce, s.exit)
}

// guessesAtOnce reports whether each typed letter is a guess. After the end none is, so that exit can be typed.
func (s *hangmanScene) guessesAtOnce() bool { return s.atOnce.On && !s.over }

// Layout also words the tray. The prompt takes no commands while each letter is a guess.
func (s *hangmanScene) Layout() {
	const roomy = 520 // the least width at which the tray has one row with the longer label
	if s.Interactive() {
		invitation := game.Say("hangman.placeholder")
		exit := game.Say("hangman.exit")
		if s.over {
			invitation = game.Say("hangman.exitOnly")
		} else if s.guessesAtOnce() {
			invitation = game.Say("hangman.letterOnly")
		}
		if s.Bounds().W < roomy {
			exit = game.Say("hangman.exitBriefly")
		}
		s.prompt.Placeholder = s.Say(invitation)
		s.exit.Text = s.Say(exit)
	}
	s.Scene.Layout()
}

// obey carries out a line typed at the prompt.
func (s *hangmanScene) obey(line string) {
	s.prompt.SetText("")
	line = strings.ToLower(strings.TrimSpace(line))
	letter, isLetter := s.Position.Parse(line)
	switch {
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

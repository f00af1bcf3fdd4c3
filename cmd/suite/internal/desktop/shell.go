package desktop

import (
	"github.com/atotto/clipboard"

	"parlour/cmd/suite/internal/desktop/sound"
	"parlour/cmd/suite/internal/locale"
	"parlour/game/scene"
	"parlour/widget/window"
)

// shell is the app's real surroundings: the window, the speaker, the clipboard and the system's language.
type shell struct {
	*window.Window
	speaker *sound.Speaker
	// onNoClipboard is called where the clipboard cannot be reached. On Linux that takes a program that may be missing.
	onNoClipboard func()
}

func (*shell) Language() locale.Language { return locale.System() }

func (s *shell) Sound(cue scene.Cue, volume float64) { s.speaker.Play(cue, volume) }

func (s *shell) Read() (string, bool) {
	if clipboard.Unsupported {
		s.onNoClipboard()
		return "", false
	}
	text, _ := clipboard.ReadAll() // an error means that it holds no text
	return text, true
}

func (s *shell) Write(text string) bool {
	err := clipboard.WriteAll(text)
	if err != nil {
		s.onNoClipboard()
	}
	return err == nil
}

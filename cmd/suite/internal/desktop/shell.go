package desktop

import (
	"parlour/cmd/suite/internal/desktop/sound"
	"parlour/cmd/suite/internal/locale"
	"parlour/game/scene"
	"parlour/widget/window"
)

// shell is the app's real surroundings: the window, the speaker, the clipboard and the system's language.
type shell struct {
	*window.Window
	*systemClipboard
	speaker *sound.Speaker
}

func (*shell) Language() locale.Language { return locale.System() }

func (s *shell) Sound(cue scene.Cue, volume float64) { s.speaker.Play(cue, volume) }

package cli

import (
	"sync"

	"github.com/atotto/clipboard"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/sound"
	"parlour/game/scene"
	"parlour/widget/window"
)

// desktop is the app's real shell: the window, the speaker, the clipboard and the system's language.
type desktop struct {
	*window.Window
	speaker *sound.Speaker
	// onNoClipboard is called where the clipboard cannot be reached. On Linux that takes another program, which may be missing.
	onNoClipboard func()
}

var systemLanguage = sync.OnceValue(locale.System)

func (*desktop) Language() locale.Language { return systemLanguage() }

func (d *desktop) Sound(cue scene.Cue, volume float64) { d.speaker.Play(cue, volume) }

func (d *desktop) Read() (string, bool) {
	if clipboard.Unsupported {
		d.onNoClipboard()
		return "", false
	}
	text, _ := clipboard.ReadAll() // an error means that it holds no text
	return text, true
}

func (d *desktop) Write(text string) bool {
	err := clipboard.WriteAll(text)
	if err != nil {
		d.onNoClipboard()
	}
	return err == nil
}

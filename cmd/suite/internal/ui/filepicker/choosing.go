package filepicker

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

// Choose lets the player choose a file, among those with some extensions.
func Choose(c *ui.Context, extensions []string, use func(path string)) {
	p := newPicker(c, extensions, use)
	p.Add(p.complaint)
	p.goToFirstFolder(func() {
		p.show("picker.openTitle", c.PrimaryButton("picker.open", p.openSelected))
		p.list.Focus()
	})
}

// Save lets the player choose where to write a file, and writes it in the background.
// It then shows why that failed, or a notice whose blank File it fills.
func Save(c *ui.Context, suggestion string, write func(path string) error, notice game.Message) {
	SaveAs(c, suggestion, func(path string) {
		c.Work(func() func() {
			if err := write(path); err != nil {
				return func() { c.Tell("lesson.cannotSave", game.Explain(err)) }
			}
			return func() { c.Notify(notice.Quoting("File", path)) }
		})
	})
}

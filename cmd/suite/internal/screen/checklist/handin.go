package checklist

import (
	"strings"

	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/game"
	"parlour/widget"
)

// askWhoHandsIn asks Guest for a name, since a teacher can do nothing with thirty guests.
func (s *Screen) askWhoHandsIn() {
	c := s.ui
	player := c.Sitting.Player()
	if !player.Guest() {
		s.handInAs(player.Name)
		return
	}
	field := widget.NewTextField("")
	field.MaxLength = store.LongestName
	complaint := ui.NewComplaint()
	button := c.PrimaryButton("lesson.handIn", nil)
	content := widget.NewColumn(ui.Labelled(c.Text("lesson.yourName"), field), complaint)
	dialog := c.Ask(c.Text("lesson.handIn"), content, button)
	button.OnClick = func() {
		name := strings.Join(strings.Fields(field.Text()), " ")
		if name == "" {
			c.Complain(complaint, game.Say("player.nameEmpty"))
			return
		}
		dialog.Close()
		s.handInAs(name)
	}
	field.OnSubmit = func(string) { button.OnClick() }
}

func (s *Screen) handInAs(pupil string) {
	sheet := s.homework.Signed(pupil)
	suggestion := store.FileName(pupil+" "+sheet.Lesson.Title) + results.Extension
	filepicker.Save(s.ui, suggestion, sheet.Write, game.Say("lesson.handedIn"))
}

package play

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game/scene"
	"parlour/widget"
)

// workshopDoors are the buttons that lead to the workshop, in a game that has one.
type workshopDoors struct {
	*widget.Box
	edit *widget.Button
	view view // as they were last shown it
}

func newWorkshopDoors(c *ui.Context, g *scene.Game) *workshopDoors {
	d := &workshopDoors{}
	d.edit = c.Button("workshop.edit", func() {
		start := d.view.Play.State
		c.Navigator.EditProgram(g.Workshop.Source(start, c.Say))
	})
	d.edit.Icon = icon.File
	enter := c.Button("workshop.enter", func() { c.Navigator.ShowWorkshop(nil) })
	enter.Icon = icon.List
	d.Box = widget.NewColumn(d.edit, enter)
	d.Hidden = g.Workshop == nil
	return d
}

func (d *workshopDoors) show(v view) {
	d.view = v
	d.edit.Hidden = !offersItsProgram(v)
}

// offersItsProgram reports whether the game is playing itself with a program that can be edited.
func offersItsProgram(v view) bool { return catalog.Of(v.Play).Workshop != nil && v.Play.Watched() }

package app

import (
	"parlour/cmd/suite/internal/portrait"
	"parlour/cmd/suite/internal/store"
	"parlour/fonts"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

var (
	lockIcon = widget.NewIcon("M6 11 H18 V20 H6 Z M8.5 11 V8 C8.5 3 15.5 3 15.5 8 V11")
	nameFont = fonts.Font{Role: fonts.Medium, Size: widget.SmallText}
)

func portraitOf(player store.Player) *paint.Picture {
	if player.Guest() {
		return portrait.Guest
	}
	return portrait.All[player.Picture%len(portrait.All)].Picture
}

func (a *App) nameOf(player store.Player) string {
	if player.Guest() {
		return a.text("players.guest")
	}
	return player.Name
}

// playerChip shows the current player's picture and, where the window has room, their name.
type playerChip struct {
	widget.Button
	app *App
}

// playerButton shows who is playing, and opens the choice of players.
func (a *App) playerButton() widget.Element {
	return &playerChip{*widget.NewIconButton(nil, a.text("players.switch"), a.showPlayers), a}
}

func (c *playerChip) Measure(float64) paint.Point {
	const longestName = 120
	size := paint.Pt(widget.ControlHeight, widget.ControlHeight)
	if c.app.Root.Bounds().W >= roomyHeader {
		size.X += min(longestName, nameFont.Width(c.app.nameOf(c.app.player))) + 1.5*widget.Gap
	}
	return size
}

func (c *playerChip) Draw(canvas paint.Canvas) {
	c.Button.Draw(canvas)
	picture, name := c.Bounds().CutLeft(widget.ControlHeight)
	canvas.Draw(portraitOf(c.app.player), picture.Fit(1, 1).Inset(3))
	if name.W > widget.Gap {
		canvas.Text(c.app.nameOf(c.app.player), nameFont, c.Theme().Text, name.InsetXY(widget.Gap/2, 0), paint.Left)
	}
}

// showPlayers shows everyone who plays here. One click switches.
func (a *App) showPlayers() {
	grid := newTiles()
	change := widget.NewButton(a.text("players.change"), nil)
	remove := widget.NewButton(a.text("players.remove"), a.askToRemovePlayer)
	change.Hidden, remove.Hidden = a.player.Guest(), a.player.Guest()
	dialog := a.open(a.text("players.title"), grid, change, remove)
	dialog.Width = 672
	change.OnClick = replacing(dialog, a.showChangePlayer)
	for _, player := range a.store.Players() {
		t := newTile(portraitOf(player), a.nameOf(player), replacing(dialog, func() { a.choosePlayer(player) }))
		t.chosen, t.locked = player.Name == a.player.Name, player.Registered
		if grid.add(t); t.chosen {
			t.Focus()
		}
	}
	grid.add(newTile(addIcon, a.text("players.add"), replacing(dialog, a.showNewPlayer)))
}

func (a *App) choosePlayer(player store.Player) {
	switch {
	case player.Name == a.player.Name:
	case player.Registered:
		a.askForPassword(player)
	default:
		a.switchPlayer(player)
	}
}

// askToRemovePlayer removes only the current player, who has given their password if they have one.
func (a *App) askToRemovePlayer() {
	a.confirm("players.remove", game.Say("players.removeSure").With("Name", a.player.Name), func() {
		leaving := a.player
		a.switchPlayer(store.Player{})
		if err := a.store.RemovePlayer(leaving.Name); err != nil {
			a.tell("players.remove", game.Explain(err))
		}
	})
}

// askForPassword switches to a registered player, once they have given their password.
func (a *App) askForPassword(player store.Player) {
	field, complaint, enter := newPasswordField(), newComplaint(), newPrimaryButton(a.text("players.signIn"), nil)
	enter.OnClick = func() {
		password := field.Text()
		a.await(enter, func() func() {
			err := a.store.CheckPassword(player.Name, password)
			return func() {
				if a.complainIn(complaint, err); err == nil {
					a.switchPlayer(player)
					return
				}
				field.Invalid = true
				field.SetText("")
				field.Focus()
			}
		})
	}
	field.OnSubmit = func(string) { enter.OnClick() }
	a.ask(player.Name, widget.NewColumn(
		widget.NewRow(&pictureView{picture: portraitOf(player), side: 64}, widget.Growing(labelled(a.text("register.password"), field))),
		complaint, widget.NewNote(a.text("players.forgotten")),
	), enter)
}

package cli

import (
	"errors"
	"image"

	"parlour/cmd/suite/internal/app"
	"parlour/game"
	"parlour/widget/window"
)

func (p *Program) runWindow(arguments []string) error {
	a := app.New()
	defer a.Close()
	options := window.Options{
		Title: "Parlour", Class: "parlour", Size: image.Pt(1100, 760), MinSize: image.Pt(480, 400),
		OnActive: a.SetActive,
	}
	for _, side := range []int{16, 32, 48, 128} {
		options.Icons = append(options.Icons, app.Logo.Image(side, side))
	}
	shell := window.New(a.Root, options)
	a.Shell = shell
	if len(arguments) == 0 {
		a.OpenLauncher()
	} else if err := a.OpenCode(joinCode(arguments)); err != nil {
		p.complain(err)
	}
	if err := shell.Run(); !errors.Is(err, window.ErrNoDisplay) {
		return err
	}
	return game.Say("cli.noDisplay")
}

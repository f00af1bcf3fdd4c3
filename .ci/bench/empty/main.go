// Empty is the emptiest Ebitengine window that sleeps as Parlour's does: the
// floor that Parlour is measured against. A key changes its colour, and the
// A key has it change on every frame from then on.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

type window struct {
	updates   int
	shade     uint8
	animating bool
}

func (w *window) Update() error {
	w.updates++
	if w.updates == 2 {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // it has no successor
	}
	w.animating = w.animating || inpututil.IsKeyJustPressed(ebiten.KeyA)
	if w.animating {
		ebiten.ScheduleFrame() //nolint:staticcheck // it belongs to the mode that sleeps between events
	}
	if w.animating || len(inpututil.AppendJustPressedKeys(nil)) > 0 {
		w.shade += 16
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) { screen.Fill(color.RGBA{200, w.shade, 100, 255}) }

func (*window) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowTitle("Empty")
	ebiten.SetWindowSize(1100, 760)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(&window{}); err != nil {
		log.Fatal(err)
	}
}

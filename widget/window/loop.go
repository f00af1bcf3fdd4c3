package window

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"parlour/widget/internal/stamp"
)

const (
	// retryDelay lies between a frame that panicked and the next.
	retryDelay = time.Second / 10
	// encoreDelay is longer than the quarter second for which the engine may go on dropping frames on Metal.
	encoreDelay = 300 * time.Millisecond
)

// wake asks for another tick and frame.
func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // it belongs to the mode that Update enters

// loop is the window as Ebitengine sees it.
type loop struct {
	*Window
}

// Update makes the calls that are due, and delivers the input.
func (l loop) Update() error {
	l.warming.Wait()
	l.updates++
	if l.updates == 2 {
		// This mode alone sleeps between events. It is marked deprecated but
		// has no successor. Entered any sooner, it would miss the wakes of the
		// window's first 100 ms.
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // see above
	}
	l.guard(func() {
		now := time.Now()
		keys := readKeys(now)
		stalled := l.stalls.startFrame(now)
		due, waiting := l.root.NextWake()
		released := l.keyboard.release(l.root, keys)
		l.root.Advance(now)
		delivered := l.deliverInput(keys, stalled)
		l.accounted = delivered || released || waiting && !due.After(now)
	})
	closing := l.closing || ebiten.IsWindowBeingClosed()
	l.noteSize(closing)
	if closing {
		return ebiten.Termination
	}
	return nil
}

// Draw repaints what has changed, and sets the alarm for the next frame.
func (l loop) Draw(target *ebiten.Image) {
	if l.shrinkIfTooLarge() {
		l.alarm.Reset(retryDelay)
		return
	}
	changed := false
	drawn := l.guard(func() {
		frame := l.root.Render(target.Bounds().Dx(), target.Bounds().Dy(), l.scale())
		changed = l.screen.show(target, stamp.All(frame), !l.accounted)
	})
	l.janitor.postpone()

	now := time.Now()
	due, waiting := l.root.NextWake()
	if !waiting {
		due = time.Time{}
	}
	encore := now.Add(encoreDelay)
	switch {
	case !drawn:
		due = now.Add(retryDelay)
	case l.needsEncore(changed) && (!waiting || encore.Before(due)):
		due = encore
	}
	l.stalls.endFrame(now, due)
	if due.IsZero() {
		l.alarm.Stop()
	} else {
		l.alarm.Reset(due.Sub(now))
	}
}

// needsEncore reports whether the screen may lack what was just drawn, so that it must be presented again.
// A frame with no change is not presented, though the window may have been uncovered in the same moment.
// And Metal drops a frame while earlier ones are still queued.
func (l loop) needsEncore(changed bool) bool {
	if changed {
		return runtime.GOOS == "darwin"
	}
	return l.accounted
}

// DrawFinalScreen copies the frame to the screen. That is quicker than the engine's own way, which blends it.
func (loop) DrawFinalScreen(screen ebiten.FinalScreen, frame *ebiten.Image, placement ebiten.GeoM) {
	screen.DrawImage(frame, &ebiten.DrawImageOptions{GeoM: placement, Blend: ebiten.BlendCopy})
}

package base

import "parlour/game/scene"

// CaptureIf is the sound of a move that has taken something, or else of a plain one.
func CaptureIf(taken bool) scene.Cue {
	if taken {
		return scene.CaptureCue
	}
	return scene.MoveCue
}

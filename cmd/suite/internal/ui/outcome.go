package ui

import (
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget/paint"
)

// OutcomeIcon is the picture of how far a pupil came with a task.
func OutcomeIcon(outcome results.Outcome) *paint.Picture {
	switch outcome {
	case results.Won:
		return icon.Done
	case results.Draw:
		return icon.Drawn
	case results.Lost:
		return icon.Lost
	case results.Unfinished:
		return icon.Pause
	}
	return icon.Open
}

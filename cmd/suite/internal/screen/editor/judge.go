package editor

import (
	"context"
	"errors"
	"image"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/library"
	"parlour/game"
	"parlour/levels"
	"parlour/widget"
)

// restTime is how long a draft must lie still before a win is looked for, so that a drag starts only one search.
const restTime = 150 * time.Millisecond

// Verdict is what is known of a draft.
type Verdict struct {
	// Text says it in words, and Tone in colour.
	Text game.Message
	Tone widget.Tone
	// Valid says that the game accepts the level, whether or not it can be won.
	Valid bool
	// Fault, if set, is the square that makes it invalid.
	Fault *image.Point
}

// Judge keeps a verdict on a draft. Whether the draft is valid it knows at
// once; whether it can be won it finds out in the background.
type Judge struct {
	// Verdict is the latest.
	Verdict Verdict
	// ThinkingTime is what a hint may take. A stubborn level gets several times as long.
	ThinkingTime time.Duration

	game  *game.Definition
	draft *Draft
	root  *widget.Root
	board string        // the grid that the verdict is about
	rest  *widget.Timer // starts the search, once the draft has lain still
	job   background.Job
}

// NewJudge returns a judge whose answers arrive on a root's loop.
func NewJudge(root *widget.Root, definition *game.Definition, draft *Draft) *Judge {
	return &Judge{root: root, game: definition, draft: draft}
}

// Update judges the draft, if its grid has changed.
func (j *Judge) Update() {
	board := j.draft.Level().Board()
	if board == j.board {
		return
	}
	j.Stop()
	j.board = board
	opening, err := j.game.Begin(library.BoardCode(j.game.ID, board), nil)
	if err != nil {
		j.Verdict = j.refusal(err)
		return
	}
	j.Verdict = Verdict{Text: game.Say("editor.checking"), Tone: widget.Muted, Valid: true}
	j.rest = j.root.After(restTime, func() { j.search(game.NewPlaythrough(opening)) })
}

// refusal is the verdict on a level that the game will not begin.
func (j *Judge) refusal(err error) Verdict {
	verdict := Verdict{Text: game.Explain(err), Tone: widget.Danger}
	fault, hasPlace := errors.AsType[*levels.Fault](err)
	if !hasPlace {
		return verdict
	}
	verdict.Text = fault.Cause
	// A fault of the whole level, such as having no basket, is reported at the bare start. That square gets no ring.
	square := image.Pt(fault.X, fault.Y)
	ofWholeLevel := square == j.draft.start() && j.draft.mark(square) == j.draft.ground()
	if !ofWholeLevel {
		verdict.Fault = &square
	}
	return verdict
}

// search looks for a win in the background.
func (j *Judge) search(play *game.Playthrough) {
	glance := j.ThinkingTime / 5
	longLook := 5 * j.ThinkingTime
	j.job.Start(j.root, func(ctx context.Context) func() {
		// Any win will do here, but an adviser uses all its time to shorten one. So try a short search first.
		advice, err := coach.Ask(ctx, play, glance, game.Budget{})
		if errors.Is(err, game.ErrNotFound) && ctx.Err() == nil {
			advice, err = coach.Ask(ctx, play, longLook, game.Budget{})
		}
		return func() { j.Verdict = prospects(advice, err) }
	})
}

// prospects is the verdict on a valid level. The value of a win is its number of steps.
func prospects(advice game.Advice, err error) Verdict {
	switch {
	case errors.Is(err, game.ErrUnwinnable):
		return Verdict{Text: game.Say("editor.unwinnable"), Tone: widget.Danger, Valid: true}
	case err != nil:
		return Verdict{Text: game.Say("editor.undecided"), Valid: true}
	}
	return Verdict{Text: game.Say("editor.winnable").Counting(advice.Value), Tone: widget.Accent, Valid: true}
}

// Busy reports whether a search is running.
func (j *Judge) Busy() bool { return j.job.Running() }

// Stop drops the search, whose answer then never arrives. The next Update starts afresh.
func (j *Judge) Stop() {
	j.rest.Stop()
	j.job.Drop()
	j.board = ""
}

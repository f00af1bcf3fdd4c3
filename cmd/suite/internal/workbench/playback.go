// Package workbench is the workshop without its widgets: the files of programs and tasks, each player's Draft of a
// program, and the Playback of a run.
package workbench

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"parlour/cmd/suite/internal/background"
	"parlour/game/workshop"
)

// Playback runs a program for one task in the background, and then moves through the moments of that run.
// Use it only from its loop.
type Playback struct {
	// Pace is how fast it plays, from SlowestPace to FastestPace. A program can change it.
	Pace int
	// OnVerdict is called when a program has been checked in all the trials.
	OnVerdict func(workshop.Verdict)
	// OnJudged is called when a program is known to pass in all the trials, or to fail in one.
	OnJudged func(program workshop.Program, passed bool)

	loop    background.Loop
	task    *workshop.Task
	trial   int
	program workshop.Program
	prompts []int // the length of the output when each typed line was asked for

	run     *workshop.Run     // or nil
	verdict *workshop.Verdict // or nil
	moment  workshop.Moment   // the one that is shown
	shown   int               // its number
	wanted  int               // the number of the one to show, once that is at hand
	playing bool

	recording, checking, fetching background.Job
	timer                         background.Timer // shows the next moment; or nil
}

// NewPlayback returns one with no run, in the first trial that may be seen.
func NewPlayback(loop background.Loop, task *workshop.Task) *Playback {
	first := slices.IndexFunc(task.Trials, func(trial workshop.Trial) bool { return !trial.Unseen })
	p := &Playback{Pace: usualPace, OnVerdict: func(workshop.Verdict) {}, loop: loop, task: task}
	p.OnJudged = func(workshop.Program, bool) {}
	p.SetTrial(max(0, first))
	return p
}

// View is all that there is to show of a Playback.
type View struct {
	workshop.Moment
	// Trial is the one that the program runs in.
	Trial int
	// Started tells whether there is a run, or one is being made. Playing tells whether it moves on by itself.
	Started, Playing bool
	// Number is the moment's place in the run, from 0 to Last.
	Number, Last int
	// Pace is the Playback's, and StatementTime how long a statement is shown at it.
	Pace          int
	StatementTime time.Duration
	// Result is how the run ends, once that is known. AtEnd tells whether the moment is the last.
	Result *workshop.Result
	AtEnd  bool
	// Verdict is set once a program that works in this trial has been checked in all.
	Verdict *workshop.Verdict
}

// View returns what there is to show now. Its Output has the typed lines in it, as a terminal's would.
func (p *Playback) View() View {
	view := View{Moment: p.moment, Trial: p.trial, Playing: p.playing, Number: p.wanted, Verdict: p.verdict}
	view.Started = p.run != nil || p.recording.Running()
	view.Pace = p.Pace
	view.StatementTime = p.statementTime()
	view.Output = p.transcript()
	if p.run != nil {
		view.Last = p.run.Last
		view.Result = &p.run.Result
		view.AtEnd = p.shown == p.run.Last
	}
	return view
}

// Busy reports whether work is going on in the background.
func (p *Playback) Busy() bool {
	return p.recording.Running() || p.checking.Running() || p.fetching.Running()
}

// SetTrial drops the run, and shows the start of a trial.
func (p *Playback) SetTrial(trial int) {
	p.trial = trial
	p.Stop()
}

// Stop drops the run, and ends all work on it.
func (p *Playback) Stop() {
	p.Pause()
	p.recording.Drop()
	p.checking.Drop()
	p.fetching.Drop()
	p.run = nil
	p.verdict = nil
	p.prompts = nil
	p.shown = 0
	p.wanted = 0
	p.moment = workshop.Moment{}
	if len(p.task.Trials) > 0 {
		p.moment.World = p.task.Trials[p.trial].Start
	}
}

// Start makes a new run of a program, and waits at its first moment.
func (p *Playback) Start(source string) {
	p.Stop()
	p.program = workshop.Program{Source: source, Seed: rand.Uint64()}
	p.record()
}

// Answer gives a line to a run that is waiting for one at its end.
func (p *Playback) Answer(line string) {
	p.prompts = append(p.prompts, len(p.run.Output))
	p.program.Typed = append(slices.Clip(p.program.Typed), line)
	p.wanted = p.run.Last
	p.run = nil
	p.record()
}

// record runs the program. It does the same each time, as far as its input is the same.
func (p *Playback) record() {
	program := p.program
	trial := p.trial
	p.recording.Start(p.loop, func(ctx context.Context) func() {
		run, _ := p.task.Record(ctx, program, trial) // it fails only if the job is dropped
		return func() {
			p.run = &run
			p.show(p.wanted)
			if p.task.Check != nil && run.Outcome == workshop.Finished && run.Failure.Cause.Empty() {
				p.check()
			} else if p.task.Check != nil && run.Outcome != workshop.Waiting {
				p.OnJudged(program, false)
			}
		}
	})
}

func (p *Playback) check() {
	program := p.program
	p.checking.Start(p.loop, func(ctx context.Context) func() {
		verdict, _ := p.task.Check(ctx, program) // it fails only if the job is dropped
		return func() {
			p.verdict = &verdict
			p.OnVerdict(verdict)
			p.OnJudged(program, verdict.Stars > 0)
		}
	})
}

// Seek pauses at a moment. A number beyond either end of the run stands for that end.
func (p *Playback) Seek(number int) {
	p.Pause()
	if p.run != nil {
		p.show(number)
	} else if p.recording.Running() {
		p.wanted = max(0, number)
	}
}

// show goes to a moment, at once or when it has been fetched, and plays on from there.
func (p *Playback) show(number int) {
	run := p.run
	number = max(0, min(number, run.Last))
	p.wanted = number
	p.fetching.Drop()
	moment, isAtHand := run.Peek(number)
	if isAtHand {
		p.arrive(number, moment)
		return
	}
	p.fetching.Start(p.loop, func(ctx context.Context) func() {
		moment, _ := run.At(ctx, number) // it fails only if the job is dropped
		return func() { p.arrive(number, moment) }
	})
}

func (p *Playback) arrive(number int, moment workshop.Moment) {
	if moment.Pace != 0 && moment.Pace != p.moment.Pace {
		p.Pace = moment.Pace
	}
	p.shown = number
	p.moment = moment
	if p.playing {
		p.planNext()
	}
}

// mostOutputShown is how many bytes of the end of a long output are shown.
const mostOutputShown = 16 << 10

func (p *Playback) transcript() string {
	output := p.moment.Output
	start := max(0, len(output)-mostOutputShown)
	for start < len(output) && !utf8.RuneStart(output[start]) {
		start++
	}
	var text strings.Builder
	if start > 0 {
		text.WriteString("…")
	}
	for i, prompt := range p.prompts[:p.moment.LinesRead] {
		if prompt >= start {
			text.WriteString(output[start:prompt] + p.program.Typed[i] + "\n")
			start = prompt
		}
	}
	text.WriteString(output[start:])
	return text.String()
}

package run

import (
	"context"
	"errors"
	"sync"

	"parlour/game/pykkari/internal/python"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/syntax"
)

// Moment is the state of a run before one of its statements, or after the last. Nothing in it may be changed.
type Moment struct {
	// Line is the line that is next. In the last moment it is where the run stopped or waits, or 0 if it finished.
	Line      int
	Variables []python.Variable
	Output    string
	// World is nil while there is none. Neighbouring moments share one if it has not changed.
	World *robot.World
	// LinesRead counts the lines that input() has given.
	LinesRead int
	// Speed is what set_speed was last given, or 0.
	Speed int
	// Slept is the seconds for which the statement before this moment asked to sleep.
	Slept float64
}

const (
	// pageSize is how many moments are noted in one replay.
	pageSize = 500
	// mostPages bounds a trace's memory: a page of the largest worlds and the most variables takes some 25 MiB.
	mostPages = 2
)

// page is the moments from a multiple of pageSize on.
type page struct {
	first   int
	moments []Moment
}

// Trace is a finished run that can be looked at in any of its moments. It does not keep them all: a program always
// does the same with the same options, so a trace runs it again up to the moments that are asked for.
//
// It is safe for concurrent use.
type Trace struct {
	// Result is how the run ended.
	Result  Result
	program *syntax.Program
	options Options
	last    Moment

	mutex sync.Mutex
	// pages are the ones that were made most lately, the newest last.
	pages []page
}

// Record runs a program as Program does, and returns its trace.
func Record(ctx context.Context, source string, options Options) (*Trace, error) {
	program, err := syntax.Parse(source)
	if err != nil {
		result, _ := conclude(Result{World: options.World}, err) // the error is a fault
		return &Trace{Result: result, last: Moment{Line: result.Fault.Line, World: options.World}}, nil
	}
	trace := &Trace{program: program, options: options}
	s := newSession(program, options)
	first := s.note(0, func() { s.observe = nil })
	trace.Result, err = s.run(ctx)
	if err != nil {
		return nil, err
	}
	trace.keep(*first)
	trace.last = s.moment(s.world)
	if trace.Result.Fault != nil {
		trace.last.Line = trace.Result.Fault.Line
	} else if trace.Result.Outcome == Finished {
		trace.last.Line = 0
	}
	return trace, nil
}

// Last is the number of the last moment. The first is 0.
func (t *Trace) Last() int { return t.Result.Statements }

// Peek returns a moment if it is at hand, and never waits. A number beyond either end stands for that end.
func (t *Trace) Peek(number int) (Moment, bool) {
	number = max(0, number)
	if number >= t.Last() {
		return t.last, true
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, kept := range t.pages {
		if kept.holds(number) {
			return kept.moments[number-kept.first], true
		}
	}
	return Moment{}, false
}

var errPageFull = errors.New("the page is full")

// At returns a moment. If that is not at hand, it takes up to as long as the run did, so a screen calls it in the
// background. Afterwards the moments round it are at hand too. The only error is that of the context.
func (t *Trace) At(ctx context.Context, number int) (Moment, error) {
	moment, isAtHand := t.Peek(number)
	if isAtHand {
		return moment, nil
	}
	number = max(0, number)
	s := newSession(t.program, t.options)
	noted := s.note(number-number%pageSize, func() { s.machine.Halt(errPageFull) })
	_, err := s.run(ctx)
	if err != nil && !errors.Is(err, errPageFull) {
		return Moment{}, err
	}
	t.keep(*noted)
	return noted.moments[number-noted.first], nil
}

func (p page) holds(number int) bool { return p.first <= number && number < p.first+len(p.moments) }

func (t *Trace) keep(newest page) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	older := t.pages[max(0, len(t.pages)+1-mostPages):]
	t.pages = append(append([]page{}, older...), newest)
}

// note makes a session fill a page as it runs, and call a function when the page is full.
func (s *session) note(first int, whenFull func()) *page {
	noted := &page{first: first}
	var world *robot.World
	var state uint64
	s.observe = func() {
		if s.machine.Statements() < first {
			return
		}
		if s.state() != state {
			state = s.state()
			world = s.world.Clone()
		}
		noted.moments = append(noted.moments, s.moment(world))
		if len(noted.moments) == pageSize {
			whenFull()
		}
	}
	return noted
}

func (s *session) moment(world *robot.World) Moment {
	return Moment{
		Line:      s.machine.Line(),
		Variables: s.machine.Variables(),
		Output:    s.machine.Output(),
		World:     world,
		LinesRead: s.linesRead,
		Speed:     s.speed,
		Slept:     s.slept,
	}
}

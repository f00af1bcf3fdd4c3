package exercise

// Series hands out exercises one after another.
type Series interface {
	// Current returns the maker of the exercise whose turn it is.
	Current() Maker
	// Record takes note of how that one went.
	Record(Outcome)
	// HasNext reports whether another follows it.
	HasNext() bool
	// Advance goes on to that one.
	Advance()
}

// List is a series of given exercises.
type List struct {
	// Makers make the exercises. There is at least one.
	Makers []Maker
	// OnOutcome is told how each went, by its index.
	OnOutcome func(index int, outcome Outcome)

	current int
}

// Current returns the maker of the exercise whose turn it is.
func (l *List) Current() Maker { return l.Makers[l.current] }

// Record passes an outcome on.
func (l *List) Record(outcome Outcome) { l.OnOutcome(l.current, outcome) }

// HasNext reports whether the current exercise is not the last.
func (l *List) HasNext() bool { return l.current+1 < len(l.Makers) }

// Advance goes on to the next exercise.
func (l *List) Advance() { l.current++ }

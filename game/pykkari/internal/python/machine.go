// Package python runs a first-term part of Python by walking the tree that package syntax builds.
// Whatever it runs means what it means in CPython 3.11, and all else is refused by name.
//
// Python's exceptions are Go's panics: raising one panics with an *exception, and a try statement recovers it. What
// no program may catch, such as a limit, panics with a halt. Machine.Run turns both into errors.
package python

import (
	"context"
	"math/rand/v2"
	"strings"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
	"parlour/game/pykkari/internal/syntax"
)

// Host is all that a program can reach outside itself. With the same host, a program always does the same.
type Host struct {
	// Input gives the next line for input(), or io.EOF. Any other error ends the run, and Run returns it.
	Input func() (string, error)
	// Seed starts the random numbers.
	Seed uint64
	// Modules can be imported, besides math, random and time.
	Modules []*Module
	// State sums up what those modules keep: it is the same twice only if that is. It may be nil.
	State func() uint64
	// Sleep, if set, is told of each call of sleep().
	Sleep func(seconds float64)
	// BeforeStatement, if set, is called before each statement is carried out.
	BeforeStatement func()
}

// Machine runs one program once.
type Machine struct {
	program *syntax.Program
	host    Host
	ctx     context.Context
	globals []Value
	// frames are the calls that have not returned, the innermost last.
	frames []*frame
	// starred are the modules that were imported with *.
	starred []*Module
	// handling is the exception whose except block is running, if one is.
	handling *exception
	// at is the part of the program that is being carried out.
	at     fault.Position
	output strings.Builder
	random *rand.Rand
	// effects counts the changes that no variable shows: to lists, the output, the input and the random numbers.
	effects  int
	warnings []fault.Fault
	budget
	memory
}

// New returns a machine that is ready to run a program.
func New(program *syntax.Program, host Host) *Machine {
	return &Machine{
		program: program,
		host:    host,
		globals: make([]Value, len(program.Globals)),
		random:  rand.New(rand.NewPCG(host.Seed, 0)),
	}
}

// halt ends a run at once, past every try.
type halt struct{ err error }

// Run runs the program to its end. The error is a *fault.Fault, the context's error, or one from the host.
func (m *Machine) Run(ctx context.Context) (err error) {
	m.ctx = ctx
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case halt:
			err = thrown.err
		case *exception:
			if thrown.class != systemExit {
				err = fault.New(fault.Error, thrown.at, thrown.cause)
			}
		default:
			panic(thrown)
		}
	}()
	m.execBlock(m.program.Body)
	return nil
}

// Output is all that the program has printed.
func (m *Machine) Output() string { return m.output.String() }

// Line is the line that is being carried out.
func (m *Machine) Line() int { return m.at.Line }

// Statements counts the statements that have been started. Each test of a loop or an elif is one.
func (m *Machine) Statements() int { return m.statements }

// Halt ends the run with an error that the program cannot catch.
func (m *Machine) Halt(err error) { panic(halt{err}) }

// Fault returns a fault at the part of the program that is being carried out.
func (m *Machine) Fault(kind fault.Kind, cause game.Message) *fault.Fault {
	return fault.New(kind, m.at, cause)
}

// refusal is what to panic with at a part of Python that Parlour lacks.
func (m *Machine) refusal(feature game.Message) halt { return halt{fault.Refusal(m.at, feature)} }

func (m *Machine) refusalOf(name string) halt { return m.refusal(game.Verbatim(name)) }

package run

import (
	"context"
	"errors"
	"strings"
	"testing"

	"parlour/game"
)

const counting = "i = 0\nwhile True:\n i += 1\n "

// runaways are programs that must end at a limit.
var runaways = []struct {
	name, source string
	limit        game.MessageID
}{
	{"statements", "try:\n for i in range(10**9): pass\nexcept: pass\nfinally: print('never')", "statements"},
	{"exceptions", counting + "try: int('x')\n except ValueError: pass", "statements"},
	{"circling", "from pykkar import *\ncreate_world('>')\nwhile True:\n for _ in range(3): right()", "endless"},
	{"calls", "def f():\n try: f()\n finally: f()\nf()", "calls"},
	{"output", "while True: print('x' * 50)", "output"},
	{"doubling", "s = 'x'\nwhile True: s += s", "memory"},
	{"hugeList", "[0] * 10**18", "memory"},
	{"hugeRange", "list(range(10**12))", "memory"},
	{"hugeWidth", "f'{1:99999999999}'", "memory"},
	{"hugeReplace", "s = 'x' * 10**5\ns.replace('x', s)", "memory"},
	{"manyStrings", "a = []\nwhile True: a.append('x' * 1000)", "memory"},
	{"manyPieces", "('x ' * 10**7).split()", "memory"},
	{"unnamedValues", "def f(): return ['x' * 10**6, f()]\nf()", "memory"},
	{"deepList", "a = []\nfor i in range(5000): a = [a]\nprint(a)", "nesting"},
	{"deepBrackets", strings.Repeat("(", 101), "nesting"},
	{"deepSigns", strings.Repeat("-", 5000) + "1", "nesting"},
	{"source", strings.Repeat("#", 256<<10+1), "source"},
	{"sum", "sum(range(10**9))", "work"},
	{"longLine", counting + "x = i" + strings.Repeat(" + i", 500), "work"},
	{"copying", "s = 'x' * 10**7\n" + counting + "t = s + 'y'", "work"},
	{"copyingLists", "a = [0] * 10**6\n" + counting + "b = a[:]", "work"},
	{"searching", "a = list(range(10**5))\n" + counting + "-1 in a", "work"},
	{"letters", "s = 'õ' * 10**5\n" + counting + "list(s.upper())", "work"},
	{"wideText", "a = [1.5]\nfor i in range(60): a = [a, a]\nstr(a)", "work"},
	{"formats", counting + "f'{i / 7:9.3f} {i / 7:.30g}'", "work"},
	{"powers", counting + "i ** 0.3 + i ** 0.7 + i ** 1.1", "work"},
	{"misspelling", counting + "try: prnt\n except: pass", "work"},
}

func TestEveryRunawayMeetsItsLimit(t *testing.T) {
	for _, runaway := range runaways {
		result := runSource(t, runaway.source)
		if result.Outcome != Limit || result.Cause().ID != "python.limit."+runaway.limit || result.Line() != 0 {
			t.Errorf("%s: got %s, %v", runaway.name, result.Outcome, result.Fault)
		}
		if len(result.Output) > 1<<20 || strings.Contains(result.Output, "never") {
			t.Errorf("%s: printed %d bytes", runaway.name, len(result.Output))
		}
	}
}

func TestALoopThatGetsSomewhereIsNotEndless(t *testing.T) {
	for _, source := range []string{
		"a = [0]\nwhile a[0] < 99: a[0] += 1",
		"a = []\nwhile len(a) < 99: a += [1]",
		"from random import *\nwhile randint(1, 999) > 1: pass",
		"from pykkar import *\ncreate_world('>' + ' ' * 90)\nwhile not is_wall(): step()",
		"n = 0\ndef more():\n global n\n n += 1\n return n < 99\ndef f():\n while more(): pass\nf()",
		"# input: " + strings.Repeat("a, ", 99) + "b\nwhile input() == 'a': pass",
	} {
		result := runSource(t, source)
		if result.Outcome != Finished {
			t.Errorf("%s: %v", source, result.Fault)
		}
	}
}

func TestInputHasALimit(t *testing.T) {
	input := ReadFrom(strings.NewReader(strings.Repeat("x", 2<<20)))
	result, err := Program(t.Context(), "input()", Options{Input: input})
	if err != nil || result.Outcome != Limit {
		t.Errorf("got %s, %v", result.Outcome, err)
	}
}

// cancelling is an input that cancels the run which reads it.
type cancelling struct{ cancel context.CancelFunc }

func (c cancelling) Read(buffer []byte) (int, error) {
	c.cancel()
	return copy(buffer, "\n"), nil
}

func TestARunIsCancelledEvenInsideAStatement(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	source := "input()\ntry: sum(range(10**5))\nexcept: pass"
	_, err := Program(ctx, source, Options{Input: ReadFrom(cancelling{cancel})})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLimits(b *testing.B) {
	for _, runaway := range runaways {
		b.Run(runaway.name, func(b *testing.B) {
			for b.Loop() {
				runSource(b, runaway.source)
			}
		})
	}
}

const millionStatements = `from pykkar import *
create_world("#>       #")
def turn(times):
    for _ in range(times):
        right()
total = 0
while True:
    total = (total * 3 + get_x()) % 1000003 + 1
    if is_wall():
        turn(2)
    step()
`

func BenchmarkMillionStatements(b *testing.B) {
	for b.Loop() {
		result := runSource(b, millionStatements)
		if result.Statements != 1_000_000 {
			b.Fatal(result.Fault)
		}
	}
}

// FuzzProgram checks that no text crashes the parser or the machine.
func FuzzProgram(f *testing.F) {
	for _, script := range strings.Split(readFile(f, "scripts.txt"), "### ")[1:] {
		_, source, _ := strings.Cut(script, "\n")
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		result := runSource(t, source)
		if result.Fault != nil && (result.Fault.Line < 1 || result.Fault.Column < 1) {
			t.Errorf("the fault is nowhere: %v", result.Fault)
		}
	})
}

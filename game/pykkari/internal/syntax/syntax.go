// Package syntax reads the Python that Parlour runs. The scanner cuts a text into tokens, the parser builds a
// tree of them, and the resolver finds the variable that each name stands for.
//
// All three stop at the first fault by panicking with a *fault.Fault, which Parse returns as its error.
package syntax

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// The limits of a program's text.
const (
	MostKiB     = 256
	MostNesting = 100
)

// Program is a text that is ready to run. Nothing changes it, so several runs may share it.
type Program struct {
	Body []Statement
	// Globals names the global variables, by slot. Built-in names that the program uses are among them.
	Globals []string
}

// Parse reads a program. Any error is a *fault.Fault.
func Parse(source string) (program *Program, err error) {
	problem := catch(func() {
		text := normalise(source)
		program = resolve(parse(text))
	})
	if problem != nil {
		return nil, problem
	}
	return program, nil
}

// catch runs some work, and returns the fault that stopped it, if one did.
func catch(work func()) (problem *fault.Fault) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *fault.Fault:
			problem = thrown
		default:
			panic(thrown)
		}
	}()
	work()
	return nil
}

func mistake(at fault.Position, cause game.Message) *fault.Fault {
	return fault.New(fault.Error, at, cause)
}

var (
	start    = fault.Position{Line: 1, Column: 1}
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	// codingComment finds the comment, on the first or second line, with which a file names its encoding.
	codingComment = regexp.MustCompile(`\A(?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`)
	utf8Name      = regexp.MustCompile(`(?i)^utf[-_]?8`)
)

// normalise checks the size and encoding of a text, and gives it one kind of line end.
func normalise(source string) []rune {
	if len(source) > MostKiB<<10 {
		panic(fault.New(fault.Limit, start, game.Say("python.limit.source").WithNumber("Limit", MostKiB)))
	}
	source = lineEnds.Replace(strings.TrimPrefix(source, "\uFEFF"))
	coding := codingComment.FindStringSubmatch(source)
	isASCII := !strings.ContainsFunc(source, func(character rune) bool { return character >= utf8.RuneSelf })
	if coding != nil && !utf8Name.MatchString(coding[1]) && !isASCII {
		panic(fault.Refusal(start, game.Verbatim("coding: "+coding[1])))
	}
	at := start
	for i, character := range source {
		isDamaged := character == utf8.RuneError && !strings.HasPrefix(source[i:], string(utf8.RuneError))
		if isDamaged || character == 0 {
			panic(mistake(at, game.Say("python.notUTF8")))
		}
		at = after(at, character)
	}
	return []rune(source)
}

// after returns the position that follows a character.
func after(at fault.Position, character rune) fault.Position {
	if character == '\n' {
		return fault.Position{Line: at.Line + 1, Column: 1}
	}
	at.Column++
	return at
}

// Package cli reads the command line, and runs the window or the engine.
package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"parlour/cmd/suite/internal/about"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/engine"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

// Program is Parlour with its three standard streams.
type Program struct {
	input          io.Reader
	output, errors io.Writer
}

// New returns the program.
func New(input io.Reader, output, errors io.Writer) *Program { return &Program{input, output, errors} }

// Run does what the arguments ask, and returns the exit status.
func (p *Program) Run(arguments []string) int {
	var err error
	switch first := strings.ToLower(strings.Join(arguments[:min(1, len(arguments))], "")); first {
	case "--help", "-help", "-h", "help", "/?":
		help := game.Say("cli.help").With("Program", programName()).With("Games", catalog.IDs())
		_, err = fmt.Fprint(p.output, locale.For(systemLanguage()).Say(help))
	case "--version", "-version":
		_, err = fmt.Fprintln(p.output, "Parlour", about.Version)
	case "engine":
		if err = game.Say("cli.noArgument"); len(arguments) == 1 {
			err = engine.Run(p.input, p.output)
		}
	default:
		err = p.runWindow(arguments)
	}
	if err != nil {
		p.complain(err)
		return 1
	}
	return 0
}

// programName is what the user typed to start this: go install calls it suite, and the packages parlour.
func programName() string { return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") }

func (p *Program) complain(err error) {
	_, _ = fmt.Fprintln(p.errors, "parlour:", locale.For(systemLanguage()).Say(game.Explain(err))) // there is nowhere else to say it
}

// joinCode makes one code of arguments, putting back the quotes that the shell took off a value with spaces.
func joinCode(arguments []string) string {
	words := make([]string, len(arguments))
	for i, argument := range arguments {
		key, value, _ := strings.Cut(argument, "=")
		if i > 0 && strings.ContainsFunc(value, unicode.IsSpace) && !strings.Contains(value, `"`) {
			argument = key + `="` + value + `"`
		}
		words[i] = argument
	}
	return strings.Join(words, " ")
}

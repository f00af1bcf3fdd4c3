// Package cli reads the command line, and runs the window, the dialogue or the engine.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"parlour/cmd/suite/internal/about"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/desktop"
	"parlour/cmd/suite/internal/engine"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Program is Parlour with its three standard streams.
type Program struct {
	input          io.Reader
	output, errors io.Writer
}

// New returns the program.
func New(input io.Reader, output, errors io.Writer) *Program {
	return &Program{input: input, output: output, errors: errors}
}

// Run does what the arguments ask, and returns the exit status.
func (p *Program) Run(arguments []string) int {
	err := p.run(arguments)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errProgramFailed) {
		p.complain(err)
	}
	return 1
}

func (p *Program) run(arguments []string) error {
	arguments = slices.DeleteFunc(slices.Clone(arguments), isFinderArgument)
	command := ""
	if len(arguments) > 0 {
		command = strings.ToLower(arguments[0])
	}
	if (command == "play" || command == "results" || command == "run") && slices.ContainsFunc(arguments, isHelpFlag) {
		command = "help"
	}
	switch command {
	case "--help", "-help", "-h", "help", "/?":
		help := game.Say("cli.help").With("Program", programName()).With("Games", catalog.IDs())
		_, err := fmt.Fprint(p.output, locale.For(locale.System()).Say(help))
		return err
	case "play":
		return p.playInText(arguments[1:])
	case "results":
		return p.printResults(arguments[1:])
	case "run":
		return p.runProgram(arguments[1:])
	case "--version", "-version":
		_, err := fmt.Fprintln(p.output, "Parlour", about.Version)
		return err
	case "engine":
		if len(arguments) > 1 {
			return game.Say("cli.noArgument")
		}
		return engine.Run(p.input, p.output)
	}
	start := startOf(arguments)
	start.OnError = p.complain
	return desktop.Run(start)
}

func isHelpFlag(argument string) bool { return argument == "--help" || argument == "-h" }

// isFinderArgument reports whether an argument is the serial number that macOS may give an app as it starts it.
func isFinderArgument(argument string) bool { return strings.HasPrefix(argument, "-psn_") }

// programName is what the user typed to start this: go install calls it suite, and the packages parlour.
func programName() string { return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") }

func (p *Program) complain(err error) {
	text := locale.For(locale.System()).Say(game.Explain(err))
	_, _ = fmt.Fprintln(p.errors, "parlour:", text) // there is nowhere else to say it
}

// startOf reads the arguments as a file or a code.
func startOf(arguments []string) desktop.Start {
	if len(arguments) == 1 && namesFile(arguments[0]) {
		return desktop.Start{File: arguments[0]}
	}
	return desktop.Start{Code: joinCode(arguments)}
}

// namesFile tells a file's path from a code, in which a full stop can only follow a key.
func namesFile(argument string) bool {
	if lesson.IsFile(argument) {
		return true
	}
	info, err := os.Stat(argument)
	if err == nil && info.IsDir() { // of results, unless it only happens to be called as a game is
		_, err = wording.ReadCode(argument)
		return err != nil
	}
	return filepath.Ext(argument) != "" && (err == nil || !strings.Contains(argument, "="))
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

// Parlour is twenty classic games in one window: puzzles, games for two, games
// against the clock, and games of words, robots and memory.
//
// Written by The Parlour authors.
//
// Play with the mouse, or with the keyboard: the arrows move, Enter and Space
// act, and Tab goes to the next control. F1 shows a game's rules, F2 starts a
// new game and F3 gives a hint. Ctrl+Z and Ctrl+Y undo and redo, P pauses,
// Alt+Left goes back, and Esc quits at any moment.
//
// With a game code, as in `suite hanoi discs=3`, it opens that game at once.
// `suite --help` tells the rest.
package main

import (
	"os"

	"parlour/cmd/suite/internal/cli"
)

func main() {
	program := cli.New(os.Stdin, os.Stdout, os.Stderr)
	status := program.Run(os.Args[1:])
	os.Exit(status)
}

package hangman

import "parlour/game"

// ladder first has ever longer words, with a clue. Then it takes the clue away, and has ever
// shorter ones: those have the fewest letters to hit.
var ladder = []game.Rung{
	{Options: "longest=4", Idea: "hangman.ladder.clue"},
	{Options: "shortest=5 longest=5", Idea: "hangman.ladder.vowels"},
	{Options: "shortest=6 longest=6"},
	{Options: "shortest=7 longest=7", Idea: "hangman.ladder.pattern"},
	{Options: "shortest=8 longest=8"},
	{Options: "shortest=9"},
	{Options: "shortest=9 clues=off", Idea: "hangman.ladder.noClue"},
	{Options: "shortest=8 longest=8 clues=off"},
	{Options: "shortest=7 longest=7 clues=off"},
	{Options: "shortest=5 longest=6 clues=off", Idea: "hangman.ladder.short"},
	{Options: "longest=4 clues=off"},
}

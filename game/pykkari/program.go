package pykkari

import (
	"strings"
	"sync"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/pykkari/internal/syntax"
)

// roundCount is how often the program's outer loop goes round: once for each pair of walls.
const roundCount = 2

// line is a statement and its indentation.
type line struct {
	depth int
	text  string
	// remark, if any, is a comment that stands above the line.
	remark game.MessageID
}

// program finds the middle between two facing walls, turns, and does so again.
// The interpreter runs this very text, the scene lists it, and the workshop opens it.
var program = [...]line{
	{0, importLine, ""},
	{0, "for side in range(2):", ""},
	{1, "while not is_wall():", "pykkari.remark.findWall"},
	{2, "step()", ""},
	{1, "right()", ""},
	{1, "right()", ""},
	{1, "n = 0", "pykkari.remark.measure"},
	{1, "while not is_wall():", ""},
	{2, "step()", ""},
	{2, "n = n + 1", ""},
	{1, "right()", ""},
	{1, "right()", ""},
	{1, "n = n // 2", "pykkari.remark.halfWay"},
	{1, "while n > 0:", ""},
	{2, "step()", ""},
	{2, "n = n - 1", ""},
	{1, "right()", ""},
	{0, "paint()", ""},
}

// indented writes a text at the line's depth, as a line of Python.
func (l line) indented(text string) string { return strings.Repeat("    ", l.depth) + text + "\n" }

// parsedProgram has no remarks, so that its lines are numbered as those of program are.
var parsedProgram = sync.OnceValue(func() *syntax.Program {
	var source strings.Builder
	for _, line := range program {
		source.WriteString(line.indented(line.text))
	}
	parsed, err := syntax.Parse(source.String())
	if err != nil {
		panic(err) // the text is compiled in
	}
	return parsed
})

// sourceFor writes the program with its remarks, and with the world of a position after the import.
func sourceFor(state game.State, say func(game.Message) string) string {
	p := rules.Of[position](state)
	picture := strings.NewReplacer("/", "\n", ".", " ").Replace(p.Board())
	var source strings.Builder
	source.WriteString(importLine + "\n\ncreate_world(\"\"\"\n" + picture + "\n\"\"\")\n\n")
	for _, line := range program[1:] {
		if line.remark != "" {
			source.WriteString(line.indented("# " + say(game.Say(line.remark))))
		}
		source.WriteString(line.indented(line.text))
	}
	return source.String()
}

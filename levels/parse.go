package levels

import (
	"strings"
	"unicode/utf8"

	"parlour/levels/plaintext"
)

// mostLines is enough for a name, the largest grid, and one more row to show that there are too many.
const mostLines = 1 + MaxSize + 1

// Parse reads a level file, however it was saved. Even with an error the level has its Name, if one was found.
func Parse(kind Kind, data []byte) (Level, error) {
	text, err := Decode(data, "")
	if err != nil {
		return Level{}, err
	}
	var level Level
	for line := range linesOf(text) {
		level.source = append(level.source, line)
		level.Rows = append(level.Rows, line.row())
		if len(level.Rows) == mostLines {
			break
		}
	}
	if level.startsWithName(kind) {
		level.Name = plaintext.Shorten(level.source[0].content(), LongestName)
		level.Rows = level.Rows[1:]
		level.source = level.source[1:]
	}
	return level.settle(kind)
}

// ParseBoard reads a grid as a game code writes it.
func ParseBoard(kind Kind, board string) (Level, error) {
	level := Level{Rows: strings.Split(board, "/")}
	return level.settle(kind)
}

// startsWithName reports whether the first line is a name, and not a row with a typing mistake in it.
func (l Level) startsWithName(kind Kind) bool {
	if len(l.Rows) == 0 {
		return false
	}
	first := l.Rows[0]
	length := utf8.RuneCountInString(first)
	marks := kind.countMarks(first)
	hasGround := strings.ContainsAny(first, "#.")

	rest := Level{Rows: l.Rows[1:]}
	restIsComplete := len(rest.Rows) > 0 && len(rest.Rows) >= rest.width()
	asLongAsARow := length == rest.width()

	if kind == Maze {
		restIsComplete = len(rest.Rows) > 0 && len(rest.Rows) == rest.width()
		if strings.ContainsAny(first, "SEse") && kind.countMarks(capitalEnds.Replace(first)) == length {
			// Names such as "See" and "S.E." are all marks. Above a plain square maze, even "....E" is one.
			restIsPlain := restIsComplete && !strings.ContainsAny(rest.Board(), "SEse")
			return restIsPlain || !hasGround || restIsComplete && !asLongAsARow
		}
	}
	if marks == length {
		// A name such as "OV" is all marks once its capitals are lowered.
		hasCapitals := strings.ContainsAny(l.source[0].text, "OV")
		return restIsComplete && !hasGround && hasCapitals
	}
	if restIsComplete {
		return true
	}
	// The grid may be a row short, so the first line is that row if it looks like one.
	mostlyMarks := 2*marks > length
	looksLikeARow := hasGround && (asLongAsARow || mostlyMarks)
	return !looksLikeARow
}

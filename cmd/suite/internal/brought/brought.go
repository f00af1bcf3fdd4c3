// Package brought understands levels and word lists as people bring them: typed, saved from a spreadsheet, or made
// for another program. It says what it took a file to be and what it left out, lets the reading be changed where a
// file allows two, and gives the result in Parlour's clean form, which is all that the games read.
package brought

import (
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/levels"
	"parlour/levels/wordfile"
)

// File is what a file was understood to be. It has either a List or a Level.
type File struct {
	List  *List
	Level *Level
}

// Read understands a file. If it is neither a level nor a word list, the error says what it seems to be.
// The language may be empty; it helps to tell an old code page.
func Read(data []byte, language string) (File, error) {
	text, err := levels.Decode(data, language)
	if err != nil {
		return File{}, err
	}
	if wordfile.VersionOf(text) == 1 {
		level, isLevel := readLevel(data, text)
		if isLevel && level.Fault != nil {
			return File{}, level.Fault
		}
		if isLevel {
			return File{Level: level}, nil
		}
	}
	list, err := readList(data, text, language)
	return File{List: list}, err
}

// Game is the game that plays the file.
func (f File) Game() game.ID {
	if f.Level != nil {
		return f.Level.Game
	}
	return catalog.Taking(game.WordLists)[0].ID
}

// Notes says what the reading assumed or passed over, apart from the words that cannot be played.
func (f File) Notes() []game.Message {
	if f.Level != nil {
		return f.Level.Notes
	}
	return f.List.Notes
}

// line is a line of a file that has something in it.
type line struct {
	number int // from 1, as a text editor counts
	text   string
	// opensBlock is true of the first line, and of one that follows a blank line.
	opensBlock bool
}

var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ")

// linesOf lists the lines of a text, less the blank ones, a spreadsheet's empty rows and Excel's note of its separator.
func linesOf(text string) []line {
	var lines []line
	number := 0
	afterBlank := true
	for text := range strings.SplitSeq(plainSpaces.Replace(text), "\n") {
		number++
		content := trimPadding(text)
		isBlank := strings.Trim(content, `",; `+"\t") == "" || strings.Trim(content, `";,`) == "sep="
		if !isBlank {
			lines = append(lines, line{number: number, text: text, opensBlock: afterBlank})
		}
		afterBlank = isBlank
	}
	return lines
}

// atLine puts the number of a line before what is said of it.
func atLine(number int, cause game.Message) game.Message {
	return game.Say("brought.atLine").WithNumber("Line", number).WithMessage("Cause", cause)
}

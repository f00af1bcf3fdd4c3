package crossing

import (
	"parlour/game"
	"parlour/game/internal/rules"
)

// Board counts each kind on the near side, and names the Side: 3,3,near.
func (j *Journey) Board() string {
	board := make([]byte, 0, len("5,5,5,near"))
	for _, count := range j.near[:j.Kinds()] {
		board = append(board, digit(count), ',')
	}
	return string(append(board, j.Side.String()...))
}

// Parse reads each kind's letter and count: m1c1.
func (j *Journey) Parse(text string) (rules.Move, bool) {
	if len(text) != 2*j.Kinds() {
		return 0, false
	}
	var load Party
	for kind := range j.Kinds() {
		letter := text[2*kind]
		count := text[2*kind+1]
		if letter != j.letters[kind] || count < '0' || count > '9' {
			return 0, false
		}
		load[kind] = int(count - '0')
	}
	return load.Move(), true
}

// Format writes a move as Parse reads it.
func (j *Journey) Format(move rules.Move) string {
	load := Load(move)
	var text []byte
	for kind := range j.Kinds() {
		text = append(text, j.letters[kind], digit(load[kind]))
	}
	return string(text)
}

// ReadLoad returns who crosses in a well-written move of a game whose kinds have those letters.
func ReadLoad(letters string, text game.Move) Party {
	journey := Journey{letters: letters}
	move, _ := journey.Parse(string(text))
	return Load(move)
}

func digit(count int) byte { return '0' + byte(count) }

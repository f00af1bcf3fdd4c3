package engine

import (
	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// levelRead is the answer to read, for a level.
type levelRead struct {
	Kind  game.ID  `json:"kind"`
	Code  string   `json:"code"`
	Notes []string `json:"notes,omitempty"`
}

// listRead is the answer to read, for a word list.
type listRead struct {
	Kind    string        `json:"kind"`
	Words   []wordRead    `json:"words"`
	Skipped []skippedLine `json:"skipped"`
	// MoreSkipped counts the lines that Skipped has no room for.
	MoreSkipped int      `json:"moreSkipped,omitempty"`
	Notes       []string `json:"notes,omitempty"`
}

type wordRead struct {
	Word     string `json:"word"`
	Clue     string `json:"clue"`
	Category string `json:"category"`
}

type skippedLine struct {
	Line int    `json:"line"`
	Why  string `json:"why"`
}

// read says what a level file or a word list is taken to be.
func (*session) read(argument string) (string, error) {
	path, err := pathOf(argument)
	if err != nil {
		return "", err
	}
	if _, err := savefile.Read(path); err == nil {
		return "", disk.Blame(path, game.Say("brought.seemsSavedGame"))
	}
	data, err := disk.ReadLevel(path)
	if err != nil {
		return "", disk.Blame(path, err)
	}
	file, err := brought.Read(data, "")
	if err != nil {
		return "", disk.Blame(path, err)
	}
	english := locale.For(locale.English)
	var notes []string
	for _, note := range file.Notes() {
		notes = append(notes, english.Say(note))
	}
	if file.Level != nil {
		code := game.Code{Game: file.Game()}.With(game.BoardKey, file.Level.Level.Board())
		return encode(levelRead{Kind: file.Game(), Code: code.String(), Notes: notes})
	}

	list := file.List
	answer := listRead{Kind: "words", Skipped: []skippedLine{}, Notes: notes}
	answer.MoreSkipped = list.LeftOutCount - len(list.LeftOut)
	for _, entry := range list.Entries {
		answer.Words = append(answer.Words, wordRead(entry))
	}
	for _, omission := range list.LeftOut {
		answer.Skipped = append(answer.Skipped, skippedLine{Line: omission.Line, Why: english.Say(omission.Why)})
	}
	return encode(answer)
}

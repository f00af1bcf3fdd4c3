// Package rulecases gives tests the worked examples of the rules. They were
// computed from the rules' specification by a separate program.
package rulecases

import (
	"bytes"
	"embed"
	"encoding/json"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

//go:embed testdata
var files embed.FS

// Case is one game, move by move.
type Case struct {
	Code string `json:"code"`
	// Level is the text of the level file to play, in maze and picnic.
	Level string `json:"level"`
	Steps []Step `json:"steps"`
}

// Step is a position, with the move that led to it and the number of legal moves.
type Step struct {
	Move   game.Move   `json:"move"`
	Board  string      `json:"board"`
	Turn   game.Player `json:"turn"`
	Result string      `json:"result"`
	Score  []int       `json:"score"`
	Legal  int         `json:"legal"`
}

// Of returns a game's cases. Colorseq has none.
func Of(id game.ID) []Case {
	data, _ := files.ReadFile("testdata/" + string(id) + ".jsonl")
	var cases []Case
	for line := range bytes.Lines(data) {
		var c Case
		if err := json.Unmarshal(line, &c); err != nil {
			panic(err) // the file is compiled in
		}
		cases = append(cases, c)
	}
	return cases
}

// Begin starts the case's game.
func (c Case) Begin() (*game.Playthrough, error) {
	if c.Level == "" {
		return catalog.BeginText(c.Code, nil)
	}
	return catalog.BeginText(c.Code+" level=case.txt", func(string) ([]byte, error) { return []byte(c.Level), nil })
}

// Fact is a figure for a starting position.
type Fact struct{ Code, Value string }

// Facts returns those of one kind: "perft", "optimum" or "value".
func Facts(kind string) []Fact {
	data, _ := files.ReadFile("testdata/facts.tsv")
	var facts []Fact
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if fields[0] == kind {
			facts = append(facts, Fact{fields[1], fields[2]})
		}
	}
	return facts
}

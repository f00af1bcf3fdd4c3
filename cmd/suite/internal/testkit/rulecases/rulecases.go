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

// withoutCases is the one game that has none, since a code cannot spell out its deal.
const withoutCases game.ID = "colorseq"

// Of returns a game's cases. It panics if a game other than colorseq has none, so that no test passes for lack of them.
func Of(id game.ID) []Case {
	if id == withoutCases {
		return nil
	}
	var cases []Case
	for line := range bytes.Lines(read(string(id) + ".jsonl")) {
		var c Case
		if err := json.Unmarshal(line, &c); err != nil {
			panic(err)
		}
		if len(c.Steps) == 0 {
			panic("a case of " + c.Code + " has no steps")
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		panic("there are no cases of " + id)
	}
	return cases
}

func read(name string) []byte {
	data, err := files.ReadFile("testdata/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

// Begin starts the case's game.
func (c Case) Begin() (*game.Playthrough, error) {
	if c.Level == "" {
		return catalog.BeginText(c.Code, nil)
	}
	readLevel := func(string) ([]byte, error) { return []byte(c.Level), nil }
	return catalog.BeginText(c.Code+" level=case.txt", readLevel)
}

// Fact is a figure for a starting position.
type Fact struct{ Code, Value string }

// Facts returns those of one kind: "perft", "optimum" or "value". It panics if there are none.
func Facts(kind string) []Fact {
	var facts []Fact
	for line := range strings.Lines(string(read("facts.tsv"))) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if fields[0] == kind {
			facts = append(facts, Fact{Code: fields[1], Value: fields[2]})
		}
	}
	if len(facts) == 0 {
		panic("there are no facts of the kind " + kind)
	}
	return facts
}

// Bot is an example of a program that uses Parlour's engine. It plays any game
// for two as player 1 against Parlour, and always takes the move that scores most at once.
//
//	go run ./cmd/suite/internal/tools/bot ./suite "awari bowls=6"
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"os/exec"
	"strings"
)

// engine is a running `suite engine`.
type engine struct {
	commands io.Writer
	answers  *bufio.Reader
}

// ask sends one command, and returns the payload of its answer.
func (e engine) ask(command string) string {
	_, err := fmt.Fprintln(e.commands, command)
	check(err)
	answer, err := e.answers.ReadString('\n')
	check(err)
	status, payload, _ := strings.Cut(strings.TrimSpace(answer), " ")
	if status != "ok" {
		log.Fatalf("%s: %s", command, payload)
	}
	return payload
}

// position is what show answers.
type position struct {
	Turn   int
	Result string
	Score  []int
}

// lead says how well player 1 stands. A result outweighs any score.
func (p position) lead() int {
	const win = 1000
	lead := 0
	switch p.Result {
	case "1":
		lead = win
	case "2":
		lead = -win
	}
	if len(p.Score) == 2 {
		lead += p.Score[0] - p.Score[1]
	}
	return lead
}

func (e engine) show() (p position) {
	check(json.Unmarshal([]byte(e.ask("show")), &p))
	return p
}

// greedyMove tries every move, and needs to know no rule.
func (e engine) greedyMove() (best string) {
	mostLead := math.MinInt
	for move := range strings.FieldsSeq(e.ask("moves")) {
		e.ask("play " + move)
		after := e.show()
		e.ask("undo")
		lead := after.lead()
		if lead > mostLead {
			best = move
			mostLead = lead
		}
	}
	return best
}

func (e engine) parloursMove() string {
	var best struct{ Move string }
	check(json.Unmarshal([]byte(e.ask("best 20")), &best))
	return best.Move
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bot PROGRAM CODE")
	}
	program := exec.Command(os.Args[1], "engine")
	commands, err := program.StdinPipe()
	check(err)
	answers, err := program.StdoutPipe()
	check(err)
	check(program.Start())

	e := engine{commands, bufio.NewReader(answers)}
	e.ask("new " + os.Args[2])
	for turn := e.show().Turn; turn != 0; turn = e.show().Turn {
		choose := e.greedyMove
		if turn == 2 {
			choose = e.parloursMove
		}
		move := choose()
		e.ask("play " + move)
		fmt.Println("player", turn, "plays", move)
	}
	fmt.Println("result", e.show().Result)
	check(commands.Close())
	check(program.Wait())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

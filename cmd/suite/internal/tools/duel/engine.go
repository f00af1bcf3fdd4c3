package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strings"
)

// engine is a running `suite engine`.
type engine struct {
	program  *exec.Cmd
	commands io.WriteCloser
	answers  *bufio.Reader
}

// start runs a program's engine on so many cores, or on all if that is zero.
func start(path string, cores int) engine {
	program := exec.Command(path, "engine")
	if cores > 0 {
		program.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
	}
	commands, err := program.StdinPipe()
	check(err)
	answers, err := program.StdoutPipe()
	check(err)
	check(program.Start())
	return engine{program, commands, bufio.NewReader(answers)}
}

func (e engine) stop() {
	check(e.commands.Close())
	check(e.program.Wait())
}

// ask sends the words of one command, and returns the payload of its answer.
func (e engine) ask(words ...string) string {
	command := strings.Join(words, " ")
	_, err := fmt.Fprintln(e.commands, command)
	check(err)
	answer, err := e.answers.ReadString('\n')
	check(err)
	status, payload, _ := strings.Cut(strings.TrimSpace(answer), " ")
	if status != "ok" {
		log.Fatalf("%s: %s: %s", e.program.Path, command, payload)
	}
	return payload
}

// position is what show answers.
type position struct {
	Turn   int
	Result string
}

func (e engine) show() (p position) {
	check(json.Unmarshal([]byte(e.ask("show")), &p))
	return p
}

// advice is what best answers.
type advice struct{ Move, Proven string }

func (e engine) best(milliseconds int) (a advice) {
	check(json.Unmarshal([]byte(e.ask("best", fmt.Sprint(milliseconds))), &a))
	return a
}

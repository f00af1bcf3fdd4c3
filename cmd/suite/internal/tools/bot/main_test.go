package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/cli"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

// TestMain lets the test's own program stand in for both Parlour and the bot.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) == 2 && os.Args[1] == "engine":
		os.Exit(cli.New(os.Stdin, os.Stdout, os.Stderr).Run(os.Args[1:]))
	case len(os.Args) == 3 && os.Args[1] == os.Args[0]:
		main()
	default:
		m.Run()
	}
}

func TestTheBotPlaysAWholeLegalGame(t *testing.T) {
	const code = "boxes size=3"
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command(program, program, code).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	play := playtest.Begin(t, code, "")
	for line := range strings.Lines(string(output)) {
		_, move, isMove := strings.Cut(line, " plays ")
		if isMove {
			playtest.Continue(t, play, move)
		}
	}
	result := play.Current().Result()
	if result == game.Playing || !strings.HasSuffix(string(output), "result "+result.String()+"\n") {
		t.Errorf("the game stands at %s after\n%s", result, output)
	}
}

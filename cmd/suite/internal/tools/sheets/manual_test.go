package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualMatchesTheGames(t *testing.T) {
	written, err := os.ReadFile("../../../../../docs/games.md")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(written), "\r", "") != gamesPage() {
		t.Error("docs/games.md is out of date; run go run ./cmd/suite/internal/tools/sheets -manual docs")
	}
	if strings.Contains(gamesPage(), "|  |") {
		t.Error("an option has no explanation in dealKeys")
	}
}

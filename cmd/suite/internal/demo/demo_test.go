package demo

import (
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func TestEveryDemonstrationEndsInAWinAndGivesNoAnswerAway(t *testing.T) {
	for _, g := range catalog.Games() {
		for _, options := range []string{"seed=3", g.Young, g.Sample.Options} {
			players := playtest.Begin(t, string(g.ID)+" "+options, "")
			shown := Won(t.Context(), Start(players))
			end := shown.Step(shown.Length()).State
			if end.Result().Winner() == game.Nobody && g.Undo != game.UndoNever {
				t.Errorf("%s ends as %s", players.Code, end.Result())
			}
			hasAnswer := g.Players() == 1 && !players.Watched() && g.Undo != game.UndoNever
			if hasAnswer && IsSamePuzzle(shown, players) {
				t.Errorf("%s is demonstrated on the player's own game", players.Code)
			}
		}
	}
}

func TestAWordIsDemonstratedInThePlayersLanguage(t *testing.T) {
	if code := Start(playtest.Begin(t, "hangman lang=hu word=zzz", "")).Code; code.Values["lang"] != "hu" {
		t.Errorf("got %s", code)
	}
}

func TestTheRobotIsDemonstratedInThePlayersMode(t *testing.T) {
	for _, mode := range []string{"watch", "drive"} {
		if code := Start(playtest.Begin(t, "pykkari mode="+mode, "")).Code; code.Values["mode"] != mode {
			t.Errorf("%s is shown as %s", mode, code)
		}
	}
}

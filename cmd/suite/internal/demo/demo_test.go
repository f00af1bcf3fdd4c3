package demo

import (
	"context"
	"slices"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func TestEveryDemonstrationEndsInAWinAndGivesNoAnswerAway(t *testing.T) {
	for _, g := range catalog.Games() {
		players := playtest.Begin(t, string(g.ID)+" seed=3", "")
		_, ending := Script(context.Background(), Start(players))
		if end := ending.Step(ending.Length()).State; end.Result().Winner() == game.Nobody && g.Undo != game.UndoNever {
			t.Errorf("%s ends as %s", g.ID, end.Result())
		}
		hides := g.Sample.ShowsWin || slices.ContainsFunc(g.Options, func(o game.Option) bool { return o.Secret })
		if hides && ending.Code.String() == players.Code.String() {
			t.Errorf("%s shows the end of the player's own game", g.ID)
		}
	}
}

func TestAWordIsDemonstratedInThePlayersLanguage(t *testing.T) {
	if code := Start(playtest.Begin(t, "hangman lang=hu word=zzz", "")).Code; code.Values["lang"] != "hu" {
		t.Errorf("got %s", code)
	}
}

func TestAShortPuzzleIsNotSolvedForThePlayer(t *testing.T) {
	players := playtest.Begin(t, "bridge young=2 middle=1 old=1", "")
	if opening, _ := Script(context.Background(), Start(players)); opening.Code.String() == players.Code.String() {
		t.Error("the player's own crossing is shown")
	}
}

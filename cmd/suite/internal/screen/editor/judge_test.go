package editor

import (
	"context"
	"image"
	"reflect"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/game/maze"
	"parlour/game/picnic"
	"parlour/game/scene"
	"parlour/widget"
)

// startJudge returns a judge that has started on a draft.
func startJudge(definition *game.Definition, draft *Draft) (*Judge, *widget.Root) {
	root := widget.NewRoot(&widget.Widget{})
	judge := NewJudge(root, definition, draft)
	judge.ThinkingTime = time.Minute
	draft.OnChange = judge.Update
	judge.Update()
	root.Advance(root.Now().Add(time.Second))
	return judge, root
}

func settle(judge *Judge, root *widget.Root) {
	root.Advance(root.Now().Add(time.Second))
	playtest.Settle(root, judge.Busy)
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		game  *scene.Game
		board string
		want  string
		valid bool
		fault *image.Point
	}{
		{maze.Game, bare, "editor.winnable Count=(8)", true, nil},
		{maze.Game, "...../...../...../...../#....", "level.startBlocked", false, &image.Point{0, 4}},
		{maze.Game, "...#./....#/...../...../.....", "maze.exitCutOff", false, &image.Point{4, 0}},
		{picnic.Game, "...../...../...../...../....o", "editor.winnable Count=(8)", true, nil},
		{picnic.Game, "...../...../...../...../..#>o", "editor.unwinnable", true, nil},
		{picnic.Game, bare, "picnic.noBasket", false, nil},
		{picnic.Game, "...../.v.../...../...../....o", "picnic.startsInSight", false, &image.Point{1, 1}},
		{picnic.Game, "....o/...../...../#..../o#...", "picnic.basketCutOff", false, &image.Point{0, 4}},
	} {
		judge, root := startJudge(&c.game.Definition, NewDraft(c.game.Drafting, levelOf(c.board)))
		settle(judge, root)
		got := judge.Verdict
		if got.Text.Error() != c.want || got.Valid != c.valid || !reflect.DeepEqual(got.Fault, c.fault) {
			t.Errorf("%s: got %v, valid %t, at %v", c.board, got.Text, got.Valid, got.Fault)
		}
	}
}

func TestAnAnswerAboutAnEarlierGridIsDropped(t *testing.T) {
	stubborn := maze.Game.Definition
	posted := make(chan struct{}, 1)
	stubborn.Advise = func(ctx context.Context, _ game.State, _ game.Budget) (game.Advice, error) {
		<-ctx.Done()
		return game.Advice{Line: []game.Move{"n"}}, nil
	}
	draft := NewDraft(maze.Game.Drafting, levelOf(bare))
	judge, root := startJudge(&stubborn, draft)
	root.SetWake(func() { posted <- struct{}{} })
	draft.Rename("Other")
	if !judge.Busy() || judge.Verdict.Text.ID != "editor.checking" {
		t.Fatalf("the search should go on, but the verdict is %v", judge.Verdict.Text)
	}
	draft.Replace(levelOf("....#/...../...../...../....."))
	<-posted
	settle(judge, root)
	if judge.Verdict.Text.ID != "maze.exitBlocked" {
		t.Errorf("the verdict is %v", judge.Verdict.Text)
	}
}

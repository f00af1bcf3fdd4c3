package play_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// eachDuel runs a test on each game for two.
func eachDuel(t *testing.T, test func(*testing.T, *scene.Game)) {
	t.Helper()
	for _, g := range catalog.Games() {
		if g.Players() == 2 {
			t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
		}
	}
}

func anyDuelMove(state game.State, random *game.Random) game.Move {
	moves := state.Moves()
	return moves[random.Below(len(moves))]
}

// duelBoard is a scene alone in a window, which makes the moves that it is given.
type duelBoard struct {
	scene.Scene
	root *widget.Root
	view scene.View
	now  time.Time
}

const duelWidth, duelHeight = 380, 320

func showDuel(t *testing.T, code, moves string, turned bool) *duelBoard {
	t.Helper()
	play := playtest.Begin(t, code, moves)
	b := &duelBoard{view: scene.View{State: play.Current(), Turned: turned}, now: time.Now()}
	host := scene.Host{Say: game.Message.Error, Play: b.play, Refuse: func(game.Message) {}}
	b.Scene = catalog.Of(play).NewScene(host)
	b.root = widget.NewRoot(b.Scene)
	b.Show(b.view)
	b.rest()
	b.Base().Focus()
	return b
}

func (b *duelBoard) play(move game.Move) bool {
	next, err := b.view.State.Play(move)
	if err != nil {
		return false
	}
	b.view = scene.View{State: next, Before: b.view.State, Animate: true, Turned: b.view.Turned}
	b.Show(b.view)
	return true
}

// rest lets any animation end.
func (b *duelBoard) rest() {
	b.now = b.now.Add(time.Minute)
	b.root.Advance(b.now)
	b.root.Render(duelWidth, duelHeight, 1)
}

// carry presses at one place and moves to another, and keeps the button down.
func (b *duelBoard) carry(from, to paint.Point) {
	b.rest()
	b.root.Pointer(widget.PointerEvent{Action: widget.Move, At: from})
	b.root.Pointer(widget.PointerEvent{Action: widget.Press, At: from})
	b.root.Pointer(widget.PointerEvent{Action: widget.Move, At: to})
}

func (b *duelBoard) drag(from, to paint.Point) {
	b.carry(from, to)
	b.root.Pointer(widget.PointerEvent{Action: widget.Release, At: to})
}

func (b *duelBoard) press(key widget.Key) {
	b.root.KeyDown(widget.KeyEvent{Key: key})
	b.root.KeyUp(key)
}

func (b *duelBoard) cursor() paint.Point {
	return b.Scene.(interface{ Cursor() paint.Point }).Cursor()
}

func (b *duelBoard) requireLast(t *testing.T, want game.Move) {
	t.Helper()
	if got := b.view.State.Last(); got != want {
		t.Fatalf("the last move is %q, want %q", got, want)
	}
}

var turningGames = []string{"breakthrough", "knights", "hunt", "blackhole", "awari"}

func TestATurnedBoardIsPlayedByClicksDragsAndHints(t *testing.T) {
	for _, code := range turningGames {
		t.Run(code, func(t *testing.T) {
			if !catalog.MustFind(game.ID(code)).Turns {
				t.Error("the game does not say that it turns")
			}
			b := showDuel(t, code, "", true)
			random := game.NewRandom(1)
			for i := 0; i < 12 && b.view.State.Result() == game.Playing; i++ {
				move := anyDuelMove(b.view.State, random)
				route := b.Route(move)
				switch i % 3 {
				case 0:
					for _, place := range route {
						b.drag(place, place)
					}
				case 1:
					b.drag(route[0], route[len(route)-1])
				default:
					b.view.Hint = move
					b.Show(b.view)
					for range route {
						b.press(widget.KeyEnter)
					}
				}
				b.requireLast(t, move)
			}
		})
	}
}

func TestTurningTakesEveryPlaceToTheOppositeSide(t *testing.T) {
	middle := paint.Pt(duelWidth/2, duelHeight/2)
	for _, code := range turningGames {
		b := showDuel(t, code, "", false)
		for _, move := range b.view.State.Moves() {
			b.Show(scene.View{State: b.view.State})
			upright := b.Route(move)
			b.Show(scene.View{State: b.view.State, Turned: true})
			for i, place := range b.Route(move) {
				if place.Toward(upright[i], 0.5).Sub(middle).Length() > 1 {
					t.Errorf("%s: %s is at %v, and turned at %v", code, move, upright[i], place)
				}
			}
		}
	}
}

func TestArrowsGoTheWayTheyPointOnATurnedBoard(t *testing.T) {
	for _, code := range turningGames {
		b := showDuel(t, code, "", true)
		start := b.cursor()
		b.press(widget.KeyLeft)
		b.press(widget.KeyDown)
		if way := b.cursor().Sub(start); way.X >= 0 || way.Y <= 0 {
			t.Errorf("%s: left and down lead by %v", code, way)
		}
	}
}

func TestACancelledDragMakesNoMoveInAGameForTwo(t *testing.T) {
	moves := map[string]game.Move{
		"breakthrough":                   "a2a3",
		"knights":                        "a1b3",
		"hunt":                           "a1a2",
		"blackhole":                      "a1n",
		"push board=..../wbwb/..../wwbb": "a3e",
	}
	for code, move := range moves {
		t.Run(code, func(t *testing.T) {
			b := showDuel(t, code, "", false)
			route := b.Route(move)
			b.requireCancelled(t, route[0], route[1])
			b.requireLast(t, move)
		})
	}
}

// requireCancelled checks that a cancelled drag leaves the picture and the game as they were. Then it drags in earnest.
func (b *duelBoard) requireCancelled(t *testing.T, from, to paint.Point) {
	t.Helper()
	picture := func() string {
		b.root.PointerLeft()
		return string(b.root.Render(duelWidth, duelHeight, 1).Image().Pix)
	}
	b.drag(paint.Pt(1, 1), paint.Pt(1, 1)) // the mouse hides the keyboard's cursor
	before := picture()
	b.carry(from, to)
	b.root.ReleaseAll()
	b.root.Pointer(widget.PointerEvent{Action: widget.Release, At: to})
	if picture() != before {
		t.Error("the piece is not back at its place")
	}
	b.requireLast(t, "")
	b.drag(from, to)
}

func TestAYoungPlayerCanBeatTheBeginner(t *testing.T) {
	strengths := map[game.Player]game.Strength{game.First: game.Medium, game.Second: game.Beginner}
	eachDuel(t, func(t *testing.T, g *scene.Game) {
		const games = 20
		wins := 0
		for seed := range uint64(games) {
			state := playtest.Begin(t, string(g.ID)+" seed=1 "+g.Young, "").Current()
			random := game.NewRandom(seed)
			for state.Result() == game.Playing {
				budget := game.Budget{Strength: strengths[state.Turn()], Seed: random.Uint64()}
				advice, err := g.Advise(t.Context(), state, budget)
				if err != nil {
					t.Fatal(err)
				}
				state, _ = state.Play(advice.Line[0])
			}
			if state.Result() == game.FirstWins {
				wins++
			}
		}
		if g.Young == "" || wins <= games/2 {
			t.Errorf("a fair player wins %d of %d games with the options %q", wins, games, g.Young)
		}
	})
}

func TestEveryPositionOfAGameForTwoIsToldInEveryLanguage(t *testing.T) {
	plainLine := regexp.MustCompile(`^[ -~]*[!-~]$`)
	eachDuel(t, func(t *testing.T, g *scene.Game) {
		random := game.NewRandom(1)
		state := playtest.Begin(t, string(g.ID)+" seed=1", "").Current()
		for state.Result() == game.Playing {
			before := state
			state, _ = state.Play(anyDuelMove(state, random))
			for _, line := range g.Narration.Diagram(state) {
				if !plainLine.MatchString(line.Text) {
					t.Fatalf("the diagram has the line %q", line.Text)
				}
			}
			corner, err := g.Narration.LookAt(state, "A1")
			if err != nil {
				t.Fatal(err)
			}
			requireDuelSentences(t, []game.Message{corner})
			requireDuelSentences(t, g.Narration.Look(state))
			requireDuelSentences(t, g.Narration.Happened(before, state))
		}
		for _, place := range []string{"", "a", "a0", "z9", "a1a", "é"} {
			_, err := g.Narration.LookAt(state, place)
			if err == nil {
				t.Fatalf("%q is a place", place)
			}
			requireDuelSentences(t, []game.Message{game.Explain(err)})
		}
	})
}

// requireDuelSentences fails unless there are sentences, and every language has them with their blanks filled.
func requireDuelSentences(t *testing.T, messages []game.Message) {
	t.Helper()
	if len(messages) == 0 {
		t.Fatal("nothing is told")
	}
	for _, language := range locale.Languages() {
		for _, message := range messages {
			text := locale.For(language).Say(message)
			if text == "" || strings.ContainsAny(text, "«<{") {
				t.Fatalf("%s: %v reads %q", language, message, text)
			}
		}
	}
}

// duelTelling is what a game says in English after some moves. What is left empty is not checked.
type duelTelling struct {
	code, moves    string
	happened, look string
	diagram        []string
	at             map[string]string
}

func (want duelTelling) check(t *testing.T) {
	t.Helper()
	play := playtest.Begin(t, want.code, want.moves)
	narration := catalog.Of(play).Narration
	state := play.Current()
	compare := func(text string, messages ...game.Message) {
		t.Helper()
		var sentences []string
		for _, message := range messages {
			sentences = append(sentences, locale.For(locale.English).Sentence(message))
		}
		if got := strings.Join(sentences, " "); text != "" && got != text {
			t.Errorf("after %q:\n got %s\nwant %s", want.moves, got, text)
		}
	}
	compare(want.look, narration.Look(state)...)
	if want.happened != "" {
		compare(want.happened, narration.Happened(play.Step(play.Length()-1).State, state)...)
	}
	for place, text := range want.at {
		message, err := narration.LookAt(state, place)
		if err != nil {
			t.Fatal(err)
		}
		compare(text, message)
	}
	var lines []string
	for _, line := range narration.Diagram(state) {
		lines = append(lines, line.Text)
	}
	if got := strings.Join(lines, "\n"); want.diagram != nil && got != strings.Join(want.diagram, "\n") {
		t.Errorf("after %q the diagram is\n%s", want.moves, got)
	}
}

package tactics

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
)

// tree is a game that is written out as text. "1(a b)" is a turn of the first player with two moves, which are
// numbered from 0 and lead to a and b. "W" and "L" are a win and a loss for the first player, and "D" a draw.
type tree struct{ text string }

func (t *tree) branches() []string {
	var branches []string
	inner := t.text[len("1(") : len(t.text)-1]
	branch := ""
	for word := range strings.FieldsSeq(inner) {
		branch = strings.TrimSpace(branch + " " + word)
		if strings.Count(branch, "(") == strings.Count(branch, ")") {
			branches = append(branches, branch)
			branch = ""
		}
	}
	return branches
}

func (t *tree) Turn() game.Player           { return game.Player(t.text[0] - '0') }
func (*tree) Score() []int                  { return nil }
func (t *tree) Board() string               { return t.text }
func (*tree) Check(rules.Move) error        { return nil }
func (t *tree) Apply(move rules.Move)       { t.text = t.branches()[move] }
func (*tree) Format(move rules.Move) string { return strconv.Itoa(int(move)) }

func (t *tree) Result() game.Result {
	return map[string]game.Result{"W": game.FirstWins, "L": game.SecondWins, "D": game.Draw}[t.text]
}

func (t *tree) Moves(moves []rules.Move) []rules.Move {
	for i := range t.branches() {
		moves = append(moves, rules.Move(i))
	}
	return moves
}

func (*tree) Parse(text string) (rules.Move, bool) {
	number, err := strconv.Atoi(text)
	return rules.Move(number), err == nil
}

// leadsTo makes an idea that is true of the moves that lead to a branch.
func leadsTo(branch string, id game.MessageID) Idea[tree] {
	return func(before *tree, move rules.Move) Point {
		if After(before, move).text != branch {
			return Point{}
		}
		return Say(id, branch)
	}
}

var coach = Coach[tree, *tree]{
	Ideas:  []Idea[tree]{leadsTo("D", "tree.draw")},
	Faults: []Idea[tree]{leadsTo("1(D)", "tree.dawdle")},
	Marks:  func(before *tree, move rules.Move) []string { return []string{before.Format(move)} },
}

func TestExplainGivesTheFirstTrueReason(t *testing.T) {
	for name, c := range map[string]struct {
		tree          string
		kind          game.ReasonKind
		move, instead game.Move
		count         int
	}{
		"a sooner win than the advised":     {tree: "1(2(1(W)) W)", kind: game.Wins, move: "1"},
		"every reply loses":                 {tree: "1(D 2(1(L W) 1(W)))", kind: game.Forces, move: "1", count: 2},
		"an extra move counts":              {tree: "1(1(1(W)) D)", kind: game.Forces, move: "0", count: 3},
		"the opponent's extra move doesn't": {tree: "1(2(2(1(W))) D)", kind: game.Forces, move: "0", count: 2},
		"the opponent ends the game":        {tree: "1(2(W W) D)", kind: game.Forces, move: "0", count: 2},
		"a draw is no win":                  {tree: "1(2(1(W) D) D)", kind: game.Best, move: "0"},
		"the advised move is fatal":         {tree: "1(2(D L) L 2(D))", kind: game.Saves, move: "2", instead: "0"},
		"an extra move only puts it off":    {tree: "1(1(2(L)) 2(L) D)", kind: game.Saves, move: "2", instead: "1"},
		"nothing saves":                     {tree: "1(2(L) 2(L))", kind: game.Best, move: "0"},
		"an idea that most moves lack":      {tree: "1(D D 2(D) 2(D))", kind: "tree.draw", move: "0"},
		"an idea that half of them share":   {tree: "1(D D 2(D))", kind: game.Best, move: "0"},
	} {
		got := coach.Explain(t.Context(), rules.Start(tree{c.tree}), game.Advice{Line: []game.Move{"0"}})
		if got.Kind != c.kind || got.Line[0] != c.move || got.Instead != c.instead || got.Count != c.count {
			t.Errorf("%s: got %+v, want %+v", name, got, c)
		}
	}
}

func TestExplainTakesAMoveThatIsAsGoodAndHasAReason(t *testing.T) {
	knowing := coach
	knowing.AsGood = func(*tree, rules.Move, rules.Move) bool { return true }
	got := knowing.Explain(t.Context(), rules.Start(tree{"1(2(D) D)"}), game.Advice{Line: []game.Move{"0"}})
	if got.Kind != "tree.draw" || got.Line[0] != "1" {
		t.Errorf("got %+v", got)
	}
}

func TestBlameNamesTheGravestMistake(t *testing.T) {
	for text, want := range map[string]game.ReasonKind{
		"1(2(L) W)":           "reason.missedWin",
		"1(2(L) 2(1(W)))":     "reason.missedForcedWin",
		"1(2(L) 2(1(2(L))))":  "reason.allowedWin",
		"1(2(D 1(2(L))) D)":   "reason.allowedForcedWin",
		"1(1(D) D)":           "tree.dawdle",
		"1(2(D) D)":           "reason.missedIdea",
		"1(2(L) 2(L))":        "",
		"1(2(1(W)) 2(1(W)))":  "",
		"1(1(D) 1(D) D 2(D))": "",
	} {
		got, found := coach.Blame(t.Context(), rules.Start(tree{text}), "0", "1")
		if got.Kind != want || found != (want != "") {
			t.Errorf("%s: got %+v, want %q", text, got, want)
		}
	}
}

func TestDrillFailsWhereThereIsNone(t *testing.T) {
	drills := QuickWins[tree, *tree]{Advise: func(context.Context, game.State, game.Budget) (game.Advice, error) {
		return game.Advice{Line: []game.Move{"0"}}, nil
	}}
	twoAnswers := rules.Start(tree{"1(W W D)"})
	for level := range game.DrillLevels + 2 {
		_, err := drills.Drill(t.Context(), twoAnswers, level, 1)
		if !errors.Is(err, game.Say("reason.noDrill")) {
			t.Errorf("level %d: got %v", level, err)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	_, err := drills.Drill(stopped, twoAnswers, 1, 1)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context: got %v", err)
	}
}

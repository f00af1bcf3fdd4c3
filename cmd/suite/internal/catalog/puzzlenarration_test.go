package catalog_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
)

// toldPuzzle is a position of a puzzle, and all that its narration should say of it in English.
type toldPuzzle struct {
	code, moves             string
	diagram, look, happened []string
	lookAt                  map[string]string // by place; a refusal stands in for the sentence
}

var toldPuzzles = []toldPuzzle{
	{
		code: "hanoi discs=3", moves: "12",
		diagram: []string{
			"   |        |        |",
			" ==2==      |        |",
			"===3===    =1=       |",
			"   1        2        3",
		},
		look:     []string{"Rod 1: discs 3 and 2", "Rod 2: disc 1", "Rod 3: empty"},
		happened: []string{"Disc 1 goes from rod 1 to rod 2"},
		lookAt:   map[string]string{"2": "Rod 2: disc 1", "4": "there is no rod “4”: they are 1, 2 and 3"},
	},
	{
		code: "slide board=1,2,3/4,0,6/7,5,8", moves: "4",
		diagram: []string{"3  1 2 3", "2  . 4 6", "1  7 5 8", "   a b c"},
		look: []string{
			"Row 3: 1, 2 and 3", "Row 2: the gap, 4 and 6", "Row 1: 7, 5 and 8", "Tiles 1, 4 and 7 can slide",
		},
		happened: []string{"Tile 4 slides from a2 to b2"},
		lookAt: map[string]string{
			"A2": "Square a2: the gap",
			"a1": "Square a1: tile 7, in its place",
			"8":  "Square c1: tile 8, which belongs on b1",
			"9":  "there is no square “9”: they run from a1 to c3",
		},
	},
	{
		code: "slide board=1,2,3/4,5,6/7,0,8", moves: "8",
		diagram:  []string{"3  1 2 3", "2  4 5 6", "1  7 8 .", "   a b c"},
		look:     []string{"Row 3: 1, 2 and 3", "Row 2: 4, 5 and 6", "Row 1: 7, 8 and the gap"},
		happened: []string{"Tile 8 slides from c1 to b1, where it belongs"},
	},
	{
		code: "queens size=4 given=a1", moves: "c2",
		diagram: []string{"4  x . x x", "3  x x x x", "2  x x Q x", "1  G x x x", "   a b c d"},
		look: []string{
			"Given queens: a1", "Your queens: c2", "Row 3 has no queen and no free square", "Free in row 4: b4",
		},
		happened: []string{"A queen goes on c2"},
		lookAt: map[string]string{
			"a1": "Square a1: a given queen",
			"c2": "Square c2: a queen",
			"b2": "Square b2: attacked from a1 and c2",
			"b4": "Square b4: free",
			"e1": "there is no square “e1”: they run from a1 to d4",
		},
	},
	{
		code: "queens size=4", moves: "a1 c2 b4",
		diagram:  []string{"4  x Q x x", "3  x x x x", "2  x x Q x", "1  Q x x x", "   a b c d"},
		look:     []string{"Your queens: a1, c2 and b4", "Row 3 has no queen and no free square"},
		happened: []string{"A queen goes on b4", "No square is free. Take a queen back."},
	},
	{
		code: "queens size=4", moves: "a1 a1",
		diagram:  []string{"4  . . . .", "3  . . . .", "2  . . . .", "1  . . . .", "   a b c d"},
		look:     []string{"The board is empty: every square from a1 to d4 is free"},
		happened: []string{"The queen on a1 is taken back"},
	},
	{
		code: "rubik board=123/231/312", moves: "1e cs",
		diagram:  []string{"3  1 2 1", "2  2 3 3", "1  2 3 1", "   a b c"},
		look:     []string{"Row 3: colours 1, 2 and 1", "Row 2: colours 2, 3 and 3", "Row 1: colours 2, 3 and 1"},
		happened: []string{"Column c shifts down", "Column c, from the top: colours 1, 3 and 1"},
		lookAt: map[string]string{
			"A":  "Column a, from the top: colours 1, 2 and 2",
			"2":  "Row 2: colours 2, 3 and 3",
			"b3": "Square b3: colour 2",
			"d":  "there is no square “d”: they run from a1 to c3",
		},
	},
}

// require checks that some messages read as wanted in English, and have every blank filled in each language.
func (toldPuzzle) require(t *testing.T, messages []game.Message, want ...string) {
	t.Helper()
	var got []string
	for _, message := range messages {
		got = append(got, locale.For(locale.English).Say(message))
		for _, language := range locale.Languages() {
			if text := locale.For(language).Say(message); strings.ContainsAny(text, "«<") {
				t.Errorf("%s: %s", language, text)
			}
		}
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestPuzzlesAreToldInWords(t *testing.T) {
	for _, c := range toldPuzzles {
		t.Run(c.code, func(t *testing.T) {
			play := begin(t, c.code)
			for move := range strings.FieldsSeq(c.moves) {
				if err := play.Play(game.Move(move)); err != nil {
					t.Fatal(err)
				}
			}
			narration := play.Definition.Narration
			before := play.Step(play.Place() - 1).State
			c.require(t, narration.Diagram(play.Current()), c.diagram...)
			c.require(t, narration.Look(play.Current()), c.look...)
			c.require(t, narration.Happened(before, play.Current()), c.happened...)
			for place, want := range c.lookAt {
				sentence, err := narration.LookAt(play.Current(), place)
				if err != nil {
					sentence = game.Explain(err)
				}
				c.require(t, []game.Message{sentence}, want)
			}
		})
	}
}

func TestTheWidestDiscsOfHanoiDoNotTouchInItsDiagram(t *testing.T) {
	play := begin(t, "hanoi discs=10")
	advice, err := catalog.Of(play).Advise(t.Context(), play.Current(), game.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range advice.Line {
		if err := play.Play(move); err != nil {
			t.Fatal(err)
		}
		for _, line := range play.Definition.Narration.Diagram(play.Current()) {
			if len(strings.Fields(line.Text)) != 3 {
				t.Fatalf("%s has the line %q", play.Current().Board(), line.Text)
			}
		}
	}
}

package grid

import (
	"slices"
	"testing"
)

func TestEverySquareComesBackFromItsName(t *testing.T) {
	g := Grid{Width: 3, Height: 12}
	for square := range g.Count() {
		got, ok := g.Parse(g.Name(square))
		if !ok || got != square {
			t.Errorf("%s is read as %d, %v; want %d", g.Name(square), got, ok, square)
		}
	}
	if g.Name(0) != "a1" || g.Name(g.At(2, 11)) != "c12" {
		t.Errorf("the corners are %s and %s", g.Name(0), g.Name(g.At(2, 11)))
	}
}

func TestWhatIsNoSquareIsRefused(t *testing.T) {
	wrong := []string{"", "a", "1", "11", "a0", "a01", "a4", "d1", "A1", "a1n", "a-1", "á1", "a99999999999999999999"}
	for _, name := range wrong {
		if square, ok := Of(3).Parse(name); ok {
			t.Errorf("%q is read as %d", name, square)
		}
	}
}

func TestTwoNamesAreReadApart(t *testing.T) {
	g := Of(10)
	from, to, ok := g.ParseTwo("a10b1")
	if !ok || from != g.At(0, 9) || to != g.At(1, 0) {
		t.Errorf("got %d, %d, %v", from, to, ok)
	}
	for _, text := range []string{"a1", "a1b", "k1a1", "a1b2c3"} {
		if _, _, ok := g.ParseTwo(text); ok {
			t.Errorf("%q is read as two squares", text)
		}
	}
}

func TestABoardIsWrittenTopRowFirst(t *testing.T) {
	g, marks, ok := Read("cd/ab")
	if !ok || g != Of(2) || string(marks) != "abcd" {
		t.Fatalf("got %v, %q, %v", g, marks, ok)
	}
	if got := g.Text(func(s Square) byte { return marks[s] }); got != "cd/ab" {
		t.Errorf("it is written back as %s", got)
	}
	for _, text := range []string{"", "ab", "ab/c", "abc/def"} {
		if _, _, ok := Read(text); ok {
			t.Errorf("%q is read as a square board", text)
		}
	}
}

func TestStepsStopAtTheEdge(t *testing.T) {
	g := Of(3)
	for from, want := range map[string][]string{"a1": {"a2", "b1"}, "c2": {"c3", "c1", "b2"}, "a3": {"b3", "a2"}} {
		square, _ := g.Parse(from)
		var got []string
		for _, d := range Directions {
			if next, ok := g.Step(square, d); ok {
				got = append(got, g.Name(next))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("from %s: got %v, want %v", from, got, want)
		}
	}
}

func TestDirectionsAgreeWithEachOther(t *testing.T) {
	for _, d := range Directions {
		dx, dy := d.Offset()
		if x, y := d.Right().Offset(); x != dy || y != -dx {
			t.Errorf("to the right of %s is %s", d, d.Right())
		}
		if d.Opposite() != d.Right().Right() || d.Ascends() != (dx+dy > 0) {
			t.Errorf("%s is opposite %s, and ascends: %v", d, d.Opposite(), d.Ascends())
		}
		if got, ok := ParseDirection(d.String()); !ok || got != d {
			t.Errorf("the letter of %s is read as %d", d, got)
		}
		if got, ok := ParseArrow(d.Arrow()); !ok || got != d {
			t.Errorf("the arrow of %s is read as %d", d, got)
		}
	}
	for _, text := range []string{"", "ne", "x"} {
		if _, ok := ParseDirection(text); ok {
			t.Errorf("%q is read as a direction", text)
		}
	}
}

func TestDistancesGoRoundWalls(t *testing.T) {
	g, marks, _ := Read(".../.#./.##")
	got := g.Distances(0, func(s Square) bool { return marks[s] == '.' })
	want := []int{0, Unreachable, Unreachable, 1, Unreachable, 5, 2, 3, 4}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRemotenessIsTheDistanceToTheNearest(t *testing.T) {
	g := Of(4)
	if got := g.Remoteness(0, []Square{g.At(3, 3), g.At(1, 2)}); got != 3 {
		t.Errorf("got %d, want 3", got)
	}
	if got := g.Remoteness(0, nil); got <= g.Manhattan(0, g.Count()-1) {
		t.Errorf("with no others it is only %d", got)
	}
}

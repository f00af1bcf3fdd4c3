package maze

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/levels"
)

// told is all that the narration gives of a state.
func told(state game.State) string {
	text := fmt.Sprint(diagram(state), look(state))
	for _, place := range []string{"n", "e", "2e", "3e", "2e2n", "c3", "d4"} {
		sentence, err := lookAt(state, place)
		text += fmt.Sprint(sentence, err)
	}
	return text
}

func TestTheNarrationTellsNothingOfTheDark(t *testing.T) {
	// The torch lights the same of both.
	one := arena.Start(t, definition, "board=...../...../...../.#.../..#..").State
	other := arena.Start(t, definition, "board=...../.###./..##./.#.#./..###").State
	if one.Board() != other.Board() || told(one) != told(other) {
		t.Errorf("%s is told as\n%s\nand %s as\n%s", one.Board(), told(one), other.Board(), told(other))
	}
}

func TestALookTellsThePassagesAndTheirTurnings(t *testing.T) {
	got := fmt.Sprint(look(arena.Start(t, definition, "board=...../.####/.####/.#.##/..###").State)[2:])
	if want := "[maze.look.long Way=(compass.north) maze.look.short Way=(compass.east)]"; got != want {
		t.Errorf("got %s", got)
	}
	got = fmt.Sprint(look(arena.Start(t, definition, "board=...../#.###/#.###/#.###/..###").State)[2:])
	if want := "[maze.look.short Way=(compass.east) maze.look.turning Ways=(compass.north)]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnOblongMazeIsToldAtItsOwnSize(t *testing.T) {
	for _, size := range []grid.Grid{{Width: 21, Height: 7}, {Width: 7, Height: 21}} {
		board := size.Text(func(grid.Square) byte { return floorMark })
		state := arena.Start(t, definition, "board=%s", board).State
		here := fmt.Sprint(look(state)[0])
		if here != fmt.Sprintf("compass.onSquare Square=(a1) Width=(%d) Height=(%d)", size.Width, size.Height) {
			t.Errorf("%v is told as %s", size, here)
		}
		rows := len(diagram(state)) - 1 // the last line names the columns
		if rows != size.Height {
			t.Errorf("%v is drawn in %d rows", size, rows)
		}
	}
}

// listener walks a maze knowing only the ways that the narration names.
type listener struct {
	t       *testing.T
	visited map[[2]int]bool
}

// findsExit tries each way that was heard of, from a column and a row that the listener has counted out.
func (l listener) findsExit(state game.State, heard []game.Message, x, y int) bool {
	l.visited[[2]int{x, y}] = true
	text := fmt.Sprint(heard)
	if strings.Contains(text, "maze.told.out") {
		return state.Result() == game.Won
	}
	for _, d := range grid.Directions {
		dx, dy := d.Offset()
		if l.visited[[2]int{x + dx, y + dy}] || !strings.Contains(text, compass.Way(d).Error()) {
			continue
		}
		next, err := state.Play(game.Move(d.String()))
		if err != nil {
			l.t.Fatalf("%s names a way that is blocked", text)
		}
		sentences := happened(state, next)
		if l.findsExit(next, sentences[1:], x+dx, y+dy) { // the first sentence is the step itself
			return true
		}
	}
	return false
}

func TestEveryLevelCanBeFinishedByEar(t *testing.T) {
	for _, level := range levels.BuiltIn(levels.Maze) {
		start := arena.Start(t, definition, "level=%q", level.Name).State
		passages := slices.DeleteFunc(look(start)[2:], func(m game.Message) bool { return m.ID == "maze.look.turning" })
		pupil := listener{t: t, visited: map[[2]int]bool{}}
		if !pupil.findsExit(start, passages, 0, 0) {
			t.Errorf("%s was not finished", level.Name)
		}
	}
}

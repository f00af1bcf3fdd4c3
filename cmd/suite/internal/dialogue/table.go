package dialogue

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
)

// table is the game in play. It notes each change in words, until the dialogue tells them.
type table struct {
	*sitting.Game
	game  *scene.Game
	words func() wording.Words

	news  []game.Message // what has happened and is yet to be told
	place int            // of the last position that was noted
}

func newTable(open *sitting.Game, words func() wording.Words) *table {
	play := open.Playthrough()
	t := &table{Game: open, game: catalog.Of(play), words: words, place: play.Place()}
	if !slices.Contains(play.Current().Moves(), game.Shown) { // that move will tell what was shown
		t.news = t.game.Narration.Look(play.Current())
	}
	open.OnChange = t.note
	return t
}

// isSettled reports whether nothing more will happen until a person acts.
// The stars at the end wait for par, and a calm game for the warning that it is lost.
func (t *table) isSettled() bool {
	view := t.View()
	if view.Phase == match.Over || t.game.OnTheClock() {
		return !t.Busy()
	}
	return !view.Locked && !view.Thinking
}

// note adds a change to the news.
func (t *table) note(change match.Change) {
	play := t.Playthrough()
	switch {
	case change == match.Refreshed:
	case change == match.Resigned:
		t.news = append(t.news, game.Message{}) // the ending tells it
	case play.Place() > t.place:
		for place := t.place + 1; place <= play.Place(); place++ {
			t.news = append(t.news, t.tellMove(play.Step(place-1).State, play.Step(place).State)...)
		}
	default:
		t.news = append(t.news, t.tellUndo())
	}
	t.place = play.Place()
}

// tellMove tells one move on one line, which in a game for two starts with the side that made it.
func (t *table) tellMove(before, after game.State) []game.Message {
	narration := t.game.Narration
	told := game.Verbatim(t.sentences(narration.Happened(before, after)))
	switch {
	case after.Last() == game.Shown:
		return append(narration.Look(before), told)
	case t.game.Players() == 2:
		return []game.Message{wording.Labelled(wording.Side(t.game.ID, before.Turn()), told)}
	}
	return []game.Message{told}
}

// tellUndo names the moves that were taken back, the last one first.
func (t *table) tellUndo() game.Message {
	play := t.Playthrough()
	var moves []game.Move
	for place := t.place; place > play.Place(); place-- {
		moves = append(moves, play.Step(place).State.Last())
	}
	if len(moves) == 0 {
		return game.Say("dialogue.resignationUndone")
	}
	return game.Say("dialogue.undone").With("Moves", listOf(moves))
}

// sentences puts messages one after another.
func (t *table) sentences(messages []game.Message) string {
	return strings.Join(wording.Each(messages, t.words().Sentence), " ")
}

// scene returns the game's scene at the current position. It is never drawn, but knows the facts and the outcome.
func (t *table) scene() scene.Scene {
	unseen := t.game.NewScene(scene.Host{Say: t.words().Say})
	unseen.Show(ui.ViewOf(t.Playthrough()))
	return unseen
}

// listOf writes moves as they are typed.
func listOf(moves []game.Move) string {
	return strings.Join(wording.Each(moves, func(move game.Move) string { return string(move) }), ", ")
}

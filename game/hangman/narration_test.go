package hangman

import (
	"testing"

	"parlour/game/internal/told"
)

func TestTheDiagramIsTheFigureTheWordAndTheHistory(t *testing.T) {
	_, state := told.After(t, &Game.Definition, `word="sea horse"`, "z e k")
	told.Check(t, diagram(state),
		`/ \`,
		"",
		"hangman.diagram.word Letters=(_ E _ - _ _ _ _ E)",
		"hangman.diagram.history Letters=(Z E K)")

	_, start := told.After(t, &Game.Definition, "word=ox clue=farm", "")
	told.Check(t, diagram(start),
		"/",
		"",
		"hangman.diagram.clue Clue=(farm)",
		"hangman.diagram.word Letters=(_ _)",
		"hangman.history")
}

func TestLookSpellsOutOnlyWhatIsKnown(t *testing.T) {
	_, state := told.After(t, &Game.Definition, "word=ä-b clue=odd", "z ä")
	told.Check(t, look(state),
		"hangman.look.clue Clue=(odd)",
		"hangman.look.word Count=(2) Letters=(look.and "+
			"First=(look.comma First=(Ä) Second=(hangman.look.hyphen)) Second=(hangman.look.blank))",
		"hangman.look.missed Letters=(Z)")
}

func TestAGuessIsToldAsAMissOrByHowOftenItOccurs(t *testing.T) {
	told.Check(t, happened(told.After(t, &Game.Definition, "word=jää", "k")), "hangman.look.absent Letter=(K)")
	told.Check(t, happened(told.After(t, &Game.Definition, "word=jää", "ä")), "hangman.look.found Letter=(Ä) Count=(2)")
}

package records

import (
	"maps"
	"slices"
	"strings"

	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Rivalry is a player's results against one other person in one game.
type Rivalry struct {
	// Game is what they played.
	Game game.ID
	// Rival is the other person's name.
	Rival string
	// Tally counts the results of the player whose book it is.
	Tally store.Tally
}

func rivalKey(id game.ID, rival string) string { return string(id) + " " + rival }

// EnterAgainstRival counts a finished game between two named people, for the one who had a side. It counts once.
func (b Book) EnterAgainstRival(gameName string, play *game.Playthrough, side game.Player) {
	if slices.Contains(b.profile.RecordBook().Counted, gameName) {
		return
	}
	key := rivalKey(play.Definition.ID, play.Names[side.Other()-game.First])
	result := play.Result()
	b.profile.ChangeRecordBook(func(book *store.RecordBook) {
		if !slices.Contains(book.Counted, gameName) {
			book.Counted = append(book.Counted, gameName)
			book.Rivals[key] = withResult(book.Rivals[key], result, side)
		}
	})
}

// Rivalries lists the results against other people, by game and then by name.
func (b Book) Rivalries() []Rivalry {
	tallies := b.profile.RecordBook().Rivals
	var all []Rivalry
	for _, key := range slices.Sorted(maps.Keys(tallies)) {
		id, rival, _ := strings.Cut(key, " ")
		all = append(all, Rivalry{Game: game.ID(id), Rival: rival, Tally: tallies[key]})
	}
	return all
}

// RenameRival keeps the results against a person who has taken another name.
func (b Book) RenameRival(former, name string) {
	for _, rivalry := range b.Rivalries() {
		if rivalry.Rival != former {
			continue
		}
		b.profile.ChangeRecordBook(func(book *store.RecordBook) {
			if tally, kept := book.Rivals[rivalKey(rivalry.Game, former)]; kept {
				delete(book.Rivals, rivalKey(rivalry.Game, former))
				book.Rivals[rivalKey(rivalry.Game, name)] = tally
			}
		})
	}
}

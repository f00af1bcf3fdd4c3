// Package daily chooses the day's challenges from the date alone, so
// they are the same on every machine and need no network.
package daily

import (
	"strconv"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Count is the number of challenges a day, besides the guest.
const Count = int(game.PlanningSlot) + 1

// Challenges returns the codes for a day, one for each game.Slot.
func Challenges(day time.Time) [Count]game.Code {
	random := randomOf(day)

	// Every candidate draws its options before any is picked. That order fixes the challenges of all dates.
	var candidates [Count][]game.Code
	for slot := range candidates {
		candidates[slot] = drawCandidates(game.Slot(slot), random)
	}

	var codes [Count]game.Code
	for slot, choices := range candidates {
		picked := choices[random.Below(len(choices))]
		seed := strconv.FormatUint(random.Uint64()>>32, 10)
		codes[slot] = picked.With(game.Seed, seed)
	}
	return codes
}

// randomOf is seeded with a date's digits.
func randomOf(day time.Time) *game.Random {
	year, month, dayOfMonth := day.Date()
	return game.NewRandom(uint64(year*10000 + int(month)*100 + dayOfMonth))
}

// drawCandidates returns a code for each game that can fill a slot.
func drawCandidates(slot game.Slot, random *game.Random) []game.Code {
	var codes []game.Code
	for _, g := range catalog.Games() {
		if g.Daily == nil || g.Daily.Slot != slot {
			continue
		}
		code, err := game.ParseCode(string(g.ID) + " " + g.Daily.Options(random))
		if err != nil {
			panic(err) // the options are the game's own
		}
		codes = append(codes, code)
	}
	return codes
}

// IsStartOf reports whether a game began as a challenge's code does.
func IsStartOf(challenge game.Code, play *game.Playthrough) bool {
	if !IsSetAs(challenge, play.Settings) { // far quicker to tell than the deal
		return false
	}
	fresh, err := catalog.Begin(challenge, nil)
	return err == nil && fresh.Code.String() == play.Code.String()
}

// IsSetAs reports whether a game's settings agree with a challenge's code.
func IsSetAs(challenge, settings game.Code) bool {
	for key, value := range challenge.Without(game.Seed).Values {
		if settings.Values[key] != value {
			return false
		}
	}
	return challenge.Game == settings.Game
}

package daily

import (
	"strconv"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// The steps of a ladder that can be a challenge, counted from 0: neither the trivial nor the longest.
const (
	firstGuestStep = 1
	guestSteps     = 4
)

// Guest returns a day's last challenge. The games that fill no slot take turns at it:
// a game for two with a drill, and any other with a step of its ladder.
func Guest(day time.Time) (game.ID, game.Rung) {
	var guests []game.Definition
	for _, g := range catalog.Games() {
		if g.Daily == nil {
			guests = append(guests, g.Definition)
		}
	}
	guest := guests[dayNumber(day)%len(guests)]
	random := randomOf(day)
	seed := random.Uint64() >> 32
	if guest.Players() == 2 {
		return guest.ID, game.Rung{Drill: 1 + random.Below(game.DrillLevels), DrillSeed: seed}
	}

	rung := guest.Ladder[firstGuestStep+random.Below(guestSteps)]
	code, err := game.ParseCode(string(guest.ID) + " " + rung.Options)
	if err != nil {
		panic(err) // the options are the game's own
	}
	if _, seeded := code.Values[game.Seed]; !seeded {
		rung.Options += " seed=" + strconv.FormatUint(seed, 10)
	}
	return guest.ID, rung
}

// dayNumber grows by one with each date, and is the same in every time zone.
func dayNumber(day time.Time) int {
	const (
		secondsPerDay  = 24 * 60 * 60
		daysBeforeUnix = 719_162 // so that no date has a negative number
	)
	midnight := time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, time.UTC)
	return daysBeforeUnix + int(midnight.Unix()/secondsPerDay)
}

// Package daily chooses the day's three challenges from the date alone, so
// they are the same on every machine and need no network.
package daily

import (
	"fmt"
	"strconv"
	"time"

	"parlour/game"
)

// Count is the number of challenges a day.
const Count = 3

// Challenges returns the codes for a day: a puzzle of tiles, a game against the clock, and one of planning.
func Challenges(day time.Time) [Count]game.Code {
	year, month, dayOfMonth := day.Date()
	random := game.NewRandom(uint64(year*10000 + int(month)*100 + dayOfMonth))
	between := func(low, high int) int { return low + random.Below(high-low+1) }
	odd := func(low, high int) int { return low + 2*random.Below((high-low)/2+1) }
	kinds := [Count][]string{
		{fmt.Sprint("slide size=", between(3, 4)), fmt.Sprint("rubik size=", between(3, 4))},
		{fmt.Sprint("maze size=", odd(13, 21)), fmt.Sprint("picnic size=", odd(9, 13)), fmt.Sprint("escape size=", odd(11, 15))},
		{
			fmt.Sprintf("bridge young=%d middle=%d old=%d", between(1, 4), between(1, 4), between(1, 4)),
			fmt.Sprintf("pykkari mode=drive width=%d height=%d x=%d y=%d facing=%c", odd(9, 15), odd(9, 13), between(1, 3), between(1, 7), "nesw"[random.Below(4)]),
		},
	}
	var codes [Count]game.Code
	for i, choices := range kinds {
		code, err := game.ParseCode(choices[random.Below(len(choices))])
		if err != nil {
			panic(err) // the codes are written above
		}
		codes[i] = code.With(game.Seed, strconv.FormatUint(random.Uint64()>>32, 10))
	}
	return codes
}

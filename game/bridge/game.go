// Package bridge is Bridge Crossing: lead merchants over a ravine by night,
// with one lantern and in the least time.
package bridge

import (
	"fmt"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// The keys of the options, which count the merchants of each age.
const (
	youngKey  game.Key = "young"
	middleKey game.Key = "middle"
	oldKey    game.Key = "old"
)

// Game is Bridge Crossing.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "bridge",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption(youngKey, 0, crossing.MaxOfKind, 2),
			game.NumberOption(middleKey, 0, crossing.MaxOfKind, 2),
			game.NumberOption(oldKey, 0, crossing.MaxOfKind, 2),
		},
		Presets: []game.Preset{
			preset("bridge.party.family", 2, 1, 1),
			preset("bridge.party.partners", 2, 2, 2),
			preset("bridge.party.elders", 1, 2, 3),
			preset("bridge.party.guild", 3, 3, 3),
			preset("bridge.party.caravan", 5, 5, 5),
		},
		Scoring:   scoring,
		Daily:     &game.Daily{Slot: game.PlanningSlot, Options: dailyOptions},
		Young:     "young=2 middle=1 old=1",
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage, Blame: blame},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "young=3 middle=3 old=3", Moves: "y3m0o0 y1m0o0 y0m1o2 y1m0o0"},
}

func preset(name game.MessageID, young, middle, old int) game.Preset {
	return game.Preset{Name: name, Values: map[game.Key]string{
		youngKey:  strconv.Itoa(young),
		middleKey: strconv.Itoa(middle),
		oldKey:    strconv.Itoa(old),
	}}
}

// nameMove lists those who cross by their minutes, as in "2 + 2 + 10".
func nameMove(move game.Move) game.Message {
	load := crossing.ReadLoad(letters, move)
	var walkers []string
	for kind, pace := range paces {
		for range load[kind] {
			walkers = append(walkers, strconv.Itoa(pace))
		}
	}
	return game.Verbatim(strings.Join(walkers, " + "))
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	young := rules.Between(random, 1, 4)
	middle := rules.Between(random, 1, 4)
	old := rules.Between(random, 1, 4)
	return fmt.Sprintf("young=%d middle=%d old=%d", young, middle, old)
}

// scoring counts the minutes of the crossing.
var scoring = &game.Scoring{
	Unit:  "minutes",
	Text:  "score.minutes",
	Brief: func(minutes int) game.Message { return game.Say("fact.minutes").WithNumber("Minutes", minutes) },
}

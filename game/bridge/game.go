// Package bridge is Bridge Crossing: lead merchants over a ravine by night,
// with one lantern and in the least time.
package bridge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// Game is Bridge Crossing.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "bridge",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption("young", 0, crossing.MaxOfKind, 2),
			game.NumberOption("middle", 0, crossing.MaxOfKind, 2),
			game.NumberOption("old", 0, crossing.MaxOfKind, 2),
		},
		Presets: []game.Preset{
			preset("bridge.party.family", 2, 1, 1),
			preset("bridge.party.partners", 2, 2, 2),
			preset("bridge.party.elders", 1, 2, 3),
			preset("bridge.party.guild", 3, 3, 3),
			preset("bridge.party.caravan", 5, 5, 5),
		},
		Scoring: scoring,
		Daily:   &game.Daily{Slot: game.PlanningSlot, Options: dailyOptions},
		Start:   start,
		Advise:  advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "young=3 middle=3 old=3", Moves: "y3m0o0 y1m0o0 y0m1o2 y1m0o0"},
}

func preset(name game.MessageID, young, middle, old int) game.Preset {
	return game.Preset{Name: name, Values: map[game.Key]string{
		"young": strconv.Itoa(young), "middle": strconv.Itoa(middle), "old": strconv.Itoa(old),
	}}
}

// nameMove lists those who cross by their minutes, as in "2 + 2 + 10".
func nameMove(move game.Move) game.Message {
	var walkers []string
	for kind, pace := range paces {
		walkers = append(walkers, slices.Repeat([]string{strconv.Itoa(pace)}, int(move[2*kind+1]-'0'))...)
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

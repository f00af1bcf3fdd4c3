package game

import "time"

// Speed is the key of the option that sets the pace of the ticks.
const Speed Key = "speed"

// StepsPerTick is the most steps that a person is asked to make between two
// ticks. At the speed "calm" there is no clock, and a tick follows that many.
const StepsPerTick = 2

// StepInterval is the time between the steps of a held key. Two fit into the fastest tick.
const StepInterval = 160 * time.Millisecond

// tickIntervals gives the time between ticks at each speed but "calm".
var tickIntervals = map[string]time.Duration{
	"slow":   750 * time.Millisecond,
	"normal": 500 * time.Millisecond,
	"fast":   350 * time.Millisecond,
}

// SpeedOption returns the option of a game in which enemies step on each Tick.
func SpeedOption() Option { return ChoiceOption(Speed, "normal", "calm", "slow", "normal", "fast") }

// TickInterval is the time between ticks at a code's speed. It is zero if the
// game is calm or has no ticks.
func TickInterval(code Code) time.Duration { return tickIntervals[code.Values[Speed]] }

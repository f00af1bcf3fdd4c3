package game

// Slot is one of the day's challenges. Each day it is filled by one of the games that ask for it.
type Slot uint8

// The slots, in the order in which they are shown.
const (
	TileSlot Slot = iota
	ClockSlot
	PlanningSlot
)

// Daily is how a game takes part in the daily challenge.
type Daily struct {
	// Slot is the challenge that the game can fill.
	Slot Slot
	// Options draws the options of a day's code, as in "size=4". Every machine must draw the same, for good.
	Options func(*Random) string
}

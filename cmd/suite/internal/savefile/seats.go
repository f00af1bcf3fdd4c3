package savefile

import (
	"strings"

	"parlour/game"
)

// Seats is who plays each side, written as in "person easy".
type Seats [2]game.Seat

var seatsByName = map[string]game.Seat{
	"person":   {},
	"beginner": {Computer: true, Strength: game.Beginner},
	"easy":     {Computer: true, Strength: game.Easy},
	"medium":   {Computer: true, Strength: game.Medium},
	"hard":     {Computer: true, Strength: game.Hard},
}

// SeatName is the word for a seat in stored files: person, or the computer's strength.
func SeatName(seat game.Seat) string {
	for name, named := range seatsByName {
		if named == seat {
			return name
		}
	}
	return "person"
}

func (s Seats) String() string { return SeatName(s[0]) + " " + SeatName(s[1]) }

// MarshalText writes the two seats' names.
func (s Seats) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seats) UnmarshalText(text []byte) error {
	names := strings.Fields(string(text))
	if len(names) != len(s) {
		return badLine("seats")
	}
	for i, name := range names {
		var known bool
		s[i], known = seatsByName[name]
		if !known {
			return badLine("seats")
		}
	}
	return nil
}

package sitting

import (
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// SetYoung turns the setting for a young player on or off. The games' last
// options are forgotten, so that each starts as suits the player now.
func (s *Sitting) SetYoung(young bool) {
	s.Profile().ChangeSettings(func(settings *store.Settings) {
		settings.Young = young
		clear(settings.Choices)
	})
}

// youngCode is how a game is set for a young player.
func youngCode(d game.Definition) game.Code {
	code, err := game.ParseCode(string(d.ID) + " " + d.Young)
	if err != nil {
		panic(err) // the options are the game's own
	}
	return code
}

// withYoungDeal adds what a game asks of a young player's deal, such as a short word. The settings do not keep that.
func withYoungDeal(d game.Definition, code game.Code) game.Code {
	for key, value := range youngCode(d).Values {
		option, _ := d.Option(key)
		if option.Kind == game.Deal {
			code = code.With(key, value)
		}
	}
	return code
}

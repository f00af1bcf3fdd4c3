package brought

import (
	"errors"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/levels"
)

// For returns the files that a game's code may name, each in the clean form of its first reading.
// Nobody sees that reading, so it refuses a file that is for another game, and a maze that needs a guess.
func For(code game.Code, files game.Files) game.Files {
	return func(path string) ([]byte, error) {
		data, err := files(path)
		if err != nil {
			return nil, err
		}
		switch catalog.MustFind(code.Game).Material {
		case game.WordLists:
			return asList(data, code.Values[game.LanguageKey])
		case game.Levels:
			return asLevel(data, code.Game)
		default:
			return data, nil
		}
	}
}

func asList(data []byte, language string) ([]byte, error) {
	file, err := Read(data, language)
	switch {
	case isOwnFault(err):
		return nil, game.Say("brought.seemsBrokenLevel").WithMessage("Cause", game.Explain(err))
	case err != nil:
		return nil, err
	case file.Level != nil:
		return nil, game.Say("brought.seemsLevel").With("Game", string(file.Game()))
	case file.List.IsPlain():
		return data, nil // the game reads it alike, and names the lines that it leaves out
	}
	return file.List.Clean()
}

func asLevel(data []byte, id game.ID) ([]byte, error) {
	file, err := Read(data, "")
	_, parseErr := levels.Parse(levels.Kind(id), data)
	switch {
	case err == nil && file.Game() == id:
		return file.Level.Clean(), file.Unconfirmed()
	case parseErr == nil || isOwnFault(err):
		return data, nil // the game says best what is wrong with it
	case err != nil:
		return nil, err
	case file.List != nil:
		return nil, game.Say("brought.seemsList")
	}
	return nil, game.Say("brought.seemsLevel").With("Game", string(file.Game()))
}

func isOwnFault(err error) bool {
	_, isOwn := errors.AsType[ownFault](err)
	return isOwn
}

// Unconfirmed says why the reading must not be played before a person has seen it, or is nil.
func (f File) Unconfirmed() error {
	if f.Level == nil || f.Level.Doubt.Empty() {
		return nil
	}
	return game.Say("brought.needsALook").WithMessage("Cause", f.Level.Doubt)
}

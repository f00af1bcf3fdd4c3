package game

// Material is a kind of file that players can bring to a game.
type Material uint8

// The kinds of material.
const (
	_ Material = iota // a game with none leaves its Material at zero
	// Levels are grids in files. The game takes LevelKey, BoardKey and SizeKey.
	Levels
	// WordLists are files of words. The game takes LanguageKey, ListKey and DrawKey.
	WordLists
)

// The keys of a game that is played on Levels.
const (
	// LevelKey names a level. Its Choices are the built-in ones, easiest first.
	LevelKey Key = "level"
	// BoardKey spells a level out.
	BoardKey Key = "board"
	// SizeKey asks for a generated level.
	SizeKey Key = "size"
)

// The keys of a game that deals from WordLists.
const (
	// LanguageKey is the language of the words.
	LanguageKey Key = "lang"
	// ListKey names a list. Its Default stands for the built-in one.
	ListKey Key = "list"
	// DrawKey counts through the order that the seed gives the list, so that no word comes again until all have.
	DrawKey Key = "draw"
)

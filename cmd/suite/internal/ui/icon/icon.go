// Package icon holds the line drawings on Parlour's buttons and lists.
package icon

import (
	"strings"

	"parlour/widget"
	"parlour/widget/paint"
)

// lens is a magnifying glass with a minus in it.
const lens = "M10.5 3.5 C19.8 3.5 19.8 17.5 10.5 17.5 C1.2 17.5 1.2 3.5 10.5 3.5 M15.6 15.6 L20.5 20.5 M7.5 10.5 H13.5"

// drawing makes an icon of some paths in SVG's notation.
func drawing(paths ...string) *paint.Picture { return widget.NewIcon(strings.Join(paths, " ")) }

// The icons of getting about.
var (
	Back     = drawing("M19 12 H5 M11 6 L5 12 L11 18")
	Previous = drawing("M14.5 6 L8.5 12 L14.5 18")
	Next     = Previous.Mirrored()
	Up       = drawing("M12 19 V5 M6 11 L12 5 L18 11")
	Home     = drawing("M3.5 11.5 L12 4 L20.5 11.5 M6 10 V20 H10 V14.5 H14 V20 H18 V10")
	Panel    = drawing("M3.5 5 H20.5 V19 H3.5 Z M14.5 5 V19")
	Help     = drawing(
		"M12 2.5 C17.2 2.5 21.5 6.8 21.5 12 S17.2 21.5 12 21.5 S2.5 17.2 2.5 12 S6.8 2.5 12 2.5",
		"M9.2 9.6 C9.2 6.2 14.8 6.2 14.8 9.6 C14.8 11.6 12 11.4 12 13.6 M12 17 v0.1",
	)
	Settings = drawing(
		"M3.5 7 H12.5 M17.5 7 H20.5 M15 4.5 C18.3 4.5 18.3 9.5 15 9.5 S11.7 4.5 15 4.5 M3.5 17 H6.5",
		"M11.5 17 H20.5 M9 14.5 C12.3 14.5 12.3 19.5 9 19.5 S5.7 14.5 9 14.5",
	)
	Recent = drawing(
		"M3.5 5 V9.5 H8 M3.8 9.3 C6.5 1 20.8 1.8 20.8 12 C20.8 21.5 7.5 23.5 4 15.5",
		"M12 7.5 V12.3 L15.3 14.3",
	)
	Records = drawing(
		"M7 4 H17 V9 C17 16 7 16 7 9 Z M7 6 H3.5 Q3.5 11.5 7.5 11.5 M17 6 H20.5 Q20.5 11.5 16.5 11.5",
		"M12 14.5 V20 M8 20 H16",
	)
)

// The icons of play.
var (
	Undo    = drawing("M9 4.5 L4.5 9 L9 13.5 M4.5 9 H14 C21.5 9 21.5 19 14 19 H9")
	Redo    = Undo.Mirrored()
	Restart = drawing("M4.5 4 V9 H9.5 M4.8 9 C7.5 2.5 19.8 3.2 19.8 12 C19.8 20.8 8 22.3 4.9 15.4")
	Pause   = drawing("M8.5 5.5 V18.5 M15.5 5.5 V18.5")
	Resume  = drawing("M7.5 5 L19 12 L7.5 19 Z")
	Step    = drawing("M6 6 L15 12 L6 18 Z M19 6 V18")
	Stop    = drawing("M6.5 6.5 H17.5 V17.5 H6.5 Z")
	Hint    = drawing("M9 17 C9 14 6 13 6 9 C6 1.5 18 1.5 18 9 C18 13 15 14 15 17 Z M10 20.7 H14")
)

// The icons of results and challenges.
var (
	Won      = drawing("M5 12.5 L10 17.5 L19 7")
	Lost     = drawing("M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5")
	Drawn    = drawing("M5 9 H19 M5 15 H19")
	Ended    = drawing("M6 21 V4 H18.5 L15.5 8.5 L18.5 13 H6")
	Ladder   = drawing("M7 3.5 V20.5 M17 3.5 V20.5 M7 7 H17 M7 12 H17 M7 17 H17")
	Calendar = drawing("M4 6 H20 V20 H4 Z M4 10.5 H20 M8.5 3.5 V7.5 M15.5 3.5 V7.5")
	Open     = drawing("M5 5 H19 V19 H5 Z")
	Done     = drawing("M19 13 V19 H5 V5 H14 M8.5 11 L12 14.5 L21 4.5")
)

// The icons of codes, files and players.
var (
	Code   = drawing("M9.5 4 L7.5 20 M16.5 4 L14.5 20 M4.5 9 H20.5 M3.5 15 H19.5")
	Copy   = drawing("M9 9 H20 V20 H9 Z M5.5 15 H4 V4 H15 V5.5")
	Save   = drawing("M12 3.5 V15 M7 10.5 L12 15.5 L17 10.5 M4 16 V20 H20 V16")
	Folder = drawing("M3.5 5.5 H9.5 L11.5 8 H20.5 V19 H3.5 Z")
	File   = drawing("M6 3.5 H14 L18.5 8 V20.5 H6 Z M13.5 3.5 V8.5 H18.5")
	Add    = drawing("M5 12 H19 M12 5 V19")
	Lock   = drawing("M6 11 H18 V20 H6 Z M8.5 11 V8 C8.5 3 15.5 3 15.5 8 V11")
)

// The icons of the level editor.
var (
	ZoomIn  = drawing(lens, "M10.5 7.5 V13.5")
	ZoomOut = drawing(lens)
	Target  = drawing(
		"M12 5.5 C20.6 5.5 20.6 18.5 12 18.5 C3.4 18.5 3.4 5.5 12 5.5 M12 2 V8 M12 16 V22 M2 12 H8",
		"M16 12 H22",
	)
)

// The icons of the menu, and those that stand for words where there is no room for them.
var (
	Menu  = drawing("M4.5 7 H19.5 M4.5 12 H19.5 M4.5 17 H19.5")
	List  = drawing("M4.5 6.5 v0.1 M4.5 12 v0.1 M4.5 17.5 v0.1 M9 6.5 H20 M9 12 H20 M9 17.5 H20")
	Turn  = drawing("M8 19.5 V5 M4 9 L8 4.5 L12 9 M16 4.5 V19 M12 15 L16 19.5 L20 15")
	Paste = drawing("M8.5 5.5 H5 V21 H19 V5.5 H15.5 M8.5 3.5 H15.5 V7.5 H8.5 Z")
	Look  = drawing(
		"M2.5 12 C7 3.8 17 3.8 21.5 12 C17 20.2 7 20.2 2.5 12 Z",
		"M12 9.5 C15.3 9.5 15.3 14.5 12 14.5 S8.7 9.5 12 9.5",
	)
	Grid    = drawing("M4 4 H10 V10 H4 Z M14 4 H20 V10 H14 Z M4 14 H10 V20 H4 Z M14 14 H20 V20 H14 Z")
	Sparkle = drawing("M11 4 Q12 12 20 13 Q12 14 11 22 Q10 14 2 13 Q10 12 11 4 Z M19 2.5 V7.5 M16.5 5 H21.5")
)

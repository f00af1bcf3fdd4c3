package gallery

import (
	"parlour/cmd/suite/internal/brought"
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/screen/preview"
	"parlour/cmd/suite/internal/testkit/driver"
)

const broughtList = `Week 3: river life

Word;Clue;Topic
otter;swims on its back;Mammals
heron;stands on one leg;Birds
kingfisher;a flash of blue;Birds
miller's thumb;hides under stones;Fish
water vole;Ratty in the story;Mammals
`

const broughtMaze = `9 7
1 1 1 1 1 1 1 1 1
0 0 0 1 0 0 0 0 1
1 1 0 1 0 1 1 0 1
1 0 0 0 0 1 0 0 1
1 0 1 1 1 1 0 1 1
1 0 0 0 0 1 0 0 0
1 1 1 1 1 1 1 1 1
`

func previewScreens() []Screen {
	pasteSeveral := func(d *driver.Driver) {
		d.Clipboard = "1. hanoi discs=3\n2. slide size=3 seed=5\n3. queens"
		d.App.PasteCode()
	}
	return []Screen{
		screen("preview-list", previewing("week 3.csv", broughtList)),
		screen("preview-maze", previewing("maze.txt", broughtMaze)),
		screen("several-codes", pasteSeveral),
		screen("long-clue", code(`hangman word="the hippopotamus and the crocodile" clue="`+longClue+`"`)),
	}
}

const longClue = "two large animals that share the rivers of africa, of which one eats grass and the other one doesn't"

func previewing(name, text string) step {
	return func(d *driver.Driver) {
		file, err := brought.Read([]byte(text), "")
		if err != nil {
			panic(err)
		}
		arrival := &library.Arrival{Path: name, File: file}
		preview.Show(d.App.Context, preview.Request{Arrival: arrival, Number: 1, Of: 2})
	}
}

package play

import (
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// menuItem is one row of the menu.
type menuItem struct {
	icon     *paint.Picture
	text     game.MessageID
	action   func()
	disabled bool
}

// menuItems lists what is needed too seldom to have a place beside the board.
func (s *Screen) menuItems() []menuItem {
	items := []menuItem{{icon: icon.List, text: "menu.moves", action: s.showMoves, disabled: !s.hasMoveList()}}
	if s.game.Turns {
		items = append(items, menuItem{icon: icon.Turn, text: "menu.turn", action: s.turnBoard})
	}
	if s.game.Players() == 2 {
		resign := menuItem{icon: icon.Ended, text: "menu.resign", action: s.resign, disabled: !s.view.CanResign}
		items = append(items, resign)
	}
	if s.ui.IsYoung() || s.open.Assignment != nil {
		return items
	}
	items = append(items,
		menuItem{icon: icon.Code, text: "menu.copyCode", action: s.copyCode},
		menuItem{icon: icon.Copy, text: "menu.copyGame", action: s.copyGame, disabled: s.view.Play.Place() == 0},
		menuItem{icon: icon.Paste, text: "menu.paste", action: s.ui.Navigator.PasteCode},
		menuItem{icon: icon.Save, text: "play.saveAs", action: s.saveAs},
		menuItem{icon: icon.Folder, text: "menu.open", action: s.openFile},
	)
	return append(items, s.lessonItems()...)
}

func (s *Screen) showMenu() { s.openMenu(s.menuButton, s.menuItems()) }

func (s *Screen) openMenu(anchor *widget.Button, items []menuItem) {
	var menu *widget.Dialog
	var rows []widget.Element
	for _, item := range items {
		row := s.ui.Button(item.text, func() {
			menu.Close()
			s.focusGame()
			item.action()
		})
		row.Icon = item.icon
		row.Style = widget.Quiet
		row.Left = true
		row.Disabled = item.disabled
		rows = append(rows, row)
	}
	menu = s.ui.OpenMenu(anchor, rows...)
}

// hasMoveList reports whether there are moves to list. In a test of memory the list would be the answer.
func (s *Screen) hasMoveList() bool { return s.view.Play.Place() > 0 && s.game.Undo != game.UndoNever }

func (s *Screen) showMoves() {
	play := s.view.Play
	places := ui.ListedPlaces(play)[1:]
	list := widget.NewList(len(places), func(i int) widget.Row { return s.ui.MoveRow(play, places[i]) })
	list.Select(len(places) - 1)
	s.ui.Open(s.ui.Text("menu.moves"), ui.NewFittedList(list, 0))
}

func (s *Screen) turnBoard() {
	s.turned = !s.turned
	s.show(match.Refreshed)
}

func (s *Screen) resign() {
	who := s.view.Who[s.view.Resigner()-game.First]
	s.ui.Confirm("menu.resign", game.Say("menu.resignSure").With("Name", who), s.open.Resign)
}

func (s *Screen) copyCode() { s.ui.CopyText(share.Code(s.view.Play), "code.copied") }

func (s *Screen) copyGame() {
	line := share.SoFar(s.open.View().Play)
	if len(line) > share.Longest {
		s.ui.Notify(share.ErrTooLong)
		return
	}
	s.ui.CopyText(line, "menu.gameCopied")
}

func (s *Screen) openFile() { filepicker.OpenAny(s.ui) }

// saveAs writes the game to a file of the player's choosing.
func (s *Screen) saveAs() {
	suggestion := s.ui.Words().GameName(s.game.ID) + savefile.Extension
	filepicker.SaveAs(s.ui, suggestion, func(path string) {
		play := s.open.View().Play
		s.ui.Work(func() func() {
			if err := savefile.Write(path, play); err != nil {
				return func() { s.ui.Tell("file.cannotSave", game.Explain(err)) }
			}
			return func() { s.ui.Notify(game.Say("file.saved").Quoting("File", path)) }
		})
	})
}

package players

import (
	"slices"
	"strings"
	"unicode"

	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/cmd/suite/internal/wording"
	"parlour/widget"
)

// largestFamily is the most players who are shown in the order that they came in, with no search.
const largestFamily = 14

// picker is everyone who plays here. For a class it sorts them by name, and has a search that stays in view.
type picker struct {
	*widget.Box
	ui      *ui.Context
	grid    *tiles
	players []*tile // without the one that adds a player
	current *tile
	search  *widget.TextField // nil in a family
	onPaste func()
}

func newPicker(c *ui.Context, onChoose func(store.Player), onAdd func()) *picker {
	p := &picker{ui: c, grid: newTiles()}
	players := c.Sitting.Store.Players()
	isClass := len(players) > largestFamily
	add := newTile(icon.Add, c.Text("players.add"), onAdd)
	if isClass {
		order := c.Words().Alphabet()
		slices.SortStableFunc(players[1:], func(a, b store.Player) int { return order.CompareString(a.Name, b.Name) })
		p.grid.add(add)
	}
	for _, player := range players {
		t := newTile(portrait.Of(player), c.Words().PlayerName(player), func() { onChoose(player) })
		t.chosen = player.Name == c.Sitting.Player().Name
		t.locked = player.Registered
		p.grid.add(t)
		p.players = append(p.players, t)
		if t.chosen {
			p.current = t
		}
	}
	if !isClass {
		p.grid.add(add)
		p.Box = widget.NewColumn(p.grid)
		return p
	}

	for _, t := range p.grid.all {
		t.compact = true
	}
	p.search = widget.NewTextField(c.Text("class.search"))
	p.search.MaxLength = store.LongestName
	p.search.OnChange = func(text string) {
		add.Hidden = text != ""
		p.filter(text)
	}
	p.search.OnSubmit = func(string) { p.chooseFirst() }
	p.Box = widget.NewColumn(p.search, newHolder(widget.NewScroll(p.grid)))
	return p
}

// filter shows the players whose names hold a text, whatever its case and accents.
func (p *picker) filter(text string) {
	for _, t := range p.players {
		t.Hidden = !strings.Contains(wording.Plain(t.name.Text), wording.Plain(text))
	}
}

// chooseFirst chooses the player whose whole name was typed, or else the first that is shown.
func (p *picker) chooseFirst() {
	typed := wording.Plain(p.search.Text())
	at := slices.IndexFunc(p.players, func(t *tile) bool { return wording.Plain(t.name.Text) == typed })
	if at < 0 {
		at = slices.IndexFunc(p.players, func(t *tile) bool { return !t.Hidden })
	}
	if at >= 0 && typed != "" {
		p.players[at].OnClick()
	}
}

// HandleText sends typing to the search, wherever the focus is.
func (p *picker) HandleText(letter rune) bool {
	if p.search == nil || unicode.IsSpace(letter) {
		return false
	}
	p.search.Focus()
	return p.search.HandleText(letter)
}

// HandleKey takes a pasted list of names, and leads down from the search to the players.
func (p *picker) HandleKey(e widget.KeyEvent) bool {
	if e.Shortcut('v') && !p.ui.IsYoung() {
		p.onPaste()
		return true
	}
	if p.search != nil && p.search.Focused() && e.Is(widget.KeyDown) {
		p.grid.Focus()
		return true
	}
	return false
}

// newHolder gives its content the height that the window has to spare, however few players the search leaves.
func newHolder(content widget.Element) *ui.FittedList {
	holder := &ui.FittedList{Beside: widget.ControlHeight + widget.Gap}
	holder.Add(content)
	return holder
}

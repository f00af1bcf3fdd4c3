package store

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// keptGame is what is known of a game without opening its file.
type keptGame struct {
	name     string
	shelf    shelf
	number   int // as in a rank
	played   time.Time
	size     int64
	unranked bool              // the order does not know its file
	unsaved  *game.Playthrough // if it is not on disk yet
}

// id says which of the games it is, with which its name begins.
func (g keptGame) id() game.ID {
	id, _, _ := strings.Cut(g.name, "-")
	return game.ID(id)
}

func lastPlayedFirst(a, b keptGame) int {
	return cmp.Or(cmp.Compare(b.number, a.number), b.played.Compare(a.played), cmp.Compare(b.name, a.name))
}

// onDisk lists the files on some shelves, the last played first. Those that have
// no rank came after the order was written, and go by their times among themselves.
func (p *Profile) onDisk(on ...shelf) []keptGame {
	order := p.order.get()
	var games []keptGame
	for _, shelf := range on {
		games = append(games, p.filesOn(shelf)...)
	}
	for i := range games {
		games[i].takeRank(order)
	}
	slices.SortFunc(games, lastPlayedFirst)
	return games
}

func (p *Profile) filesOn(on shelf) []keptGame {
	var games []keptGame
	files, _ := os.ReadDir(p.path(string(on))) // there is no folder before the first game
	for _, file := range files {
		name, isGame := strings.CutSuffix(file.Name(), savefile.Extension)
		info, err := file.Info()
		if isGame && err == nil {
			games = append(games, keptGame{name: name, shelf: on, played: info.ModTime(), size: info.Size()})
		}
	}
	return games
}

func (g *keptGame) takeRank(o order) {
	r, known := o.Ranks[g.name]
	g.unranked = !known || r.Size != g.size
	if g.unranked {
		g.number = o.Last + 1
		return
	}
	g.number = r.Number
	g.played = time.UnixMilli(r.Played)
}

// games lists the games on some shelves as they will be once all is written, the last played first.
func (p *Profile) games(on ...shelf) []keptGame {
	unsaved := p.unsavedGames()
	p.order.refresh()
	games := p.onDisk(on...)
	order := p.order.get()
	for _, u := range unsaved {
		games = slices.DeleteFunc(games, func(g keptGame) bool { return g.name == u.name })
		if u.removed || !slices.Contains(on, u.shelf()) {
			continue
		}
		g := keptGame{name: u.name, shelf: u.shelf(), unsaved: u.play}
		r, stays := u.rankToKeep(order)
		if stays {
			g.number = r.Number
			g.played = time.UnixMilli(r.Played)
		} else {
			g.number = order.Last + 1 + u.turn // after the unranked games too
			g.played = u.played
		}
		games = append(games, g)
	}
	slices.SortFunc(games, lastPlayedFirst)
	return games
}

// peek describes a game without replaying it. A damaged file is set aside.
func (p *Profile) peek(g keptGame) (summary savefile.Summary, whole bool) {
	if g.unsaved != nil {
		return savefile.Summarize(g.unsaved), true
	}
	path := p.gamePath(g.shelf, g.name)
	data, err := disk.Read(path, savefile.Limit)
	if err == nil {
		summary, err = savefile.Peek(data)
	}
	if err != nil {
		p.gameFailed(path, data, err)
	}
	return summary, err == nil
}

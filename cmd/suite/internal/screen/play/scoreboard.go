package play

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/fonts"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	figuresInARow = 3
	seatBadgeSide = 40
	noBreakSpace  = "\u00a0"
)

// scoreboard heads the side panel: whose turn it is, and the game's figures.
type scoreboard struct {
	*widget.Box
	ui    *ui.Context
	game  *scene.Game
	brief []string // each figure with its label, for the top bar
}

func newScoreboard(c *ui.Context, g *scene.Game) *scoreboard {
	return &scoreboard{Box: widget.NewColumn(), ui: c, game: g}
}

func (b *scoreboard) show(v view) {
	facts := allFacts(v)
	b.Disabled = v.isDemonstrating() // its figures are not those of the board in view
	b.SetChildren()
	if b.game.Players() == 2 {
		b.addSeats(v, facts)
	} else {
		b.addFigures(facts)
	}

	b.brief = nil
	for _, fact := range facts {
		label := fact.Label
		if fact.Of != game.Nobody {
			label = wording.Side(b.game.ID, fact.Of)
		}
		b.brief = append(b.brief, b.ui.Say(label)+noBreakSpace+b.ui.Say(fact.Value))
	}
}

// allFacts adds the time, the moves and par to the scene's own figures.
func allFacts(v view) []scene.Fact {
	facts := slices.Clone(v.facts)
	if v.Play.Timed() {
		elapsed := game.Verbatim(wording.ClockTime(v.Play.Elapsed))
		facts = append(facts, scene.Fact{Label: game.Say("fact.time"), Value: elapsed})
	}
	facts = append(facts, scene.Fact{Label: game.Say("fact.moves"), Value: game.Figure(wording.MovesMade(v.Play))})
	label, par := wording.Par(v.Play, v.Par)
	if par.Empty() {
		par = game.Verbatim("–") // its place is kept, so that no figure moves when it is found
	}
	if coach.Solvable(v.Play.Definition) && !v.Play.Watched() {
		facts = append(facts, scene.Fact{Label: label, Value: par})
	}
	return facts
}

// addSeats adds a row for each side with its score, and a small line for the other figures.
func (b *scoreboard) addSeats(v view, facts []scene.Fact) {
	seats := [2]*seatRow{b.newSeatRow(v, game.First), b.newSeatRow(v, game.Second)}
	var others []string
	for _, fact := range facts {
		if fact.Of != game.Nobody {
			seats[fact.Of-game.First].score.Text = b.ui.Say(fact.Value)
			continue
		}
		text := b.ui.Say(wording.Labelled(fact.Label, fact.Value))
		others = append(others, strings.ReplaceAll(text, " ", noBreakSpace))
	}
	line := widget.NewNote(strings.Join(others, "    "))
	line.Align = paint.Center
	b.Add(seats[0], seats[1], line)
}

// addFigures adds rows of large numbers, each with a small label under it.
func (b *scoreboard) addFigures(facts []scene.Fact) {
	for few := range slices.Chunk(facts, figuresInARow) {
		row := widget.NewRow()
		row.AtTop = true // the numbers stay in line, however their labels wrap
		for _, fact := range few {
			number := widget.NewHeading(b.ui.Say(fact.Value), widget.HeadingText)
			number.Align = paint.Center
			caption := widget.NewNote(b.ui.Say(fact.Label))
			caption.Align = paint.Center
			row.Add(widget.Growing(&figure{Box: ui.TightColumn(number, caption)}))
		}
		b.Add(row)
	}
}

// figure is a number over its label. It always has room for two lines of label, so that a longer one moves nothing.
type figure struct {
	*widget.Box
}

func (f *figure) Measure(width float64) paint.Point {
	least := fonts.Font{Role: fonts.Bold, Size: widget.HeadingText}.Height() + 2*ui.NameFont.Height()
	size := f.Box.Measure(width)
	return paint.Pt(size.X, max(size.Y, least))
}

// seatRow shows one side: its piece, its name, who plays it and its score. It is marked on its turn.
type seatRow struct {
	widget.Panel
	score  *widget.Label
	toMove bool
}

func (b *scoreboard) newSeatRow(v view, player game.Player) *seatRow {
	side := catalog.SideOf(b.game, player)
	row := &seatRow{score: widget.NewHeading("", widget.HeadingText)}
	row.toMove = v.Phase != match.Over && v.Play.Current().Turn() == player
	row.Padding = 6
	sideName := widget.NewHeading(b.ui.Text(side.Name), widget.BodyText)
	names := widget.Growing(ui.TightColumn(sideName, widget.NewNote(b.whoPlays(v, player))))
	row.Add(widget.NewRow(ui.NewBadge(side.Badge, seatBadgeSide), names, widget.NewMargin(4, row.score)))
	return row
}

// whoPlays names whoever has a side, with their wins once there is a running score.
func (b *scoreboard) whoPlays(v view, player game.Player) string {
	seat := player - game.First
	if v.SeriesWins == [2]int{} {
		return v.Who[seat]
	}
	return wording.Listed(v.Who[seat], b.ui.Say(game.Say("records.wins").Counting(v.SeriesWins[seat])))
}

func (r *seatRow) Draw(c paint.Canvas) {
	if r.toMove {
		r.Theme().DrawChosen(c, r.Bounds(), widget.Radius)
	}
}

package app

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// scoreboard heads the side panel: whose turn it is, and the game's figures.
type scoreboard struct {
	*widget.Box
	screen *playScreen
	brief  []string // each figure with its label
}

func newScoreboard(s *playScreen) *scoreboard { return &scoreboard{Box: widget.NewColumn(), screen: s} }

func (b *scoreboard) update() {
	s, words := b.screen, b.screen.app.words
	b.SetChildren()
	b.brief = nil
	var seats [2]*seatRow
	if s.game.Players() == 2 {
		seats = [2]*seatRow{newSeatRow(s, game.First), newSeatRow(s, game.Second)}
		b.Add(seats[0], seats[1])
	}
	var figures []widget.Element
	var small []string
	for _, fact := range b.facts() {
		value := words.Say(fact.Value)
		switch {
		case fact.Of != game.Nobody:
			seats[fact.Of-game.First].score.Text = value
			fact.Label = s.sideName(fact.Of)
		case s.game.Players() == 2: // the seats have taken the room for large figures
			small = append(small, strings.ReplaceAll(words.Say(labelledValue(fact.Label, fact.Value)), " ", "\u00a0"))
		default:
			figures = append(figures, newFigure(words.Say(fact.Label), value))
		}
		b.brief = append(b.brief, words.Say(fact.Label)+"\u00a0"+value)
	}
	if len(small) > 0 {
		line := widget.NewNote(strings.Join(small, "    "))
		line.Align = paint.Center
		b.Add(line)
	}
	for few := range slices.Chunk(figures, 3) {
		row := widget.NewRow(few...)
		row.AtTop = true // the numbers stay in line, however their labels wrap
		b.Add(row)
	}
}

func (b *scoreboard) facts() []scene.Fact {
	m := b.screen.match
	facts := b.screen.scene.Facts()
	if m.Timed() {
		facts = append(facts, scene.Fact{Label: game.Say("fact.time"), Value: game.Verbatim(clockTime(m.Elapsed()))})
	}
	facts = append(facts, scene.Fact{Label: game.Say("fact.moves"), Value: game.Figure(movesMade(m.Play))})
	if label, value := parOf(m); !value.Empty() {
		facts = append(facts, scene.Fact{Label: label, Value: value})
	}
	return facts
}

func movesMade(play *game.Playthrough) int { return play.Step(play.Place()).Moves }

// parOf returns the best that can be done from the start. The value is empty while that is unknown.
func parOf(m *match.Match) (label, value game.Message) {
	par := m.Par()
	if label = game.Say("fact.bestKnown"); par.Proven {
		label = game.Say("fact.best")
	}
	switch {
	case len(par.Line) == 0 || m.Watched():
		return label, game.Message{}
	case m.Timed():
		return game.Say("fact.bestKnown"), exactTime(coach.Duration(par.Line, game.TickInterval(m.Play.Code)))
	case store.UnitOf(m.Play) == store.Minutes:
		return label, game.Say("fact.minutes").WithNumber("Minutes", par.Value)
	}
	return label, game.Figure(par.Value)
}

// newFigure returns a large number with a small label under it.
func newFigure(label, value string) *widget.Box {
	number, caption := widget.NewHeading(value, widget.HeadingText), widget.NewNote(label)
	number.Align, caption.Align = paint.Center, paint.Center
	figure := widget.Growing(widget.NewColumn(number, caption))
	figure.Gap = 0
	return figure
}

// seatRow shows one side: its piece, its name, who plays it and its score. It is marked on its turn.
type seatRow struct {
	widget.Panel
	score  *widget.Label
	toMove bool
}

func newSeatRow(s *playScreen, player game.Player) *seatRow {
	play, side := s.match.Play, sideOf(s.game, player)
	row := &seatRow{score: widget.NewHeading("", widget.HeadingText), toMove: play.Current().Turn() == player}
	who := widget.NewNote(s.app.text(seatName(play.Seat(player))))
	if !play.Seat(player).Computer && play.Seat(player.Other()).Computer {
		who.Text = s.app.nameOf(s.app.player)
	} else if !play.Seat(player).Computer {
		who.Text = s.app.words.Say(game.Say("seat.numbered").WithNumber("Number", int(player)))
	}
	names := widget.Growing(widget.NewColumn(widget.NewHeading(s.app.text(side.Name), widget.BodyText), who))
	names.Gap, row.Padding = 0, 6
	row.Add(widget.NewRow(&pictureView{picture: side.Badge, side: 40, piece: true}, names, widget.NewMargin(4, row.score)))
	return row
}

func (r *seatRow) Draw(c paint.Canvas) {
	if r.toMove {
		r.Theme().DrawChosen(c, r.Bounds(), widget.Radius)
	}
}

package app

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// banner takes the status line's place when a game ends, so the final position stays in view.
type banner struct {
	widget.Panel
	screen              *playScreen
	title, detail       *widget.Label
	text                *widget.Box
	buttons             *widget.Flow
	again, next, goBack *widget.Button
	stars               *starRow
}

func newBanner(s *playScreen) *banner {
	b := &banner{screen: s, title: widget.NewHeading("", widget.HeadingText), detail: widget.NewNote("")}
	b.again, b.next = widget.NewButton(s.app.text("end.again"), func() { s.playAgain(s.match.Play.Seats) }), widget.NewButton("", nil)
	b.stars = &starRow{side: 24}
	b.goBack = widget.NewButton(s.app.text("coach.goBack"), s.match.GoBack)
	review := widget.NewButton(s.app.text("review.title"), func() { s.app.openReview(s.match.Play) })
	review.Hidden = !reviewable(s.match.Play)
	b.text, b.buttons = widget.NewColumn(widget.NewFlow(paint.Left, b.title, b.stars), b.detail), widget.NewFlow(paint.Right, b.next, b.again, review, b.goBack)
	b.text.Gap, b.Padding = 0, 6
	b.Add(b.text, b.buttons)
	return b
}

// parts divides the banner: the buttons stand beside the text, or under it where that would squeeze it.
func (b *banner) parts(area paint.Rect) (text, buttons paint.Rect) {
	const leastText = 220
	area = area.InsetXY(2*widget.Gap, 0)
	size := b.buttons.Measure(area.W)
	if area.W-size.X < leastText {
		text = paint.R(area.X, area.Y+b.Padding, area.W, b.text.Measure(area.W).Y)
		return text, paint.R(area.X, text.Bottom()+b.Padding, area.W, size.Y)
	}
	buttons, text = area.CutRight(size.X + widget.Gap)
	height := b.text.Measure(text.W).Y
	middle := area.Y + max(area.H, max(height, size.Y)+2*b.Padding)/2
	return paint.R(text.X, middle-height/2, text.W, height), paint.R(buttons.X, middle-size.Y/2, buttons.W, size.Y)
}

func (b *banner) Measure(width float64) paint.Point {
	text, buttons := b.parts(paint.R(0, 0, width, 0))
	return paint.Pt(width, max(text.Bottom(), buttons.Bottom())+b.Padding)
}

func (b *banner) Layout() {
	text, buttons := b.parts(b.Bounds())
	b.text.Place(text)
	b.buttons.Place(buttons)
}

func (b *banner) update() {
	m, words := b.screen.match, b.screen.app.words
	if b.Hidden = !m.Over() || b.screen.demonstration.running(); b.Hidden {
		return
	}
	b.title.Text, b.goBack.Hidden = words.Say(b.result()), !m.CanGoBack()
	b.stars.earned, b.stars.Hidden = b.screen.news.Stars, b.screen.news.Stars == 0
	b.offerNext()
	var details []string
	for _, detail := range b.details() {
		if !detail.Empty() {
			details = append(details, words.Sentence(detail))
		}
	}
	b.detail.Text, b.detail.Tone = strings.Join(details, " "), widget.Muted
}

// offerNext makes the main button the next level, or another opponent after a run of wins or losses.
func (b *banner) offerNext() {
	const run = 3
	s, play := b.screen, b.screen.match.Play
	b.next.Hidden, b.next.Style, b.again.Style = true, widget.Primary, widget.Primary
	offer := func(text game.Message, onClick func()) {
		b.next.Text, b.next.OnClick, b.next.Hidden, b.again.Style = s.app.words.Say(text), onClick, false, widget.Plain
	}
	if level, follows := nextLevel(play); follows && play.Current().Result() == game.Won {
		offer(game.Say("end.nextLevel"), func() { s.form.begin(level) })
	}
	seats, step := play.Seats, s.news.Tally.Streak/run
	computer := slices.IndexFunc(seats[:], func(seat game.Seat) bool { return seat.Computer })
	if computer < 0 || step == 0 || s.news.Helped {
		return
	}
	if next := slices.Index(seatChoices, seats[computer]) + max(-1, min(step, 1)); next > 0 && next < len(seatChoices) {
		seats[computer] = seatChoices[next]
		offer(game.Say("end.tryOpponent").WithMessage("Opponent", game.Say(seatName(seats[computer]))), func() { s.playAgain(seats) })
	}
}

// remark shows a refusal that comes after the end, such as of hangman's undo.
func (b *banner) remark(reason game.Message) {
	b.detail.Text, b.detail.Tone = b.screen.app.words.Sentence(reason), widget.Danger
}

func (b *banner) result() game.Message {
	play := b.screen.match.Play
	switch result := play.Current().Result(); {
	case result == game.Draw:
		return game.Say("end.draw")
	case result == game.Lost:
		return game.Say("end.lost")
	case play.Help&game.UsedSolution != 0:
		return game.Say("end.shown")
	case play.Seats[0].Computer != play.Seats[1].Computer && play.Seat(result.Winner()).Computer:
		return game.Say("end.computerWins")
	case play.Seats[0].Computer != play.Seats[1].Computer:
	case result != game.Won:
		return game.Say("end.wins").WithMessage("Side", b.screen.sideName(result.Winner()))
	case play.Watched():
		return game.Say("end.watched")
	case play.Definition.Group == game.Puzzles:
		return game.Say("end.solved")
	}
	return game.Say("end.won")
}

func (b *banner) details() []game.Message {
	m, outcome := b.screen.match, b.screen.scene.Outcome()
	state := m.Play.Current()
	if m.Play.Definition.Players() == 2 {
		if winner := state.Result().Winner(); m.Play.Seat(winner).Computer {
			return []game.Message{outcome, finalScore(state)}
		}
		return []game.Message{outcome, finalScore(state), b.record()}
	}
	figure := game.Say("end.moves").Counting(movesMade(m.Play))
	if m.Timed() {
		figure = game.Say("end.time").WithMessage("Time", exactTime(m.Elapsed()))
	} else if score := b.screen.news.Score; score.Unit == store.Misses {
		figure = scoreText(score)
	}
	details := []game.Message{outcome, figure}
	if state.Result() == game.Lost {
		return details
	}
	if label, value := parOf(m); !value.Empty() {
		details = append(details, labelledValue(label, value))
	}
	if b.screen.challenge != "" && !b.screen.news.Old {
		details = append(details, game.Say("daily.done"))
	}
	return append(details, b.record())
}

// finalScore is empty unless a game for two has a score for each.
func finalScore(state game.State) game.Message {
	if score := state.Score(); len(score) == 2 {
		return game.Say("end.score").WithNumber("First", score[0]).WithNumber("Second", score[1])
	}
	return game.Message{}
}

// record compares the result with the player's records.
func (b *banner) record() game.Message {
	switch news := b.screen.news; {
	case news.Helped:
		return game.Say("end.helped")
	case news.Score.Unit != "" && b.screen.match.Play.Help&game.GivenDeal != 0:
		return game.Say("end.given")
	case news.NewBest:
		return game.Say("end.newRecord")
	case news.Record.Best.Unit != "":
		return game.Say("end.record").WithMessage("Score", scoreText(news.Record.Best))
	}
	return game.Message{}
}

package play

import (
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const bannerStarSide = 24

// banner takes the status line's place when a game ends, so the final position stays in view.
type banner struct {
	widget.Panel
	ui *ui.Context
	do commands

	title, detail               *widget.Label
	stars                       *ui.Stars
	heading                     *widget.Box // the title and the stars
	next, again, review, goBack *bannerButton
	buttons                     *widget.Flow
}

func newBanner(c *ui.Context, do commands, g *scene.Game) *banner {
	b := &banner{
		ui:     c,
		do:     do,
		title:  widget.NewHeading("", widget.HeadingText),
		detail: widget.NewNote(""),
		stars:  &ui.Stars{Side: bannerStarSide},
		next:   &bannerButton{Button: c.PrimaryButton("end.nextLevel", nil), picture: icon.Next},
		again:  &bannerButton{Button: c.Button("end.again", nil), picture: icon.Restart},
		review: &bannerButton{Button: c.Button("review.title", do.review), picture: icon.Look},
		goBack: &bannerButton{Button: c.Button("coach.goBack", do.returnToWinnable), picture: icon.Undo},
	}
	b.review.label = c.Text("review.title")
	b.review.Hidden = !sitting.HasReview(&g.Definition) || c.IsYoung()
	b.goBack.label = c.Text("coach.goBack")
	b.heading = widget.NewRow(b.title, b.stars)
	b.buttons = widget.NewFlow(paint.Right, b.next.Button, b.again.Button, b.review.Button, b.goBack.Button)
	b.Add(b.heading, b.detail, b.buttons)
	return b
}

func (b *banner) show(v view) {
	b.Hidden = !v.showsEnd()
	if b.Hidden {
		return
	}
	ending := v.Ending(v.outcome)
	b.title.Text = b.ui.Say(ending.Headline())
	b.detail.Text = b.ui.Words().Details(ending)
	b.detail.Tone = widget.Muted
	b.stars.Earned = v.News.Stars
	b.stars.Hidden = v.News.Stars == 0
	b.goBack.Hidden = !v.CanGoBack
	b.review.Hidden = b.review.Hidden || v.Assignment.HelpOff()

	b.again.label = b.ui.Text("end.again")
	b.again.OnClick = func() { b.do.playAgain(sitting.SeatingOf(v.Play)) }
	if v.BetweenPeople {
		b.again.label = b.ui.Text("end.rematch")
		b.again.OnClick = b.do.rematch
	}
	b.next.Hidden = !b.offerNext(v)
	b.again.Style = widget.Plain
	if b.next.Hidden {
		b.again.Style = widget.Primary
	}
}

// offerNext sets the main button to the next step, opponent or level, and reports whether there is any.
func (b *banner) offerNext(v view) bool {
	if v.Assignment != nil {
		b.next.label = b.ui.Text(ui.NextLabel(v.Assignment))
		b.next.OnClick = b.do.openNextAssignment
		return true
	}
	if v.Errand != (sitting.Errand{}) {
		step, follows := v.Errand.NextStep()
		b.next.label = b.ui.Text("ladder.next")
		b.next.OnClick = func() { b.do.openErrand(step) }
		return follows && v.ErrandDone
	}
	if seating, opponent, suggested := v.NextOpponent(); suggested {
		b.next.label = b.ui.Say(game.Say("end.tryOpponent").With("Opponent", b.ui.Words().SeatName(opponent)))
		b.next.OnClick = func() { b.do.playAgain(seating) }
		return true
	}
	level, follows := library.NextLevel(v.Play)
	b.next.label = b.ui.Text("end.nextLevel")
	b.next.OnClick = func() { b.do.begin(level, sitting.Seating{}) }
	return follows && v.Play.Result() == game.Won
}

// remarkOn shows a refusal that comes after the end, such as of an undo.
func (b *banner) remarkOn(reason game.Message) {
	b.detail.Text = b.ui.Sentence(reason)
	b.detail.Tone = widget.Danger
}

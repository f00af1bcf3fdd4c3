package play

import (
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	bannerPadding  = 6
	bannerStarSide = 24
	// leastBannerText is the width that the text keeps before the buttons move under it.
	leastBannerText = 220
)

// banner takes the status line's place when a game ends, so the final position stays in view.
type banner struct {
	widget.Panel
	ui *ui.Context
	do commands

	title, detail       *widget.Label
	stars               *ui.Stars
	text                *widget.Box
	again, next, goBack *widget.Button
	buttons             *widget.Flow
}

func newBanner(c *ui.Context, do commands, g *scene.Game) *banner {
	b := &banner{
		ui:     c,
		do:     do,
		title:  widget.NewHeading("", widget.HeadingText),
		detail: widget.NewNote(""),
		stars:  &ui.Stars{Side: bannerStarSide},
		again:  c.Button("end.again", nil),
		next:   c.PrimaryButton("end.nextLevel", nil),
		goBack: c.Button("coach.goBack", do.returnToWinnable),
	}
	review := c.Button("review.title", do.review)
	review.Hidden = !sitting.HasReview(&g.Definition)
	b.text = ui.TightColumn(widget.NewFlow(paint.Left, b.title, b.stars), b.detail)
	b.buttons = widget.NewFlow(paint.Right, b.next, b.again, review, b.goBack)
	b.Padding = bannerPadding
	b.Add(b.text, b.buttons)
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
	b.again.OnClick = func() { b.do.playAgain(v.Play.Seats) }

	b.next.Hidden = !b.offerNext(v)
	b.again.Style = widget.Plain
	if b.next.Hidden {
		b.again.Style = widget.Primary
	}
}

// offerNext sets the main button to another opponent or the next level, and reports whether there is either.
func (b *banner) offerNext(v view) bool {
	if seats, computer, suggested := v.NextOpponent(); suggested {
		b.next.Text = b.ui.Say(game.Say("end.tryOpponent").With("Opponent", b.ui.Words().SeatName(seats[computer])))
		b.next.OnClick = func() { b.do.playAgain(seats) }
		return true
	}
	level, follows := library.NextLevel(v.Play)
	b.next.Text = b.ui.Text("end.nextLevel")
	b.next.OnClick = func() { b.do.begin(level, v.Play.Seats) }
	return follows && v.Play.Current().Result() == game.Won
}

// remarkOn shows a refusal that comes after the end, such as of an undo.
func (b *banner) remarkOn(reason game.Message) {
	b.detail.Text = b.ui.Sentence(reason)
	b.detail.Tone = widget.Danger
}

// parts divides the banner: the buttons stand beside the text, or under it where that would squeeze it.
func (b *banner) parts(area paint.Rect) (text, buttons paint.Rect) {
	area = area.InsetXY(2*widget.Gap, 0)
	buttonsSize := b.buttons.Measure(area.W)
	if area.W-buttonsSize.X < leastBannerText {
		text = paint.R(area.X, area.Y+b.Padding, area.W, b.text.Measure(area.W).Y)
		buttons = paint.R(area.X, text.Bottom()+b.Padding, area.W, buttonsSize.Y)
		return text, buttons
	}
	buttons, text = area.CutRight(buttonsSize.X + widget.Gap)
	textHeight := b.text.Measure(text.W).Y
	height := max(area.H, max(textHeight, buttonsSize.Y)+2*b.Padding)
	middle := area.Y + height/2
	text = paint.R(text.X, middle-textHeight/2, text.W, textHeight)
	buttons = paint.R(buttons.X, middle-buttonsSize.Y/2, buttons.W, buttonsSize.Y)
	return text, buttons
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

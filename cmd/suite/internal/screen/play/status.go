package play

import (
	"time"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// remarkTime is how long a remark stays, if no move clears it first.
const remarkTime = 4 * time.Second

var moodTones = map[wording.Mood]widget.Tone{
	wording.Asking:   widget.Normal,
	wording.Waiting:  widget.Muted,
	wording.Advising: widget.Accent,
	wording.Warning:  widget.Danger,
}

// statusLine stands under the board and says what to do next, or why a move was refused.
type statusLine struct {
	*widget.Box
	ui           *ui.Context
	label        *widget.Label
	goBack, skip *widget.Button

	remark      game.Message // has the place of the status for a while
	remarkTone  widget.Tone
	remarkTimer *widget.Timer
}

func newStatusLine(c *ui.Context, do commands) *statusLine {
	l := &statusLine{
		ui:     c,
		label:  widget.Growing(widget.NewLabel("")),
		goBack: c.Button("coach.goBack", do.returnToWinnable),
		skip:   c.Button("demo.skip", do.endDemonstration),
	}
	l.label.Align = paint.Center
	l.Box = widget.NewRow(l.label, l.goBack, l.skip)
	return l
}

// remarkOn shows a remark for a while, in place of the status.
func (l *statusLine) remarkOn(remark game.Message, tone widget.Tone) {
	l.remarkTimer.Stop()
	l.remark = remark
	l.remarkTone = tone
	l.remarkTimer = l.After(remarkTime, l.forgetRemark)
}

// introduce shows a remark until something happens.
func (l *statusLine) introduce(remark game.Message) {
	l.remarkOn(remark, widget.Accent)
	l.remarkTimer.Stop()
}

func (l *statusLine) forgetRemark() {
	l.remarkTimer.Stop()
	l.remark = game.Message{}
}

func (l *statusLine) show(v view) {
	message, tone := l.messageFor(v)
	l.label.Text = l.ui.Sentence(message)
	l.label.Tone = tone
	l.Hidden = v.showsEnd()
	l.goBack.Hidden = !v.CanGoBack || v.isDemonstrating()
	l.skip.Hidden = !v.isDemonstrating()
}

func (l *statusLine) messageFor(v view) (game.Message, widget.Tone) {
	switch {
	case !l.remark.Empty():
		return l.remark, l.remarkTone
	case v.isDemonstrating():
		return v.demonstration, widget.Accent
	case v.asking:
		return game.Say("status.asking"), widget.Accent
	}
	status, mood := wording.Status(v.View.View, v.prompt)
	return status, moodTones[mood]
}

// Layout takes smaller type for a text that would not fit, since the footer never grows.
func (l *statusLine) Layout() {
	l.label.Font.Size = widget.BodyText
	if l.Box.Measure(l.Bounds().W).Y > l.Bounds().H {
		l.label.Font.Size = widget.SmallText
	}
	l.Box.Layout()
}

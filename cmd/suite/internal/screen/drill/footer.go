package drill

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

const starSide = 24

// action is what a button says and does. The zero action hides it.
type action struct {
	label   game.MessageID
	picture *paint.Picture
	do      func()
}

// footer stands under the board, with what the coach says and the one button that leads on.
type footer struct {
	*widget.Box
	ui     *ui.Context
	status *widget.Label
	stars  *ui.Stars
	button *widget.Button
	label  string // the button's words
}

func newFooter(c *ui.Context) *footer {
	f := &footer{
		ui:     c,
		status: widget.Growing(widget.NewLabel("")),
		stars:  &ui.Stars{Side: starSide},
		button: c.PrimaryButton("drill.next", nil),
	}
	f.status.Align = paint.Center
	f.Box = widget.NewRow(f.status, f.stars, f.button)
	return f
}

func (f *footer) show(status string, tone widget.Tone, stars int, main action) {
	f.status.Text = status
	f.status.Tone = tone
	f.stars.Earned = stars
	f.stars.Hidden = stars == 0
	f.button.Hidden = main.do == nil
	if !f.button.Hidden {
		f.label = f.ui.Text(main.label)
		f.button.Icon = main.picture
		f.button.OnClick = main.do
	}
}

// Layout makes a long status fit, since the footer never grows: by smaller type, and then by a button with no words.
func (f *footer) Layout() {
	fits := func() bool { return f.Box.Measure(f.Bounds().W).Y <= f.Bounds().H }
	f.status.Font.Size = widget.BodyText
	f.button.Text = f.label
	f.button.Tip = ""
	if !fits() {
		f.status.Font.Size = widget.SmallText
	}
	if !fits() {
		f.button.Text = ""
		f.button.Tip = f.label
	}
	f.Box.Layout()
}

package app

import (
	"time"

	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// remarkTime is how long a refusal stays, if no move clears it first.
const remarkTime = 4 * time.Second

// statusLine stands under the board and says what to do next, or why a move was refused.
type statusLine struct {
	*widget.Box
	screen       *playScreen
	label        *widget.Label
	goBack, skip *widget.Button

	remark game.Message
	tone   widget.Tone
	expiry *widget.Timer
}

func newStatusLine(s *playScreen) *statusLine {
	line := &statusLine{screen: s, label: widget.Growing(widget.NewLabel(""))}
	line.label.Align = paint.Center
	line.goBack = widget.NewButton(s.app.text("coach.goBack"), s.match.GoBack)
	line.skip = widget.NewButton(s.app.text("demo.skip"), func() { s.demonstration.end() })
	line.Box = widget.NewRow(line.label, line.goBack, line.skip)
	return line
}

// say shows a remark for a while, in place of the prompt.
func (l *statusLine) say(remark game.Message, tone widget.Tone) {
	l.expiry.Stop()
	l.remark, l.tone, l.expiry = remark, tone, l.After(remarkTime, l.forget)
}

func (l *statusLine) forget() {
	l.expiry.Stop()
	l.remark = game.Message{}
}

func (l *statusLine) update() {
	m := l.screen.match
	message, tone := l.remark, l.tone
	if message.Empty() {
		message, tone = l.situation()
	}
	l.label.Text, l.label.Tone = l.screen.app.words.Sentence(message), tone
	demonstrating := l.screen.demonstration.running()
	l.Hidden, l.goBack.Hidden, l.skip.Hidden = m.Over() && !demonstrating, !m.CanGoBack() || demonstrating, !demonstrating
}

func (l *statusLine) situation() (game.Message, widget.Tone) {
	m, prompt := l.screen.match, l.screen.scene.Prompt()
	turn := m.Play.Current().Turn()
	switch {
	case l.screen.demonstration.running():
		return l.screen.demonstration.caption, widget.Accent
	case m.Over():
		return game.Message{}, widget.Normal
	case m.Paused():
		return game.Say("status.paused"), widget.Muted
	case m.MustPass():
		return game.Say("status.pass").WithMessage("Side", l.screen.sideName(turn)), widget.Accent
	case m.Play.Seat(turn).Computer:
		return game.Say("status.computer").WithMessage("Side", l.screen.sideName(turn)), widget.Muted
	case m.Thinking():
		return game.Say("status.thinking"), widget.Muted
	case m.Verdict() != nil:
		return game.Explain(m.Verdict()), widget.Danger
	case m.Showing():
		return game.Say("status.showing"), widget.Accent
	case m.Hint() == game.Tick:
		return game.Say("status.hintWait"), widget.Accent
	case m.Hint() != "":
		return game.Say("status.hint"), widget.Accent
	case m.Timed() && !m.Running():
		return game.Say("status.clockWaits").WithMessage("Prompt", prompt), widget.Normal
	case m.Play.Definition.Players() == 2:
		return game.Say("status.turn").WithMessage("Side", l.screen.sideName(turn)).WithMessage("Prompt", prompt), widget.Normal
	}
	return prompt, widget.Normal
}

func sideOf(g *scene.Game, player game.Player) scene.Side { return g.Sides[player-game.First] }

func (s *playScreen) sideName(player game.Player) game.Message {
	return game.Say(sideOf(s.game, player).Name)
}

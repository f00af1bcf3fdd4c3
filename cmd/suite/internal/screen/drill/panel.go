package drill

import (
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
)

// panelActions is what the side panel may ask of the screen.
type panelActions struct {
	hint, answer, levelPicked func()
}

// panel stands beside the board, with the coach's help, the game's figures and, in endless drills, the level.
type panel struct {
	*widget.Box
	endless      *exercise.Endless // or nil
	facts        *widget.Label
	hint, answer *widget.Button
	level        *widget.Selector
	streak       *ui.ProgressBar
}

func newPanel(c *ui.Context, endless *exercise.Endless, do panelActions) *panel {
	p := &panel{
		endless: endless,
		facts:   widget.NewLabel(""),
		hint:    c.Button("coach.hint", do.hint),
		answer:  c.Button("drill.answer", do.answer),
		streak:  &ui.ProgressBar{},
	}
	p.hint.Icon = icon.Hint
	p.hint.Tip = c.Text("drill.hintTip")
	p.answer.Icon = icon.Resume
	p.answer.Tip = c.Text("drill.answerTip")

	var levels []string
	for level := 1; level <= game.DrillLevels; level++ {
		levels = append(levels, strconv.Itoa(level))
	}
	p.level = widget.NewSelector(levels, 0, func(index int) {
		endless.SetLevel(index + 1)
		do.levelPicked()
	})
	picker := ui.Labelled(c.Text("drill.level"), p.level)
	standing := widget.NewColumn(&ui.Rule{}, picker, p.streak, c.Note("drill.follows"))
	standing.Hidden = endless == nil || c.IsYoung()
	p.Box = widget.NewColumn(p.hint, p.answer, p.facts, standing)
	return p
}

func (p *panel) show(canHelp bool, facts []string) {
	p.facts.Text = strings.Join(facts, "\n")
	p.facts.Hidden = len(facts) == 0
	p.hint.Disabled = !canHelp
	p.answer.Disabled = !canHelp
	if p.endless != nil {
		standing := p.endless.Standing()
		p.level.Selected = standing.Level - 1
		p.streak.Done = float64(max(0, min(standing.Streak, exercise.StreakToRise))) / exercise.StreakToRise
	}
}

// isPickingLevel reports whether the keys are at the level, where the player may want to go one further.
func (p *panel) isPickingLevel() bool { return p.level.Focused() }

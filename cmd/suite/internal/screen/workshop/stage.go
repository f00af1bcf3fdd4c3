package workshop

import (
	"slices"
	"strconv"
	"time"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game/workshop"
	"parlour/widget"
	"parlour/widget/paint"
)

// stage shows the world as it is now and, in a task, the choice of worlds and the goal beside it.
type stage struct {
	widget.Widget
	// height is what the screen allows it. It does not change with what is said under it.
	height float64

	task        *workshop.Task
	world, goal *worldView
	noWorld     *widget.Label
	side        *widget.Box
	selector    *widget.Selector
	offered     []int // the trials that the selector has: those that may be seen, and those that have been
}

func newStage(c *ui.Context, task *workshop.Task, onChoose func(trial int)) *stage {
	s := &stage{task: task, world: &worldView{}, goal: widget.Growing(&worldView{})}
	s.selector = widget.NewSelector(nil, 0, func(index int) { onChoose(s.offered[index]) })
	for trial := range task.Trials {
		if !task.Trials[trial].Unseen {
			s.offer(trial)
		}
	}
	s.side = widget.NewColumn(c.Note("workshop.world"), s.selector, c.Note("workshop.goal"), s.goal)
	s.side.Gap = widget.Gap / 2
	s.side.Hidden = len(task.Trials) == 0
	s.noWorld = c.Note("workshop.noWorld")
	s.noWorld.Align = paint.Center
	s.Add(s.world, s.noWorld, s.side)
	return s
}

// offer puts a trial among the selector's choices, if it is not there, and returns its index.
func (s *stage) offer(trial int) int {
	index, isOffered := slices.BinarySearch(s.offered, trial)
	if !isOffered {
		s.offered = slices.Insert(s.offered, index, trial)
		s.selector.Choices = slices.Insert(s.selector.Choices, index, strconv.Itoa(trial+1))
	}
	return index
}

func (s *stage) show(v workbench.View) {
	const longestGlide = 200 * time.Millisecond
	s.world.show(v.World, min(longestGlide, v.StatementTime))
	s.noWorld.Hidden = v.World != nil || v.Started
	if v.Last > 0 { // a program that makes no world leaves the room to its output
		s.Hidden = v.Result.World == nil
	}
	if !s.side.Hidden {
		s.selector.Selected = s.offer(v.Trial)
		s.goal.show(s.task.Trials[v.Trial].Goal, 0)
	}
}

func (s *stage) Measure(width float64) paint.Point {
	const lowest = 130
	return paint.Pt(width, max(lowest, s.height))
}

func (s *stage) Layout() {
	const (
		sideShare     = 0.3
		narrowestSide = 104
	)
	area := s.Bounds()
	if !s.side.Hidden {
		side, rest := area.CutRight(max(narrowestSide, sideShare*area.W))
		s.side.Place(side)
		_, area = rest.CutRight(widget.Gap)
	}
	s.world.Place(area)
	s.noWorld.Place(area.Inset(widget.Gap))
}

// worldView shows a world on a mat, and glides from one to the next.
type worldView struct {
	widget.Widget
	world, before workshop.World // either may be nil
	changed       time.Time
	glide         time.Duration
}

func (v *worldView) show(world workshop.World, glide time.Duration) {
	if world != v.world {
		v.before = v.world
		v.world = world
		v.changed = v.Now()
		v.glide = glide
	}
}

func (v *worldView) Draw(c paint.Canvas) {
	c.Box(v.Bounds(), widget.Radius, v.Theme().Line.Fade(0.4))
	if v.world != nil {
		margin := min(widget.Gap, v.Bounds().H/20)
		v.world.Draw(c.Clip(v.Bounds()), v.Bounds().Inset(margin), v.before, v.Progress(v.changed, v.glide))
	}
}

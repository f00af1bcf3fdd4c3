// Package review is the screen that steps through a played game, with the coach's findings beside it.
package review

import (
	"context"
	"slices"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/grading"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

const (
	// replayPause lies between the moves of a replay.
	replayPause = 700 * time.Millisecond
	// positionsPerHint is how many positions are looked at in the time that one hint takes.
	positionsPerHint = 12
)

// Screen shows one game's moves.
type Screen struct {
	*ui.GameFrame
	ui     *ui.Context
	game   *scene.Game
	back   func()
	review *grading.Review
	places []int // those that the list has a row for
	place  int   // of the position in view

	scene    scene.Scene
	boards   *boards
	steppers *steppers
	footer   *footer
	graph    *graph
	progress *ui.ProgressBar
	list     *widget.List
	again    *widget.Button

	replayTimer *widget.Timer
	job         background.Job
}

// New returns the screen of a review, at a place in its game. Its way back calls back.
func New(c *ui.Context, review *grading.Review, place int, back func()) *Screen {
	g := catalog.Of(review.Play)
	s := &Screen{ui: c, game: g, back: back, review: review, place: place, scene: c.StillScene(g)}
	s.places = ui.ListedPlaces(review.Play)
	s.footer = s.newFooter()
	s.boards = newBoards(c, g, s.scene)
	s.GameFrame = c.NewGameFrame(ui.FrameParts{
		Title:  c.Words().GameName(g.ID),
		Back:   back,
		Help:   func() { c.Navigator.ShowHelp(ui.HelpTopic{Game: g}) },
		Board:  s.boards,
		Footer: s.footer,
		Side:   s.newSidePanel(),
	})
	s.steppers = s.newSteppers()
	s.SetChildren(slices.Concat([]widget.Element{s.steppers}, s.Children())...) // first in Tab order
	return s
}

func (s *Screen) newSidePanel() widget.Element {
	s.list = widget.Growing(widget.NewList(len(s.places), s.row))
	s.list.OnSelect = func(row int) { s.visit(s.places[row]) }
	s.list.Rows = 2
	s.again = s.ui.Button("review.tryAgain", s.tryAgain)
	s.again.Hidden = s.game.Undo != game.UndoFreely || s.review.Programmed()

	caption := game.MessageID("review.stillNeeded")
	if s.game.Players() == 2 {
		caption = "review.stoodBetter"
	}
	s.graph = &graph{review: s.review, sides: s.game.Sides, onPick: s.visit}
	s.progress = &ui.ProgressBar{}
	s.progress.Hidden = s.review.Complete
	findings := ui.Labelled(s.ui.Text(caption), s.graph, s.progress)
	findings.Hidden = !s.review.Graded()
	return widget.NewScroll(widget.NewColumn(findings, s.list, s.again))
}

// Title names the review and its game.
func (s *Screen) Title() string {
	return s.ui.Text("review.title") + ": " + s.ui.Words().GameName(s.game.ID)
}

// Enter shows the position, and sets the coach to work if there is any left.
func (s *Screen) Enter() {
	s.show(s.place)
	s.list.Focus()
	if s.game.OnTheClock() {
		s.job.Start(s.ui.Root, s.findBestRoute)
	} else if s.review.Graded() && !s.review.Complete {
		s.job.Start(s.ui.Root, s.analyse)
	}
}

// Leave stops the coach.
func (s *Screen) Leave() { s.job.Drop() }

// Rebuild shows the same review in a new screen.
func (s *Screen) Rebuild() { s.ui.Navigator.ResumeReview(s.review, s.place, s.back) }

// LookAway ends a replay.
func (s *Screen) LookAway() {
	if s.replayTimer.Running() {
		s.visit(s.place)
	}
}

// Busy reports whether the coach is still at work.
func (s *Screen) Busy() bool { return s.job.Running() }

// analyse runs in the background, and posts each finding as it comes.
func (s *Screen) analyse(ctx context.Context) func() {
	limit := s.ui.Sitting.ThinkingTime / positionsPerHint
	s.review.Analyse(ctx, limit, func(place int, found grading.Finding) {
		s.ui.Root.Post(func() {
			if ctx.Err() == nil {
				s.takeFinding(place, found)
			}
		})
	})
	return s.completeAnalysis
}

// completeAnalysis offers the deciding moments, and keeps the player's own for their drills.
func (s *Screen) completeAnalysis() {
	s.review.Complete = true
	s.progress.Hidden = true
	exercise.KeepMistakes(s.ui.Sitting.Profile(), s.ui.Sitting.Player(), s.review)
	s.show(s.place)
}

func (s *Screen) takeFinding(place int, found grading.Finding) {
	s.review.Findings[place] = found
	s.progress.Done = 1 - float64(place)/float64(len(s.review.Findings))
	if place == s.place || place == s.place-1 {
		s.show(s.place)
	}
}

// findBestRoute runs in the background.
func (s *Screen) findBestRoute(ctx context.Context) func() {
	best := game.NewPlaythrough(s.review.Play.Opening)
	advice, _ := coach.Ask(ctx, best, s.ui.Sitting.ThinkingTime, game.Budget{}) // with no win there is no route
	for _, move := range advice.Line {
		if err := best.Play(move); err != nil {
			panic(err) // the move is the game's own
		}
	}
	return func() { s.boards.setBest(best, s.place) }
}

// shownPlace is the position on the board: the one before a bad move, so that the better can be drawn on it.
func (s *Screen) shownPlace() int {
	if s.review.Grade(s.place) != grading.Fine {
		return s.place - 1
	}
	return s.place
}

func (s *Screen) lastPlace() int { return len(s.review.Findings) - 1 }

// step goes some rows on, or back.
func (s *Screen) step(by int) {
	row := max(0, min(s.list.Selected()+by, len(s.places)-1))
	s.visit(s.places[row])
}

// visit goes where the player asks, and ends a replay.
func (s *Screen) visit(place int) {
	s.replayTimer.Stop()
	s.steppers.replay.Icon = icon.Resume
	s.show(place)
}

func (s *Screen) show(place int) {
	s.place = max(0, min(place, s.lastPlace()))
	row, listed := slices.BinarySearch(s.places, s.place)
	if !listed { // a tick belongs to the move before it
		row--
	}
	s.list.Select(row)
	s.graph.place = s.place

	play := s.review.Play.Snapshot()
	play.Seek(s.shownPlace())
	position := ui.ViewOf(play)
	position.Animate = true
	if play.Place() < s.place && !s.review.IsHidden(s.place) {
		found := s.review.Findings[play.Place()]
		position.Hint = found.Best
		position.Reason = &found.Fault
	}
	s.scene.Show(position)
	s.boards.follow(s.place, s.lastPlace())

	s.footer.comment.Text = s.ui.Sentence(s.remark())
	s.footer.comment.Tone = gradeTones[s.review.Grade(s.place)]
	s.footer.reveal.Hidden = !s.review.IsHidden(s.place)
	s.footer.learn.Hidden = len(s.offeredMoments()) == 0
	s.again.Disabled = position.State.Result() != game.Playing
}

// toggleReplay starts or stops stepping on by itself.
func (s *Screen) toggleReplay() {
	if s.replayTimer.Running() {
		s.visit(s.place)
		return
	}
	if s.place == s.lastPlace() {
		s.show(0)
	}
	s.replayAfter(0)
}

func (s *Screen) replayAfter(wait time.Duration) {
	s.steppers.replay.Icon = icon.Pause
	s.replayTimer = s.After(wait, func() {
		s.visit(s.place + 1)
		switch {
		case s.place == s.lastPlace():
		case s.game.OnTheClock():
			s.replayAfter(game.StepInterval)
		default:
			s.replayAfter(s.scene.Remaining() + replayPause)
		}
	})
}

// tryAgain plays on from the position on the board.
func (s *Screen) tryAgain() {
	s.ui.OpenGame(s.ui.Sitting.PlayOnFrom(s.review.Play, s.shownPlace()), s.ui.CannotStart)
}

// HandleKey steps on the arrows, replays on Space or P, and offers a hidden move on F3 or shows it on F4.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	switch {
	case isArrow:
		s.step(int(direction.X + direction.Y))
	case !e.Repeat && (e.Is(widget.KeySpace) || e.Letter == 'p' && e.Modifiers == 0):
		s.toggleReplay()
	case !e.Repeat && e.Is(widget.KeyF3):
		s.learn()
	case e.Is(widget.KeyF4):
		s.reveal()
	default:
		return s.GameFrame.HandleKey(e)
	}
	return true
}

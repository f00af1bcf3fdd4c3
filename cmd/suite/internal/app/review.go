package app

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/review"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// reviewScreen steps through a played game, with the coach's findings beside it.
type reviewScreen struct {
	*gameLayout
	app    *App
	game   *scene.Game
	review *review.Review
	place  int

	scene    scene.Scene
	route    *routeView
	comment  *widget.Label
	list     *widget.List
	progress *progressBar
	again    *widget.Button
	replay   *widget.Button
	nextStep *widget.Timer

	job background.Job
}

// reviewable reports whether a game has a review. One with no undo is a test of memory, and has none.
func reviewable(play *game.Playthrough) bool { return play.Definition.Undo != game.UndoNever }

// openReview shows a game's moves up to its place. Going back returns to where the player was.
func (a *App) openReview(play *game.Playthrough) {
	back := a.OpenLauncher
	if playing, ok := a.screen.(*playScreen); ok && play == playing.match.Play {
		back = playing.reopen
	}
	a.showReview(play, back)
}

func (a *App) showReview(play *game.Playthrough, back func()) {
	g := catalog.Of(play)
	s := &reviewScreen{app: a, game: g, review: review.New(play), scene: a.stillScene(g)}
	s.route = newRouteView(a, g, s.scene)
	s.comment = widget.Growing(widget.NewLabel(""))
	s.comment.Font.Size = widget.SmallText
	s.replay = widget.NewIconButton(resumeIcon, a.text("review.replay"), s.toggleReplay)
	stepper := func(icon *paint.Picture, tip game.MessageID, by int) *widget.Button {
		button := widget.NewIconButton(icon, a.text(tip), func() { s.visit(s.place + by) })
		button.Repeats = true
		return button
	}
	footer := widget.NewRow(stepper(previousIcon, "review.previous", -1), s.replay, stepper(nextIcon, "review.next", 1), s.comment)
	s.gameLayout = newGameLayout(a, g, back, s.route, footer, s.newSide())
	a.show(s, a.text("review.title")+": "+a.gameName(g.ID))
}

func (s *reviewScreen) newSide() widget.Element {
	s.list = widget.Growing(widget.NewList(len(s.review.Findings), s.row))
	s.list.OnSelect, s.list.Rows = s.visit, 2
	s.progress = &progressBar{}
	s.again = newPrimaryButton(s.app.text("review.tryAgain"), s.tryAgain)
	s.again.Hidden = s.game.Undo != game.UndoFreely || s.review.Programmed()
	caption := game.MessageID("review.stillNeeded")
	if s.game.Players() == 2 {
		caption = "review.stoodBetter"
	}
	findings := labelled(s.app.text(caption), &graph{review: s.review, place: &s.place, sides: s.game.Sides, onPick: s.visit}, s.progress)
	findings.Hidden = !s.review.Graded()
	return widget.NewScroll(widget.NewColumn(findings, s.list, s.again))
}

func (s *reviewScreen) enter() {
	s.show(0)
	s.list.Focus()
	if s.game.Group == game.AgainstClock {
		s.job.Start(s.app.Root, s.findRoute)
	} else if s.review.Graded() {
		s.job.Start(s.app.Root, s.analyse)
	}
}

func (s *reviewScreen) leave() { s.job.Drop() }

func (s *reviewScreen) reopen() { s.app.showReview(s.review.Play, s.back) }

// lookAway ends a replay.
func (s *reviewScreen) lookAway() {
	if s.nextStep.Running() {
		s.visit(s.place)
	}
}

func (s *reviewScreen) busy() bool { return s.job.Running() }

func (s *reviewScreen) analyse(ctx context.Context) func() {
	s.review.Analyse(ctx, s.app.ThinkingTime/5, func(place int, found review.Finding) {
		s.app.Root.Post(func() {
			s.review.Findings[place] = found
			s.progress.done = 1 - float64(place)/float64(len(s.review.Findings))
			if ctx.Err() == nil && (place == s.place || place == s.place-1) {
				s.show(s.place)
			}
		})
	})
	return func() { s.progress.Hidden = true }
}

func (s *reviewScreen) findRoute(ctx context.Context) func() {
	best := game.NewPlaythrough(s.review.Play.Opening)
	advice, _ := coach.Ask(ctx, best, s.app.ThinkingTime, game.Budget{}) // with no win there is no route to show
	for _, move := range advice.Line {
		if err := best.Play(move); err != nil {
			panic(err)
		}
	}
	return func() { s.route.setBest(best, s.place) }
}

// shownPlace is the position on the board: the one before a bad move, so that the better can be drawn on it.
func (s *reviewScreen) shownPlace() int {
	if s.review.Grade(s.place) != review.Fine {
		return s.place - 1
	}
	return s.place
}

// visit goes where the player asks, and ends a replay.
func (s *reviewScreen) visit(place int) {
	s.nextStep.Stop()
	s.replay.Icon = resumeIcon
	s.show(place)
}

func (s *reviewScreen) show(place int) {
	s.list.Select(place)
	s.place = s.list.Selected()
	play := s.review.Play.Snapshot()
	play.Seek(s.shownPlace())
	view := viewOf(play)
	if view.Animate = true; play.Place() < s.place {
		view.Hint = s.review.Findings[play.Place()].Best
	}
	s.scene.Show(view)
	s.route.follow(s.place, len(s.review.Findings)-1)
	s.comment.Text, s.comment.Tone = s.app.words.Sentence(s.remark()), gradeTones[s.review.Grade(s.place)]
	s.again.Disabled = view.State.Result() != game.Playing
}

// toggleReplay starts or stops stepping on by itself.
func (s *reviewScreen) toggleReplay() {
	if s.nextStep.Running() {
		s.visit(s.place)
		return
	}
	if s.place == s.list.Count-1 {
		s.show(0)
	}
	s.replayOn(0)
}

func (s *reviewScreen) replayOn(wait time.Duration) {
	s.replay.Icon = pauseIcon
	s.nextStep = s.After(wait, func() {
		if s.visit(s.place + 1); s.place == s.list.Count-1 {
			return
		}
		if wait = game.StepInterval; s.game.Group != game.AgainstClock {
			wait = s.scene.Remaining() + 700*time.Millisecond
		}
		s.replayOn(wait)
	})
}

// tryAgain plays on from the position on the board, as a game of its own.
func (s *reviewScreen) tryAgain() {
	source := s.review.Play
	again := game.NewPlaythrough(source.Opening)
	again.Seats, again.Help = source.Seats, source.Help|game.UsedUndo|game.UsedHint
	for number := 1; number <= s.shownPlace(); number++ {
		again.Elapsed = source.Step(number).Time
		if err := again.Play(s.review.Move(number)); err != nil {
			panic(err)
		}
	}
	s.app.OpenGame(again)
}

func (s *reviewScreen) HandleKey(e widget.KeyEvent) bool {
	switch direction, isArrow := e.Arrow(); {
	case isArrow:
		s.visit(s.place + int(direction.X+direction.Y))
	case !e.Repeat && (e.Is(widget.KeySpace) || e.Letter == 'p' && e.Modifiers == 0):
		s.toggleReplay()
	default:
		return s.gameLayout.HandleKey(e)
	}
	return true
}

package app

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	reachTime = 450 * time.Millisecond // for the pointer to get to its next place
	restTime  = 350 * time.Millisecond // after each click
)

// demonstration lies over a game's board the first time that it opens, and when asked for. A
// pointer makes a move or two on a scene of its own, and then the winning one.
// Any key or click ends it, and goes on to the real game.
type demonstration struct {
	widget.Widget
	game           *scene.Game
	scene          scene.Scene
	beginning      *game.Playthrough
	writing        background.Job // works out the script and the ending
	script, ending *game.Playthrough
	caption        game.Message
	midGame        bool // the key or click that ends it must not be a move on a board that was not in view
	onEnd          func()

	from, to paint.Point // the pointer's way, in fractions of the bounds
	setOff   time.Time
}

// demonstrateOnce demonstrates a game that the player has never seen.
func (s *playScreen) demonstrateOnce() {
	a, id := s.app, s.game.ID
	if a.Demonstrates && !a.profile.Settings().Demonstrated[id] && s.match.Play.Length() == 0 {
		a.profile.ChangeSettings(func(settings *store.Settings) { settings.Demonstrated[id] = true })
		s.demonstrate()
	}
}

// demonstrate covers the board with a demonstration.
func (s *playScreen) demonstrate() {
	s.demonstration = newDemonstration(s.app, demo.Start(s.match.Play), func() {
		if s.match.Hold(false); s.Root().FocusedElement() == nil {
			s.focusGame()
		}
	})
	if s.demonstration.midGame = s.match.Play.Place() > 0; s.demonstration.midGame {
		s.demonstration.caption = game.Say("demo.midGame")
	}
	s.handOver.Stop() // it would clear the OnInput that ends the demonstration
	s.board.Add(s.demonstration)
	s.match.Hold(true)
	s.demonstration.start()
}

func newDemonstration(a *App, start *game.Playthrough, onEnd func()) *demonstration {
	g := catalog.Of(start)
	d := &demonstration{game: g, beginning: start, onEnd: onEnd, from: paint.Pt(0.6, 0.9), to: paint.Pt(0.6, 0.9), caption: game.Say("demo.move")}
	// Its clicks only pick pieces up and load boats. The moves come from the script.
	d.scene = g.NewScene(scene.Host{
		Say: a.words.Say, Play: func(game.Move) bool { return true }, Refuse: func(game.Message) {}, Undo: func() {}, Quit: func() {}, Switch: a.keptSwitch,
	})
	d.scene.Base().Focusable = false
	for _, control := range d.scene.Base().Children() {
		control.Base().Disabled = true // it keeps its room, so that the two boards lie alike
	}
	d.scene.Show(viewOf(start))
	d.Add(d.scene)
	return d
}

func (d *demonstration) start() {
	root := d.Root()
	if root.OnInput = d.end; d.midGame {
		root.OnInput = func() { root.Post(d.end) } // after the input has been delivered
	}
	d.writing.Start(root, func(ctx context.Context) func() {
		script, ending := demo.Script(ctx, d.beginning)
		return func() {
			d.script, d.ending = script, ending
			d.scene.Show(viewOf(script))
			d.After(time.Second, func() { d.playFrom(demo.ShownMoves) })
		}
	})
}

func (d *demonstration) running() bool { return d != nil && d.Root() != nil }

// end gives the board back to the real game.
func (d *demonstration) end() {
	if d.running() {
		d.stop()
		d.onEnd()
	}
}

func (d *demonstration) stop() {
	if d.running() {
		d.writing.Drop()
		d.Root().OnInput = nil
		d.Remove()
	}
}

// playFrom makes that many more moves, and then skips to the last few.
func (d *demonstration) playFrom(count int) {
	goal := game.Say("demo.goal").WithMessage("Goal", game.Say(messageOf(d.game.ID, "summary")))
	switch left := d.script.Length() - d.script.Place(); {
	case left == 0:
		d.caption = goal
		d.After(2500*time.Millisecond, d.end)
	case count == 0:
		d.caption = goal
		if d.script = d.ending; d.script.Step(d.script.Length()).State.Result() != game.Playing {
			d.script.Seek(max(d.script.Place(), d.script.Length()-demo.ShownMoves))
			d.scene.Show(viewOf(d.script))
		}
		d.After(time.Second, func() { d.playFrom(d.script.Length()) })
	default:
		move := d.script.Step(d.script.Place() + 1).State.Last()
		route := d.scene.Route(move)
		if auto := d.game.Auto; move == game.Tick || auto != nil && automatic(auto, d.script.Current()) {
			route = nil
		}
		d.click(route, func() {
			d.script.Seek(d.script.Place() + 1)
			view := viewOf(d.script)
			view.Animate = true
			d.scene.Show(view)
			d.After(d.scene.Remaining()+restTime, func() { d.playFrom(count - 1) })
		})
	}
}

func automatic(auto func(game.State) (game.Move, time.Duration), state game.State) bool {
	move, _ := auto(state)
	return move != ""
}

// click takes the pointer to each place in turn and clicks there.
func (d *demonstration) click(route []paint.Point, then func()) {
	if len(route) == 0 {
		then()
		return
	}
	area := d.Bounds()
	d.from, d.to, d.setOff = d.to, paint.Pt((route[0].X-area.X)/area.W, (route[0].Y-area.Y)/area.H), d.Now()
	d.After(reachTime, func() {
		if len(route) == 1 {
			then()
			return
		}
		d.scene.HandlePointer(widget.PointerEvent{Action: widget.Press, At: route[0]})
		d.scene.HandlePointer(widget.PointerEvent{Action: widget.Release, At: route[0]})
		d.After(restTime, func() { d.click(route[1:], then) })
	})
}

// Draw hides the real board.
func (d *demonstration) Draw(c paint.Canvas) { c.Box(d.Bounds().Inset(-6), 0, d.Theme().Background) }

func (d *demonstration) DrawOver(c paint.Canvas) {
	t := d.Progress(d.setOff, reachTime)
	way := d.from.Toward(d.to, t*t*(3-2*t))
	at := d.Bounds().At(way.X, way.Y)
	if ripple := d.Progress(d.setOff.Add(reachTime), restTime); ripple > 0 && ripple < 1 {
		side := 16 + 48*ripple
		c.Border(paint.Around(at, side, side), side, 4, paint.White.Fade(1-ripple))
	}
	c.Draw(pointerPicture, paint.R(at.X-4, at.Y-4, 40, 50))
}

var pointerPicture = func() *paint.Picture {
	p, arrow := paint.NewPicture(40, 50), paint.SVG("M4 4 V38 L12.5 30.5 L18.5 44 L25 41 L19 28 H30 Z")
	p.Soft(arrow.Shift(2, 2), paint.Black.Fade(0.35), 3)
	p.Outlined(arrow, paint.White, paint.Black)
	return p
}()

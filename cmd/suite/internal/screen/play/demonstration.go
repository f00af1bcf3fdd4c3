package play

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/demo"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

const (
	lookTime  = time.Second             // at a new position
	reachTime = 450 * time.Millisecond  // for the pointer to get to its next place
	restTime  = 350 * time.Millisecond  // after each click
	endTime   = 2500 * time.Millisecond // at the won position
)

// pointerHome is where the pointer starts, in fractions of the board.
var pointerHome = paint.Pt(0.6, 0.9)

// demonstration lies over a game's board. A pointer makes a move or two on a scene of its own, and then the last.
type demonstration struct {
	widget.Widget
	game    *scene.Game
	scene   scene.Scene
	caption game.Message
	midGame bool // the player's own game has begun
	onEnd   func()

	script  *game.Playthrough // at first only the start, and then with the moves to the win after its place
	writing background.Job    // works those moves out

	from, to paint.Point // the pointer's way, in fractions of the board
	setOff   time.Time
}

func newDemonstration(c *ui.Context, beginning *game.Playthrough, midGame bool, onEnd func()) *demonstration {
	d := &demonstration{
		game:    catalog.Of(beginning),
		caption: game.Say("demo.move"),
		midGame: midGame,
		onEnd:   onEnd,
		script:  beginning,
		from:    pointerHome,
		to:      pointerHome,
	}
	if midGame {
		d.caption = game.Say("demo.midGame")
	}
	// Its clicks only pick pieces up and load boats. The moves come from the script.
	d.scene = d.game.NewScene(scene.Host{
		Say:    c.Say,
		Play:   func(game.Move) bool { return true },
		Refuse: func(game.Message) {},
		Undo:   func() {},
		Quit:   func() {},
		Switch: func(text game.MessageID) *widget.Toggle { return c.KeptSwitch(text, func() {}) },
	})
	d.scene.Base().Focusable = false
	for _, control := range d.scene.Base().Children() {
		control.Base().Disabled = true // it keeps its room, so that the two boards lie alike
	}
	d.scene.Show(ui.ViewOf(beginning))
	d.Add(d.scene, &shield{})
	return d
}

// shield lies over the demonstration's scene, and keeps the player's clicks from it.
type shield struct {
	widget.Widget
}

func (*shield) HandlePointer(widget.PointerEvent) bool { return true }

func (d *demonstration) start() {
	beginning := d.script
	d.writing.Start(d.Root(), func(ctx context.Context) func() {
		script := demo.Won(ctx, beginning)
		return func() {
			d.script = script
			d.After(lookTime, func() { d.playMoves(demo.ShownMoves) })
		}
	})
}

func (d *demonstration) stop() {
	d.writing.Drop()
	d.Remove()
}

// playMoves makes that many more moves, and then skips to the last few.
func (d *demonstration) playMoves(count int) {
	switch {
	case d.script.Place() == d.script.Length():
		d.showGoal()
		d.After(endTime, d.onEnd)
	case count == 0:
		d.showGoal()
		d.skipToEnding()
		d.After(lookTime, func() { d.playMoves(d.script.Length()) })
	default:
		d.clickAlong(d.nextRoute(), func() {
			d.script.Seek(d.script.Place() + 1)
			position := ui.ViewOf(d.script)
			position.Animate = true
			d.scene.Show(position)
			d.After(d.scene.Remaining()+restTime, func() { d.playMoves(count - 1) })
		})
	}
}

func (d *demonstration) showGoal() {
	d.caption = game.Say("demo.goal").WithMessage("Goal", game.Say(wording.MessageOf(d.game.ID, "summary")))
}

// skipToEnding goes to a few moves before the win. A game that has no end just goes on.
func (d *demonstration) skipToEnding() {
	last := d.script.Length()
	if d.script.Step(last).State.Result() != game.Playing {
		d.script.Seek(max(d.script.Place(), last-demo.ShownMoves))
		d.scene.Show(ui.ViewOf(d.script))
	}
}

// nextRoute gives the places to click for the script's next move. A move that no person makes has none.
func (d *demonstration) nextRoute() []paint.Point {
	move := d.script.Step(d.script.Place() + 1).State.Last()
	if move == game.Tick {
		return nil
	}
	if d.game.Auto != nil {
		ownMove, _ := d.game.Auto(d.script.Current())
		if ownMove != "" {
			return nil
		}
	}
	return d.scene.Route(move)
}

// clickAlong takes the pointer to each place in turn and clicks there. In place of the last click it calls then.
func (d *demonstration) clickAlong(route []paint.Point, then func()) {
	if len(route) == 0 {
		then()
		return
	}
	area := d.Bounds()
	target := route[0]
	d.from = d.to
	d.to = paint.Pt((target.X-area.X)/area.W, (target.Y-area.Y)/area.H)
	d.setOff = d.Now()
	d.After(reachTime, func() {
		if len(route) == 1 {
			then()
			return
		}
		d.scene.HandlePointer(widget.PointerEvent{Action: widget.Press, At: target})
		d.scene.HandlePointer(widget.PointerEvent{Action: widget.Release, At: target})
		d.After(restTime, func() { d.clickAlong(route[1:], then) })
	})
}

// Draw hides the real board.
func (d *demonstration) Draw(c paint.Canvas) { c.Box(d.Bounds().Inset(-6), 0, d.Theme().Background) }

// DrawOver paints the pointer, and a ripple where it has just clicked.
func (d *demonstration) DrawOver(c paint.Canvas) {
	t := d.Progress(d.setOff, reachTime)
	eased := t * t * (3 - 2*t)
	way := d.from.Toward(d.to, eased)
	at := d.Bounds().At(way.X, way.Y)
	ripple := d.Progress(d.setOff.Add(reachTime), restTime)
	if ripple > 0 && ripple < 1 {
		side := 16 + 48*ripple
		c.Border(paint.Around(at, side, side), side, 4, paint.White.Fade(1-ripple))
	}
	c.Draw(pointerPicture, paint.R(at.X-4, at.Y-4, 40, 50))
}

// pointerPicture is a mouse pointer with its tip at 4, 4.
var pointerPicture = func() *paint.Picture {
	p := paint.NewPicture(40, 50)
	arrow := paint.SVG("M4 4 V38 L12.5 30.5 L18.5 44 L25 41 L19 28 H30 Z")
	p.Soft(arrow.Shift(2, 2), paint.Black.Fade(0.35), 3)
	p.Outlined(arrow, paint.White, paint.Black)
	return p
}()

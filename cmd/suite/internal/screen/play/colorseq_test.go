package play_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

var lightTones = map[scene.Cue]game.Move{scene.LowTone: "r", scene.MiddleTone: "g", scene.HighTone: "b"}

// listen waits until the device has shown its sequence, and returns it as it was heard.
func listen(t *testing.T, d *driver.Driver) []game.Move {
	t.Helper()
	d.Sounds = nil
	sequence, _ := strings.CutPrefix(d.Playing().Current().Board(), "showing:")
	d.Wait(time.Duration(1+len(sequence)) * time.Second)
	screentest.RequireBoard(t, d, "answering:0")
	var heard []game.Move
	letters := ""
	for _, cue := range d.Sounds {
		if cue != scene.Silence {
			heard = append(heard, lightTones[cue])
			letters += string(lightTones[cue])
		}
	}
	if letters != sequence {
		t.Fatalf("heard %q, but the sequence is %q", letters, sequence)
	}
	return heard
}

func byDigit(_ *testing.T, d *driver.Driver, move game.Move) {
	d.Press('1' + widget.Key(strings.Index("rgb", string(move))))
}

func TestColorseqToLevelThreeAndAMistake(t *testing.T) {
	for name, use := range map[string]hand{"mouse": byMouse, "arrows": byKeyboard, "digits": byDigit} {
		t.Run(name, func(t *testing.T) {
			d := screentest.Open(t, "colorseq seed=42")
			d.Root.ReduceMotion = name == "digits"
			use(t, d, "g")
			for range 2 {
				for _, move := range listen(t, d) {
					use(t, d, move)
				}
			}
			use(t, d, "r") // does nothing while the lights play
			if sequence := listen(t, d); !slices.Equal(sequence, []game.Move{"g", "r", "b"}) {
				t.Fatalf("level 3 is %v", sequence)
			}
			use(t, d, "g")
			screentest.RequireBoard(t, d, "answering:1")
			use(t, d, "g")
			screentest.RequireBoard(t, d, "waiting")
			screentest.RequireText(t, d, "The red circle came next. You reached level 3.")
			d.Press('z', widget.Control)
			screentest.RequireText(t, d, "no undo")
		})
	}
}

func TestColorseqShowsASequenceAgainAfterAPause(t *testing.T) {
	d := screentest.Open(t, "colorseq seed=42")
	d.Type("1")
	byDigit(t, d, listen(t, d)[0])
	d.Wait(1200 * time.Millisecond) // into the first of two lights
	d.Press('p')
	d.Sounds = nil
	d.Wait(10 * time.Second)
	if len(d.Sounds) > 0 {
		t.Fatal("the lights played on in a pause")
	}
	d.Press('p')
	listen(t, d)
}

func TestColorseqKnobChangesOnlyTheDisplay(t *testing.T) {
	d := screentest.Open(t, "colorseq")
	d.Type("4")
	before := d.Frame().Image().Pix
	d.Type("4")
	if bytes.Equal(before, d.Frame().Image().Pix) {
		t.Error("nothing changed")
	}
	screentest.RequireBoard(t, d, "waiting")
}

func TestColorseqsMistakeIsHeardAndItsLevelStays(t *testing.T) {
	d := screentest.Open(t, "colorseq seed=42")
	d.Type("1")
	byDigit(t, d, listen(t, d)[0])
	listen(t, d)
	d.Sounds = nil
	byDigit(t, d, "g")
	d.Wait(time.Minute)
	if want := []scene.Cue{scene.RefusalCue, scene.LossCue}; !slices.Equal(d.Sounds, want) {
		t.Errorf("heard %v, want %v", d.Sounds, want)
	}
	fact := driver.First[scene.Scene](d).Facts()[0]
	if fact.Label.ID != "colorseq.reached" || fact.Value.Text != "2" {
		t.Errorf("the figure shown is %v", fact)
	}
}

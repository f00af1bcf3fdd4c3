package sound

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"parlour/game/scene"
)

func TestCuesAreShortQuietDistinctAndDoNotClick(t *testing.T) {
	heard := map[string]scene.Cue{}
	for cue := scene.MoveCue; cue <= scene.HighTone; cue++ {
		samples := synthesise(cue, 1)
		level := func(i int) float64 {
			return math.Abs(float64(samples[i])) / math.MaxInt16
		}
		count := len(samples)
		peak := 0.0
		for i := range count {
			peak = max(peak, level(i))
		}
		if count > 3*sampleRate/2 || peak < 0.05 || peak > 0.4 || level(0) > 0.002 || level(count-1) > 0.002 {
			t.Errorf("cue %d: %d samples, peak %.2f, from %.3f to %.3f", cue, count, peak, level(0), level(count-1))
		}
		sound := fmt.Sprint(samples)
		other, same := heard[sound]
		if same {
			t.Errorf("cues %d and %d sound the same", cue, other)
		}
		heard[sound] = cue
	}
}

type mockCard struct {
	played chan int
	err    error
}

func (m mockCard) play(samples []int16) error {
	m.played <- len(samples)
	return m.err
}

func (mockCard) rest() error { return nil }

func TestTheDeviceOpensOnlyForAnAudibleCue(t *testing.T) {
	card := mockCard{played: make(chan int)}
	opened := 0
	speaker := NewSpeaker()
	speaker.open = func() (device, error) {
		opened++
		return card, nil
	}
	speaker.Play(scene.Silence, 1)
	speaker.Play(scene.WinCue, 0)
	speaker.Play(scene.MoveCue, 1)
	got := <-card.played
	want := len(synthesise(scene.MoveCue, 1))
	if got != want || opened != 1 {
		t.Fatalf("played %d samples, want %d; opened %d times", got, want, opened)
	}
}

func TestPlayNeverWaitsForTheDevice(t *testing.T) {
	for name, open := range map[string]func() (device, error){
		"missing": func() (device, error) { return nil, errors.New("no device") },
		"hanging": func() (device, error) {
			<-t.Context().Done()
			return nil, t.Context().Err()
		},
		"unplugged": func() (device, error) { return mockCard{make(chan int, 1), errors.New("gone")}, nil },
	} {
		speaker := NewSpeaker()
		speaker.open = open
		for range 100 {
			speaker.Play(scene.MoveCue, 1)
		}
		waiting := len(speaker.requests)
		if waiting < cap(speaker.requests)-1 {
			t.Errorf("%s: the device still takes cues; %d are waiting", name, waiting)
		}
	}
}

// Package sound plays Parlour's short, synthesised cues. With no sound device,
// or one that goes away, it stays silent and keeps nobody waiting.
package sound

import (
	"sync"
	"time"

	"parlour/game/scene"
)

const (
	// staleAfter drops a cue that had to wait, as for the device to open.
	staleAfter = 300 * time.Millisecond
	// restAfter is the time from the last cue until the device may rest. It is longer than any cue.
	restAfter = 2 * time.Second
	// latency is how much sound the device is given ahead.
	latency = 40 * time.Millisecond
	// applicationName is what the system's volume control shows.
	applicationName = "Parlour"
)

// device is the sound card. Any error is final.
type device interface {
	// play starts a sound, over any that is playing, and does not wait for its end.
	play(samples []int16) error
	// rest lets go of the device, as far as that is possible, until the next play.
	rest() error
}

// request is a cue that waits to be played.
type request struct {
	cue    scene.Cue
	volume float64
	asked  time.Time
}

// Speaker plays cues on a goroutine of its own, which the first cue starts.
type Speaker struct {
	open     func() (device, error)
	start    sync.Once
	requests chan request
}

// NewSpeaker returns a speaker that has not yet touched the sound device.
func NewSpeaker() *Speaker { return &Speaker{open: openDevice, requests: make(chan request, 8)} }

// Play sounds a cue at a volume from 0 to 1. It never blocks.
func (s *Speaker) Play(cue scene.Cue, volume float64) {
	if cue == scene.Silence || volume <= 0 {
		return
	}
	s.start.Do(func() { go s.run() })
	select {
	case s.requests <- request{cue, min(1, volume), time.Now()}:
	default: // the device is slow or gone
	}
}

// run plays the cues as they come, until the device fails.
func (s *Speaker) run() {
	card, err := s.open()
	silence := time.NewTimer(restAfter)
	defer silence.Stop()
	for err == nil {
		select {
		case r := <-s.requests:
			if time.Since(r.asked) < staleAfter {
				err = card.play(synthesise(r.cue, r.volume))
				silence.Reset(restAfter)
			}
		case <-silence.C:
			err = card.rest()
		}
	}
}

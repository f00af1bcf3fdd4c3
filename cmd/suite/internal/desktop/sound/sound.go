// Package sound plays Parlour's short, synthesised cues. With no sound device,
// or one that goes away, it stays silent and keeps nobody waiting.
package sound

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"parlour/game/scene"
)

const (
	// staleAfter drops a cue that had to wait, as for the device to open.
	staleAfter = 300 * time.Millisecond
	// restAfter is the silence after which the device is suspended, so that it costs nothing at rest.
	restAfter = 2 * time.Second
)

// device is the sound card. Any error is final.
type device interface {
	play(samples []byte) error
	rest() error
}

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
func NewSpeaker() *Speaker { return &Speaker{open: openCard, requests: make(chan request, 8)} }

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

// card is the real device. Ebitengine's own audio package would end the program where there is none.
type card struct {
	context *oto.Context
	players []*oto.Player // a player that is collected falls silent
}

func openCard() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
		BufferSize: 40 * time.Millisecond, ApplicationName: "Parlour",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &card{context: context}, context.Err()
}

func (c *card) play(samples []byte) error {
	if err := c.context.Resume(); err != nil {
		return err
	}
	player := c.context.NewPlayer(bytes.NewReader(samples))
	player.Play()
	c.players = append(slices.DeleteFunc(c.players, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
	return c.context.Err()
}

func (c *card) rest() error {
	c.players = nil
	return c.context.Suspend()
}

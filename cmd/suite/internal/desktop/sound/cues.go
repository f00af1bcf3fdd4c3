package sound

import (
	"math"

	"parlour/game/scene"
)

const sampleRate = 44100

// note is one struck or held sound. Times are in seconds.
type note struct {
	start    float64
	length   float64
	pitch    float64 // in hertz
	loudness float64 // the peak, where 1 is full scale
	held     bool    // it keeps its strength like a buzzer, and does not die away like wood
}

// The pitches of the cues, from one pentatonic scale so that any two sound well together.
const (
	a3 = 220.00
	c4 = 261.63
	d4 = 293.66
	e4 = 329.63
	g4 = 392.00
	a4 = 440.00
	c5 = 523.25
	e5 = 659.26
	g5 = 783.99
	c6 = 1046.50
)

// cues gives the notes of each cue.
var cues = map[scene.Cue][]note{
	scene.MoveCue: {
		{length: 0.07, pitch: a4, loudness: 0.2},
	},
	scene.RefusalCue: {
		{length: 0.1, pitch: c4, loudness: 0.22},
		{start: 0.08, length: 0.14, pitch: a3, loudness: 0.22},
	},
	scene.CaptureCue: {
		{length: 0.1, pitch: e5, loudness: 0.18},
		{start: 0.06, length: 0.2, pitch: g5, loudness: 0.18},
	},
	scene.WinCue: {
		{length: 0.3, pitch: c5, loudness: 0.17},
		{start: 0.1, length: 0.3, pitch: e5, loudness: 0.17},
		{start: 0.2, length: 0.3, pitch: g5, loudness: 0.17},
		{start: 0.32, length: 0.7, pitch: c6, loudness: 0.17},
	},
	scene.LossCue: {
		{length: 0.3, pitch: g4, loudness: 0.18},
		{start: 0.18, length: 0.3, pitch: e4, loudness: 0.18},
		{start: 0.36, length: 0.6, pitch: d4, loudness: 0.18},
	},
	scene.LowTone:    {{length: 0.3, pitch: c4, loudness: 0.18, held: true}},
	scene.MiddleTone: {{length: 0.3, pitch: g4, loudness: 0.16, held: true}},
	scene.HighTone:   {{length: 0.3, pitch: e5, loudness: 0.14, held: true}},
}

// synthesise returns a cue as the samples of one channel.
func synthesise(cue scene.Cue, volume float64) []int16 {
	seconds := 0.0
	for _, n := range cues[cue] {
		seconds = max(seconds, n.start+n.length)
	}
	samples := make([]int16, int(seconds*sampleRate))
	for i := range samples {
		level := 0.0
		for _, n := range cues[cue] {
			level += n.at(float64(i)/sampleRate - n.start)
		}
		samples[i] = int16(level * volume * math.MaxInt16)
	}
	return samples
}

// at is the note's level t seconds after its start. It fades in and out, or it would click.
func (n note) at(t float64) float64 {
	const (
		fadeIn   = 0.006 // seconds
		fadeOut  = 0.024
		decay    = 4    // how fast a struck note dies away
		overtone = 0.18 // the share of the third harmonic, which makes the tone less plain
	)
	if t < 0 || t > n.length {
		return 0
	}
	envelope := min(1, t/fadeIn, (n.length-t)/fadeOut)
	if !n.held {
		envelope *= math.Exp(-decay * t / n.length)
	}
	phase := 2 * math.Pi * n.pitch * t
	wave := (1-overtone)*math.Sin(phase) + overtone*math.Sin(3*phase)
	return n.loudness * envelope * wave
}

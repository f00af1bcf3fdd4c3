package sound

import (
	"encoding/binary"
	"math"

	"parlour/game/scene"
)

const sampleRate = 44100

// note is one struck or held sound. Times are in seconds.
type note struct {
	start, length float64
	pitch         float64 // in hertz
	loudness      float64 // the peak, where 1 is full scale
	held          bool    // it keeps its strength like a buzzer, and does not die away like wood
}

// The pitches of the cues, from one pentatonic scale so that any two sound well together.
const (
	a3, c4, d4, e4, g4, a4 = 220.00, 261.63, 293.66, 329.63, 392.00, 440.00
	c5, e5, g5, c6         = 523.25, 659.26, 783.99, 1046.50
)

var cues = map[scene.Cue][]note{
	scene.MoveCue:    {{0, 0.07, a4, 0.2, false}},
	scene.RefusalCue: {{0, 0.1, c4, 0.22, false}, {0.08, 0.14, a3, 0.22, false}},
	scene.CaptureCue: {{0, 0.1, e5, 0.18, false}, {0.06, 0.2, g5, 0.18, false}},
	scene.WinCue:     {{0, 0.3, c5, 0.17, false}, {0.1, 0.3, e5, 0.17, false}, {0.2, 0.3, g5, 0.17, false}, {0.32, 0.7, c6, 0.17, false}},
	scene.LossCue:    {{0, 0.3, g4, 0.18, false}, {0.18, 0.3, e4, 0.18, false}, {0.36, 0.6, d4, 0.18, false}},
	scene.LowTone:    {{0, 0.3, c4, 0.18, true}},
	scene.MiddleTone: {{0, 0.3, g4, 0.16, true}},
	scene.HighTone:   {{0, 0.3, e5, 0.14, true}},
}

// synthesise returns a cue as mono, 16-bit, little-endian samples.
func synthesise(cue scene.Cue, volume float64) []byte {
	seconds := 0.0
	for _, n := range cues[cue] {
		seconds = max(seconds, n.start+n.length)
	}
	var data []byte
	for i := range int(seconds * sampleRate) {
		level := 0.0
		for _, n := range cues[cue] {
			level += n.at(float64(i)/sampleRate - n.start)
		}
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(level*volume*math.MaxInt16)))
	}
	return data
}

// at is the note's level t seconds after its start. It fades in and out, or it would click.
func (n note) at(t float64) float64 {
	const fade = 0.006
	if t < 0 || t > n.length {
		return 0
	}
	envelope := min(1, t/fade, (n.length-t)/(4*fade))
	if !n.held {
		envelope *= math.Exp(-4 * t / n.length)
	}
	phase := 2 * math.Pi * n.pitch * t
	return n.loudness * envelope * (0.82*math.Sin(phase) + 0.18*math.Sin(3*phase))
}

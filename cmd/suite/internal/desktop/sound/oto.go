package sound

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// otoDevice plays through oto, which knows every system. Ebitengine's own audio package would end the program
// where there is no device.
type otoDevice struct {
	context *oto.Context
	players []*oto.Player // a player that is collected falls silent
}

func openOto() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatSignedInt16LE,
		BufferSize:      latency,
		ApplicationName: applicationName,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &otoDevice{context: context}, context.Err()
}

func (d *otoDevice) play(samples []int16) error {
	if err := d.context.Resume(); err != nil {
		return err
	}
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if err != nil {
		return err
	}
	player := d.context.NewPlayer(bytes.NewReader(data))
	player.Play()
	d.players = slices.DeleteFunc(d.players, func(earlier *oto.Player) bool { return !earlier.IsPlaying() })
	d.players = append(d.players, player)
	return d.context.Err()
}

// rest stops feeding the device, which is all that oto offers: its context cannot be closed, nor made a second time.
func (d *otoDevice) rest() error {
	d.players = nil
	return d.context.Suspend()
}

package sound

import (
	"math"
	"sync"

	"github.com/jfreymuth/pulse"
)

// openDevice prefers the desktop's sound server, PulseAudio or PipeWire. Without one, oto plays through ALSA.
func openDevice() (device, error) {
	server := &soundServer{}
	if err := server.connect(); err != nil {
		return openOto()
	}
	return server, nil
}

// soundServer plays through a connection that lasts only while there is sound. Oto would keep
// its stream open for good, and a server lets no speaker or headset sleep while it has a stream.
type soundServer struct {
	client *pulse.Client // nil while at rest
	stream *pulse.PlaybackStream
	mixer  mixer
}

func (s *soundServer) connect() error {
	client, err := pulse.NewClient(pulse.ClientApplicationName(applicationName))
	if err != nil {
		return err
	}
	stream, err := client.NewPlayback(
		pulse.Int16Reader(s.mixer.read),
		pulse.PlaybackMediaName(applicationName),
		pulse.PlaybackSampleRate(sampleRate),
		pulse.PlaybackLatency(latency.Seconds()),
	)
	if err != nil {
		client.Close()
		return err
	}
	s.client = client
	s.stream = stream
	return nil
}

func (s *soundServer) play(samples []int16) error {
	if s.client == nil {
		if err := s.connect(); err != nil {
			return err
		}
	}
	s.mixer.add(samples)
	s.stream.Start() // this does nothing if it is running
	return s.stream.Error()
}

func (s *soundServer) rest() error {
	if s.client != nil {
		s.stream.Close()
		s.client.Close()
		s.client = nil
	}
	return nil
}

// mixer holds the sound that is still to be played. It is safe for concurrent use.
type mixer struct {
	lock    sync.Mutex
	pending []int16
}

// add lays a sound over whatever is playing.
func (m *mixer) add(samples []int16) {
	m.lock.Lock()
	defer m.lock.Unlock()
	overlap := min(len(samples), len(m.pending))
	for i := range overlap {
		sum := int(m.pending[i]) + int(samples[i])
		m.pending[i] = int16(max(math.MinInt16, min(sum, math.MaxInt16)))
	}
	m.pending = append(m.pending, samples[overlap:]...)
}

// read fills a buffer with the next samples, and with silence once there are none.
func (m *mixer) read(buffer []int16) (int, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	count := copy(buffer, m.pending)
	clear(buffer[count:])
	m.pending = m.pending[count:]
	return len(buffer), nil
}

package sound

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"

	"parlour/game/scene"
)

func TestSoundsThatOverlapAreAddedUp(t *testing.T) {
	var m mixer
	next := func(count int) []int16 {
		buffer := slices.Repeat([]int16{99}, count)
		_, _ = m.read(buffer) // it never fails
		return buffer
	}
	m.add([]int16{1, 2, math.MaxInt16})
	heard := next(1)
	m.add([]int16{10, 20, 30})
	heard = append(heard, next(5)...)
	if !slices.Equal(heard, []int16{1, 12, math.MaxInt16, 30, 0, 0}) {
		t.Errorf("heard %v", heard)
	}
}

// waitFor fails the test if something does not come true.
func waitFor(t *testing.T, what string, isTrue func() bool) {
	t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for !isTrue() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// startServer runs a PulseAudio of the test's own, with a speaker that makes no sound, and connects to it.
func startServer(t *testing.T) *pulse.Client {
	_, err := exec.LookPath("pulseaudio")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs pulseaudio")
	}
	home := t.TempDir()
	socket := filepath.Join(home, "socket")
	t.Setenv("HOME", home)
	t.Setenv("PULSE_SERVER", "unix:"+socket)
	server := exec.CommandContext(t.Context(), "pulseaudio", "-n", "--exit-idle-time=-1",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket,
		"--load=module-null-sink",
		"--load=module-suspend-on-idle timeout=0",
	)
	server.Env = []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() }) // it reports being killed
	var client *pulse.Client
	waitFor(t, "the server", func() bool {
		client, err = pulse.NewClient()
		return err == nil
	})
	t.Cleanup(client.Close)
	return client
}

func TestTheServersSpeakerSleepsBetweenSounds(t *testing.T) {
	const (
		running   = 0
		suspended = 2
	)
	observer := startServer(t)
	speakerIs := func(state uint32) func() bool {
		return func() bool {
			var sinks proto.GetSinkInfoListReply
			if err := observer.RawRequest(&proto.GetSinkInfoList{}, &sinks); err != nil {
				t.Fatal(err)
			}
			return sinks[0].State == state
		}
	}
	card, err := openDevice()
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		if err := card.play(synthesise(scene.MoveCue, 1)); err != nil {
			t.Fatal(err)
		}
		waitFor(t, "the speaker to play", speakerIs(running))
		if err := card.rest(); err != nil {
			t.Fatal(err)
		}
		waitFor(t, "the speaker to sleep", speakerIs(suspended))
	}
}

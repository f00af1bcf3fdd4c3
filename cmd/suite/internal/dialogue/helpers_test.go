package dialogue

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
)

const (
	// patience is how long a whole dialogue may take before its test fails.
	patience = 2 * time.Minute
	// quickThinking keeps the computer and the coach from slowing the tests.
	quickThinking = 20 * time.Millisecond
)

// pupil answers each prompt, knowing only what was said since the last one. An empty answer ends the input.
type pupil struct {
	answer     func(said string) string
	transcript strings.Builder
	heard      int // how much of the transcript has been answered
	unread     strings.Reader
}

func (p *pupil) Read(buffer []byte) (int, error) {
	if p.unread.Len() == 0 {
		line := p.answer(p.transcript.String()[p.heard:])
		p.heard = p.transcript.Len()
		if line == "" {
			return 0, io.EOF
		}
		p.unread.Reset(line + "\n")
	}
	return p.unread.Read(buffer)
}

func run(t *testing.T, input io.Reader, output io.Writer, start Start) error {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if start.Folder == "" {
		start.Folder = t.TempDir()
	}
	if start.ThinkingTime == 0 {
		start.ThinkingTime = quickThinking
	}
	err := Run(ctx, input, output, start)
	if ctx.Err() != nil {
		t.Fatal("the dialogue did not end")
	}
	return err
}

// converse runs a dialogue with a pupil, and returns all that it printed.
func converse(t *testing.T, start Start, answer func(said string) string) string {
	t.Helper()
	p := &pupil{answer: answer}
	if err := run(t, p, &p.transcript, start); err != nil {
		t.Fatal(err)
	}
	return p.transcript.String()
}

// typeLines runs a dialogue with piped lines, and returns all that it printed.
func typeLines(t *testing.T, start Start, lines ...string) string {
	t.Helper()
	var output strings.Builder
	if err := run(t, strings.NewReader(strings.Join(lines, "\n")), &output, start); err != nil {
		t.Fatal(err)
	}
	return output.String()
}

// wantInOrder checks that a transcript holds some texts, one after another.
func wantInOrder(t *testing.T, transcript string, texts ...string) {
	t.Helper()
	rest := transcript
	for _, text := range texts {
		_, after, found := strings.Cut(rest, text)
		if !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", text, transcript)
		}
		rest = after
	}
}

func wantAbsent(t *testing.T, transcript string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(transcript, text) {
			t.Errorf("%q should not be in:\n%s", text, transcript)
		}
	}
}

// sitDown opens a data folder as the window does, and returns the sitting with its loop.
func sitDown(t *testing.T, folder string) (*sitting.Sitting, *background.Queue) {
	loop := background.NewQueue(time.Now())
	s := sitting.New(loop, store.Open(folder, nil), func() locale.Language { return locale.English })
	t.Cleanup(s.Close)
	return s, loop
}

func mustOpen(t *testing.T, opener sitting.Opener) *sitting.Game {
	t.Helper()
	open, err := opener.Now()
	if err != nil {
		t.Fatal(err)
	}
	return open
}

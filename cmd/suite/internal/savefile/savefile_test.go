package savefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

// wander plays at random, with a clock that runs, and then undoes a move if it may.
func wander(t testing.TB, code string, moves int) *game.Playthrough {
	play := playtest.Begin(t, code, "")
	random := game.NewRandom(1)
	for play.Length() < moves && play.Current().Result() == game.Playing {
		legal := play.Current().Moves()
		play.Elapsed += time.Duration(random.Below(3)*random.Below(900)) * time.Millisecond
		playtest.Continue(t, play, string(legal[random.Below(len(legal))]))
	}
	_ = play.Undo()
	if play.Definition.Players() == 2 {
		play.Seats[0] = game.Seat{Computer: true, Strength: game.Medium}
		play.Help |= game.UsedHint
	}
	return play
}

func encoded(t testing.TB, play *game.Playthrough) string {
	data, err := Encode(play)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantSame(t *testing.T, text string, want *game.Playthrough) {
	t.Helper()
	got, err := Decode([]byte(text))
	if playtest.Describe(got) != playtest.Describe(want) {
		t.Fatalf("%q opens as\n%s%v\nwant\n%s", text, playtest.Describe(got), err, playtest.Describe(want))
	}
	if got.Names != want.Names || got.Resigned != want.Resigned {
		t.Fatalf("%q opens with the names %q, and %v resigned", text, got.Names, got.Resigned)
	}
	summary, err := Peek([]byte(text))
	if !reflect.DeepEqual(summary, Summarize(want)) {
		t.Fatalf("the summary is %v, %v; want %v", summary, err, Summarize(want))
	}
}

func TestEveryGameComesBackWhole(t *testing.T) {
	for _, g := range catalog.Games() {
		for _, moves := range []int{0, 40} {
			play := wander(t, string(g.ID)+" seed=1", moves)
			wantSame(t, encoded(t, play), play)
		}
	}
}

// The files in testdata/v1 were written by the first version, and are never to be written again.
func TestVersionOneOpens(t *testing.T) {
	expected, err := os.ReadFile("testdata/v1/expected.txt")
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("testdata/v1/*" + Extension)
	var got strings.Builder
	for _, path := range paths {
		play, err := Read(path)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&got, "%s: %d of %d, %s, help %d, %s, %s\n", filepath.Base(path), play.Place(), play.Length(),
			Seats(play.Seats), play.Help, play.Elapsed, play.Current().Board())
	}
	if got.String() != disk.Text(expected) {
		t.Errorf("the files open as\n%s", &got)
	}
}

func TestSecretsAreNotWrittenPlainly(t *testing.T) {
	for code, secret := range map[string]string{"hangman word=giraffe": "giraffe", "maze": "#"} {
		if text := encoded(t, playtest.Begin(t, code, "")); strings.Contains(text, secret) {
			t.Errorf("the file gives the secret away:\n%s", text)
		}
	}
}

func TestEditorsAndMailChangeNothing(t *testing.T) {
	for _, code := range []string{`hangman word="jää äär" lang=et`, "picnic", "boxes"} {
		play := wander(t, code, 30)
		text := encoded(t, play)
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, changed := range []string{"\uFEFF" + text, wide, strings.TrimSpace(text), "\n\n" + text} {
			wantSame(t, changed, play)
		}
		for _, lineEnd := range []string{"\r\n", "\r", "\n\n", " \t\n", "\n  ", " \r\n\r\n"} {
			wantSame(t, strings.ReplaceAll(text, "\n", lineEnd), play)
		}
	}
}

func TestACutFileIsNeverAShorterGame(t *testing.T) {
	text := strings.TrimSpace(encoded(t, wander(t, "hangman word=šõäöü lang=et", 6)))
	for _, text := range []string{text, strings.TrimSpace(encoded(t, wander(t, "hanoi", 60)))} {
		for length := range len(text) {
			_, decodeErr := Decode([]byte(text[:length]))
			_, peekErr := Peek([]byte(text[:length]))
			if !errors.Is(decodeErr, disk.ErrCut) || !errors.Is(peekErr, disk.ErrCut) {
				t.Fatalf("%q gives %v and %v", text[:length], decodeErr, peekErr)
			}
		}
	}
}

func TestEveryGarbledByteIsNoticed(t *testing.T) {
	text := encoded(t, wander(t, "hanoi", 20))
	for at := range len(text) {
		for _, flip := range []byte{1, 2, 0x80} {
			garbled := []byte(text)
			garbled[at] ^= flip
			if text[at] == '\n' && garbled[at] == '\v' {
				continue // still white space
			}
			if _, err := Decode(garbled); err == nil {
				t.Fatalf("%q opens", garbled)
			}
		}
	}
}

func TestAFaultIsNamed(t *testing.T) {
	text := encoded(t, playtest.Begin(t, "hanoi discs=3", "12 13"))
	for _, c := range []struct{ old, changed, want string }{
		{"version 1", "version 3", "file.newer"},
		{"Parlour saved", "Dear", "save.foreign"},
		{"code hanoi discs=3", "code hanoi discs=30", "save.badCode"},
		{"code hanoi discs=3", "code maze level=/etc/hostname", "save.badCode"},
		{"settings hanoi", "settings slide", "Key=(settings)"},
		{"person person", "person hard", "Key=(seats)"},
		{"help none", "help much", "Key=(help)"},
		{"time 0.000", "time -1.000", "Key=(time)"},
		{"place 2", "place 3", "Key=(place)"},
		{"result playing", "result won", "Key=(result)"},
		{"12 13", "12 12", "move.numbered Number=(2)"},
		{"12 13", "12 23", "save.altered"},
	} {
		_, err := Decode([]byte(strings.Replace(text, c.old, c.changed, 1)))
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", c.changed, err, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	paths, _ := filepath.Glob("testdata/v1/*" + Extension)
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		f.Add(string(data[:strings.LastIndex(string(data), "end ")]))
	}
	f.Fuzz(func(t *testing.T, body string) {
		_, _ = Peek([]byte(body))
		// A right checksum lets the fuzzer past it.
		if play, err := Decode([]byte(body + "\nend " + checksum(body))); err == nil {
			wantSame(t, encoded(t, play), play)
		}
	})
}

const longGame = 100_000

// longPlay moves to and fro, four times a second.
func longPlay(t testing.TB, code string, there, back game.Move) *game.Playthrough {
	play := playtest.Begin(t, code, "")
	for i := range longGame {
		play.Elapsed += 250 * time.Millisecond
		if err := play.Play([]game.Move{there, back}[i%2]); err != nil {
			t.Fatal(err)
		}
	}
	return play
}

func TestALongGameFits(t *testing.T) {
	play, err := Decode([]byte(encoded(t, longPlay(t, "hanoi", "13", "31"))))
	if err != nil || play.Place() != longGame {
		t.Fatal(err)
	}
}

func BenchmarkLongGame(b *testing.B) {
	meadow := strings.Repeat(strings.Repeat(".", 101)+"/", 100) + "o" + strings.Repeat(".", 99) + "^"
	hanoi := longPlay(b, "hanoi discs=10", "13", "31")
	picnic := longPlay(b, "picnic board="+meadow, "e", "w")
	for _, play := range []*game.Playthrough{hanoi, picnic} {
		path := filepath.Join(b.TempDir(), "long"+Extension)
		name := string(play.Definition.ID)
		b.Run(name+"/save", func(b *testing.B) {
			for b.Loop() {
				if err := Write(path, play); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/open", func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(path); err != nil {
					b.Fatal(err)
				}
			}
		})
		for _, place := range []int{100, longGame} {
			b.Run(fmt.Sprint(name, "/undo-move-snapshot-at-", place), func(b *testing.B) {
				move := play.Step(place).State.Last()
				play := play.Snapshot()
				for b.Loop() {
					play.Seek(place - 1)
					if err := play.Play(move); err != nil {
						b.Fatal(err)
					}
					play.Snapshot()
				}
			})
		}
	}
}

func TestNoGameBeginsThatCouldNotBeOpenedAgain(t *testing.T) {
	maze := game.Code{Game: "maze"}.With("board", "...../...../...../...../.....")
	hangman := game.Code{Game: "hangman"}.With("word", "pear")
	for value, mustBegin := range map[string]bool{
		"two  words": true, "a\tb": true, "„é”": true,
		`7"`: false, `"a"`: false, "a\nb": false, "a\rb": false, "p\xe1lya": false,
	} {
		for _, code := range []game.Code{maze.With("level", value), hangman.With("list", value)} {
			play, err := catalog.Begin(code, func(string) ([]byte, error) { return []byte("pear\n"), nil })
			if err == nil {
				wantSame(t, encoded(t, play), play)
			} else if mustBegin {
				t.Errorf("%q: got %v", code, err)
			}
		}
	}
}

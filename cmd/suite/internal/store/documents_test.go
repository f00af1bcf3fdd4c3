package store

import (
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

var christmas = time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)

// The folder testdata/v1 was written by the first version, and is never to be written again.
func TestVersionOneOpens(t *testing.T) {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/v1")))
	r := start(t, folder)
	p := r.Profile("Jüri")
	for _, c := range []struct{ got, want any }{
		{r.Window(), Window{Width: 1280, Height: 800}},
		{r.Players(), []Player{{}, {"Jüri", 3, false}, {"a:b", 7, true}}},
		{r.LastPlayer().Name, "Jüri"},
		{r.CheckPassword("a:b", "parlour 1"), nil},
		{p.Settings(), Settings{
			Theme:        DarkTheme,
			Zoom:         1.5,
			ReduceMotion: true,
			Volume:       0.25,
			Muted:        true,
			Language:     "et",
			LastPlayed:   "hanoi",
			Choices:      map[game.ID]Choice{"boxes": {Options: "boxes size=3", Seats: savefile.Seats(againstHard)}},
			Demonstrated: map[game.ID]bool{"hanoi": true},
			Challenges:   map[Challenge]Score{ChallengeOf(christmas, "slide"): {Figure: 40, Unit: Moves, Stars: 2}},
			Steps:        map[Step]Score{},
			Errands:      map[game.ID]Errand{},
			Switches:     map[game.MessageID]bool{"hangman.atOnce": true},
			Shuffles:     map[string]Shuffle{"et": {Seed: 7, Drawn: 1}},
		}},
		{p.Draft("maze"), "A draft\n.....\n"},
		{p.RecordBook().Records["breakthrough size=6"].Opponents["hard"], Tally{Wins: 1, Streak: 1}},
		{p.RecordBook().Records["hanoi discs=3"].Best, Score{Figure: 7, Unit: Moves, Stars: 3}},
		{len(p.Recent()), 4},
		{p.Waiting(), map[game.ID]bool{"hanoi": true, "hangman": false}},
		{len(r.Levels("maze").Paths()) + len(r.WordLists("et").Paths()), 2},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("got %+v, want %+v", c.got, c.want)
		}
	}
	r.wantMessages(t)
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	first := start(t, t.TempDir())
	first.guest.ChangeSettings(func(s *Settings) { s.Demonstrated["queens"] = true })
	first.Flush()
	second := start(t, first.Folder())
	first.guest.ChangeSettings(func(s *Settings) {
		s.Theme = DarkTheme
		s.Demonstrated = map[game.ID]bool{"hanoi": true}
	})
	second.guest.ChangeSettings(func(s *Settings) {
		s.Volume = 0
		s.Demonstrated["slide"] = true
	})
	first.Close()
	got := second.restart(t).guest.Settings()
	if got.Theme != DarkTheme || got.Volume != 0 ||
		!reflect.DeepEqual(got.Demonstrated, map[game.ID]bool{"hanoi": true, "slide": true}) {
		t.Errorf("got %+v", got)
	}
}

func TestSettingsOutOfRangeAreNotKept(t *testing.T) {
	r := start(t, t.TempDir())
	want := r.guest.Settings()
	r.guest.ChangeSettings(func(s *Settings) {
		s.Theme = "plaid"
		s.Zoom = math.NaN()
		s.Volume = 9
		s.Choices = nil
	})
	r.SetWindow(Window{Width: -1, Height: 600})
	r = r.restart(t)
	if !reflect.DeepEqual(r.guest.Settings(), want) || r.Window() != (Window{}) {
		t.Errorf("got %+v and %v", r.guest.Settings(), r.Window())
	}
}

func TestADamagedDocumentIsSetAside(t *testing.T) {
	for text, cause := range map[string]string{
		``:                                   "file.cut",
		`{"version":1,"data":{"wid`:          "file.cut",
		"\x00\xff":                           "file.garbled",
		`{}`:                                 "file.garbled",
		`{"version":1,"data":{"width":"x"}}`: "file.garbled",
		`{"version":1,"data":{}} }`:          "file.garbled",
		`{"version":2,"data":[]}`:            "file.newer",
	} {
		for _, whileRunning := range []bool{false, true} {
			r := start(t, t.TempDir())
			must(t, os.WriteFile(r.path("window.json"), []byte(text), 0o600))
			if !whileRunning {
				r = r.restart(t)
			}
			r.SetWindow(Window{Width: 900, Height: 700})
			said := r.wantMessages(t, "store.setAside")[0].Error()
			if !strings.Contains(said, cause) {
				t.Errorf("%q: got %s, want %s", text, said, cause)
			}
			r = r.restart(t)
			if contents(t, r.files("set-aside/*window.json")[0]) != text || r.Window().Width != 900 {
				t.Errorf("%q was lost, or blocks saving", text)
			}
		}
	}
}

func TestAFolderInAFilesPlaceIsSetAside(t *testing.T) {
	r := start(t, t.TempDir())
	must(t, errors.Join(os.Mkdir(r.path("players.json"), 0o700), os.Mkdir(r.path(accountsFile), 0o700)))
	r = r.restart(t)
	r.Players()
	r.wantMessages(t, "store.setAside", "store.setAside")
}

func TestACutDocumentIsNeverAShorterOne(t *testing.T) {
	text := strings.TrimSpace(contents(t, "testdata/v1/"+playerFolder("Jüri")+"/settings.json"))
	for length := range len(text) {
		_, err := decodeJSON([]byte(text[:length]), Settings{})
		if !errors.Is(err, disk.ErrCut) {
			t.Fatalf("%q gives %v", text[:length], err)
		}
	}
}

func TestARecordInAnUnknownUnitIsGarbled(t *testing.T) {
	text := strings.Replace(contents(t, "testdata/v1/"+playerFolder("Jüri")+"/records.json"), `"moves"`, `"mioves"`, 1)
	_, err := decodeJSON([]byte(text), RecordBook{})
	if !errors.Is(err, errGarbled) {
		t.Errorf("got %v", err)
	}
}

func FuzzDocuments(f *testing.F) {
	names := []string{"settings.json", "records.json", "drafts.json", "../../players.json", "../../window.json"}
	for _, name := range names {
		f.Add([]byte(contents(f, "testdata/v1/"+playerFolder("Jüri")+"/"+name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		wantStable(t, windowKind, data)
		wantStable(t, rosterKind, data)
		wantStable(t, settingsKind, data)
		wantStable(t, recordsKind, data)
		wantStable(t, draftsKind(nil), data)
		wantStable(t, orderKind, data)
		wantStable(t, drillsKind, data)
		wantStable(t, programsKind(nil), data)
	})
}

// wantStable checks that whatever can be read is written back the same.
func wantStable[T any](t *testing.T, k kind[T], data []byte) {
	rewrite := func(data []byte) ([]byte, error) {
		contents, err := decodeJSON(data, k.changed(k.blank))
		if err != nil {
			return nil, err
		}
		k.tidy(&contents.Data)
		return encodeJSON(contents)
	}
	written, err := rewrite(data)
	if err != nil {
		return
	}
	again, err := rewrite(written)
	must(t, err)
	if string(again) != string(written) {
		t.Errorf("%s became %s", written, again)
	}
}

func TestCollections(t *testing.T) {
	r := start(t, t.TempDir())
	mazes := r.Levels("maze")
	for _, title := range []string{"../../x", "CON", "", "Tündér: út?", "Tündér út"} {
		_, err := mazes.Write(title, []byte(title))
		must(t, err)
	}
	for range 2 {
		_, err := mazes.Add("x", []byte("imported"))
		must(t, err)
	}
	must(t, mazes.Remove(mazes.Path("")))
	var want []string
	for _, name := range []string{"CON_.txt", "Tündér-út.txt", "x-2.txt", "x.txt"} {
		want = append(want, r.path("levels", "maze", name))
	}
	if !slices.Equal(mazes.Paths(), want) || contents(t, want[2]) != "imported" {
		t.Errorf("got %v, want %v", mazes.Paths(), want)
	}
	if aside := r.files("set-aside/*"); len(aside) != 2 {
		t.Errorf("the replaced and the removed file should be set aside: %v", aside)
	}
}

func TestTheCrashLogGrowsWithinItsBound(t *testing.T) {
	r := start(t, t.TempDir())
	for _, report := range []string{strings.Repeat("x", disk.MiB), "first", "second"} {
		_, err := r.LogCrash(report)
		must(t, err)
	}
	log := contents(t, r.path("crash.log"))
	if len(log) > disk.MiB || !strings.Contains(log, " first\n") || !strings.Contains(log, " second\n") {
		t.Errorf("the log has %d bytes, and ends %q", len(log), log[max(0, len(log)-80):])
	}
}

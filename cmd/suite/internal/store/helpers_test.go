package store

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

const hanoiWin = "12 13 23 12 31 32 12"

// run is one run of Parlour, as Guest.
type run struct {
	*Store
	guest *Profile

	listening sync.Mutex
	heard     []game.Message
}

func start(t testing.TB, folder string) *run {
	r := &run{}
	r.Store = Open(folder, func(message game.Message) {
		r.listening.Lock()
		defer r.listening.Unlock()
		r.heard = append(r.heard, message)
	})
	r.guest = r.Profile("")
	t.Cleanup(r.Close)
	return r
}

func (r *run) restart(t testing.TB) *run {
	r.Close()
	return start(t, r.Folder())
}

// wantMessages checks all that the user has been told, and returns it.
func (r *run) wantMessages(t *testing.T, want ...game.MessageID) []game.Message {
	t.Helper()
	r.Flush()
	return r.wantMessagesSoFar(t, want...)
}

// wantMessagesSoFar is wantMessages without a flush.
func (r *run) wantMessagesSoFar(t *testing.T, want ...game.MessageID) []game.Message {
	t.Helper()
	r.listening.Lock()
	defer r.listening.Unlock()
	if !slices.EqualFunc(r.heard, want, func(m game.Message, id game.MessageID) bool { return m.ID == id }) {
		t.Fatalf("the messages are %v, want %v", r.heard, want)
	}
	return r.heard
}

// play starts a game, makes moves and saves it.
func (r *run) play(t testing.TB, code, moves string) (*game.Playthrough, *Autosave) {
	play := playtest.Begin(t, code, moves)
	autosave := r.guest.NewAutosave()
	autosave.Save(play)
	return play, autosave
}

func (r *run) wantResumed(t *testing.T, id game.ID, want *game.Playthrough) {
	t.Helper()
	got, _ := r.guest.Resume(id)
	if playtest.Describe(got) != playtest.Describe(want) {
		t.Fatalf("resumed\n%s\nwant\n%s", playtest.Describe(got), playtest.Describe(want))
	}
}

// wantRecent checks the number of moves of each recent game.
func (r *run) wantRecent(t *testing.T, want ...int) {
	t.Helper()
	var got []int
	for _, entry := range r.guest.Recent() {
		got = append(got, entry.Moves)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the recent games have %v moves, want %v", got, want)
	}
}

func (r *run) files(pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(r.Folder(), pattern))
	return paths
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

var againstHard = [2]game.Seat{{}, {Computer: true, Strength: game.Hard}}

// countWin adds one win to a record. A change that was lost, or made twice, shows in wins.
func (r *run) countWin() {
	r.guest.ChangeRecordBook(func(book *RecordBook) {
		record := book.Records["hanoi"]
		record.Alone.Wins++
		book.Records["hanoi"] = record
	})
}

func (r *run) wins() int { return r.guest.RecordBook().Records["hanoi"].Alone.Wins }

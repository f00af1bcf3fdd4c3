package store

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/password"
	"parlour/game"
)

const secret = "parlour 1"

var hashed, _ = password.New(secret, secret)

func (r *run) add(t *testing.T, name string) {
	t.Helper()
	_, err := r.AddPlayer(name, 1)
	must(t, err)
}

func (r *run) register(t *testing.T, name string) {
	t.Helper()
	_, err := r.Register(name, 2, hashed)
	must(t, err)
}

func TestParlourOpensAsTheLastPlayerWithNoPassword(t *testing.T) {
	r := start(t, t.TempDir())
	r.add(t, "Ann")
	r.register(t, "Bo")
	for last, want := range map[string]Player{"Ann": {Name: "Ann", Picture: 1}, "Bo": {}, "": {}, "Gone": {}} {
		r.SetLastPlayer(last)
		r = r.restart(t)
		if r.LastPlayer() != want {
			t.Errorf("after %q it opens as %v", last, r.LastPlayer())
		}
	}
}

func TestRefusedNames(t *testing.T) {
	r := start(t, "")
	r.add(t, "Jüri Mets")
	for name, want := range map[string]game.MessageID{
		"":                      "player.nameEmpty",
		" \n":                   "player.nameEmpty",
		"\u200d":                "player.nameEmpty",
		"JU\u0308RI  mets ":     "player.nameTaken",
		"Guest":                 "player.nameTaken",
		"a\x00b":                "player.nameUnprintable",
		"\xff":                  "player.nameUnprintable",
		strings.Repeat("a", 31): "player.nameLong",
	} {
		_, err := r.Register(name, 0, hashed)
		if !errors.Is(err, game.Say(want)) || !errors.As(err, new(NameError)) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}

func TestNoNameDamagesTheAccounts(t *testing.T) {
	r := start(t, t.TempDir())
	for _, name := range []string{"a:b", "../x", "two\nlines", "小明"} {
		r.register(t, name)
	}
	r = r.restart(t)
	want := []Player{{}, {"a:b", 2, true}, {"../x", 2, true}, {"two lines", 2, true}, {"小明", 2, true}}
	if !slices.Equal(r.Players(), want) {
		t.Errorf("got %v", r.Players())
	}
	if r.CheckPassword("a:b", secret) != nil || !errors.Is(r.CheckPassword("小明", "parlour 2"), ErrWrongPassword) {
		t.Error("the passwords are not checked")
	}
	text := contents(t, r.path(accountsFile))
	fourHashes := regexp.MustCompile(`^(.+:\$argon2id\$\S+\n){4}$`)
	if !fourHashes.MatchString(text) || strings.Contains(text, secret) {
		t.Errorf("the file holds\n%s", text)
	}
	if info, _ := os.Stat(r.path(accountsFile)); runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
	r.wantMessages(t)
}

func FuzzNames(f *testing.F) {
	names := []string{"a:b", "../x", "CON", "a\nb", `C:\x`, "..", "nul.txt", "علی\u200cرضا", ":", "\ufeffa", "ſ"}
	for _, name := range names {
		f.Add(name)
	}
	safeFolder := regexp.MustCompile(`^players.([a-z0-9]+-)?[0-9a-f]{12}$`)
	f.Fuzz(func(t *testing.T, name string) {
		file := fileName(name)
		if !filepath.IsLocal(file) || strings.ContainsAny(file, `/\:.`) || len(file) > 240 ||
			deviceName.MatchString(file) {
			t.Errorf("the file is %q", file)
		}
		parseAccounts([]byte(name))
		name = cleanName(name)
		if checkName(name) != nil {
			return
		}
		read := parseAccounts([]byte(name + ":hash\n"))
		if len(read) != 1 || read[0].name != name || read[0].hash != "hash" {
			t.Errorf("%q is read as %q", name, read)
		}
		if !safeFolder.MatchString(playerFolder(name)) {
			t.Errorf("the folder is %q", playerFolder(name))
		}
	})
}

func TestADamagedLineKeepsItsPlayerLockedUntilItIsDeleted(t *testing.T) {
	r := start(t, t.TempDir())
	r.register(t, "Ann")
	r.Profile("Ann").SetDraft("maze", "hers")
	cut := contents(t, r.path(accountsFile))[:60]
	must(t, os.WriteFile(r.path(accountsFile), []byte(cut), 0o600))
	r.register(t, "Bo")
	r.wantMessages(t, "file.named")
	if r.CheckPassword("Ann", secret) == nil || !strings.HasPrefix(contents(t, r.path(accountsFile)), cut+"\nBo:") {
		t.Error("the damaged line was accepted or lost")
	}
	must(t, os.Remove(r.path(accountsFile)))
	r = r.restart(t)
	if r.Players()[1].Registered || r.Profile("Ann").Draft("maze") != "hers" {
		t.Error("Ann is still locked out, or has lost her data")
	}
}

func TestTwoCopiesKeepEachOthersPlayers(t *testing.T) {
	first := start(t, t.TempDir())
	second := start(t, first.Folder())
	first.add(t, "Ann")
	second.add(t, "Bo")
	first.register(t, "Cy")
	if err := second.CheckNewName("cy"); !errors.Is(err, errNameTaken) {
		t.Errorf("got %v", err)
	}
	second.Close()
	if players := first.restart(t).Players(); len(players) != 4 {
		t.Errorf("got %v", players)
	}
}

func TestARemovedPlayersDataIsSetAside(t *testing.T) {
	r := start(t, t.TempDir())
	r.register(t, "Ann")
	r.Profile("Ann").SetDraft("maze", "hers")
	must(t, r.RemovePlayer("Ann"))
	r.add(t, "Ann")
	r = r.restart(t)
	if r.Players()[1].Registered || r.Profile("Ann").Draft("maze") != "" ||
		len(r.files("set-aside/*/drafts.json")) != 1 {
		t.Errorf("players: %v; set aside: %v", r.Players(), r.files("set-aside/*/*"))
	}
}

func TestARenamedPlayerKeepsTheirPlacePasswordAndData(t *testing.T) {
	r := start(t, t.TempDir())
	r.register(t, "Fxo")
	r.add(t, "Owl")
	r.Profile("Fxo").SetDraft("maze", "a draft")
	if _, err := r.Rename(r.Players()[1], "OWL"); !errors.Is(err, errNameTaken) {
		t.Errorf("got %v", err)
	}
	for _, name := range []string{"fox", "Fox"} {
		_, err := r.Rename(r.Players()[1], name)
		must(t, err)
		r = r.restart(t)
		if !slices.Equal(r.Players(), []Player{{}, {name, 2, true}, {"Owl", 1, false}}) {
			t.Fatalf("got %v", r.Players())
		}
		if r.CheckPassword(name, secret) != nil || r.Profile(name).Draft("maze") != "a draft" ||
			len(r.files("players/*")) != 1 {
			t.Errorf("%s has lost something; the folders are %v", name, r.files("players/*"))
		}
	}
}

func TestARenameThatFailsChangesNothing(t *testing.T) {
	r := start(t, t.TempDir())
	r.add(t, "Fxo")
	r.Flush()
	must(t, os.WriteFile(r.path("players"), nil, 0o600)) // so that no player's folder can be written
	r.Profile("Fxo").SetDraft("maze", "a draft")
	player, err := r.Rename(r.Players()[1], "Fox")
	if err == nil || !slices.Equal(r.Players(), []Player{{}, player}) ||
		r.Profile("Fxo").Draft("maze") != "a draft" {
		t.Errorf("got %v, and the players are %v", err, r.Players())
	}
}

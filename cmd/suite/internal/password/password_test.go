package password

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"parlour/game"
)

func TestTheFirstFailedCheckIsGiven(t *testing.T) {
	for _, c := range []struct {
		password, again string
		want            error
	}{
		{"a", "b", game.Say("password.differ")},
		{"abc", "abc", game.Say("password.short")},
		{"õäöüšž1", "õäöüšž1", game.Say("password.short")},
		{"abcdefgh", "abcdefgh", game.Say("password.plain")},
		{"12345678", "12345678", game.Say("password.plain")},
		{"пароль12", "пароль12", nil},
		{"jäätis 12", "ja\u0308a\u0308tis 12", nil},
	} {
		err := checkNew(c.password, c.again)
		if !errors.Is(err, c.want) {
			t.Errorf("%q and %q: got %v, want %v", c.password, c.again, err, c.want)
		}
	}
}

func TestHashesAreSaltedAndMatchOnlyTheirPassword(t *testing.T) {
	text := newHash("jäätis12")
	if !regexp.MustCompile(`^\$argon2id\$v=19\$m=19456,t=2,p=1\$[\w+/]{22}\$[\w+/]{43}$`).MatchString(text) {
		t.Fatalf("%s is not in the PHC form", text)
	}
	if !Matches(text, "ja\u0308a\u0308tis12") || Matches(text, "jäätis13") || newHash("jäätis12") == text {
		t.Error("the hash is not the password's alone, or has no salt")
	}
}

// reference is the test vector of the reference implementation for "password" and "somesalt".
const reference = "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4"

func TestAnotherProgramsHashMatches(t *testing.T) {
	if !Matches(reference, "password") {
		t.Error("no match")
	}
}

func TestDamagedHashesAreRefused(t *testing.T) {
	damaged := []string{
		strings.Replace(reference, "m=256", "m=4000000000", 1),
		strings.Replace(reference, "p=1", "p=0", 1),
	}
	for length := range len(reference) {
		damaged = append(damaged, reference[:length])
	}
	for _, text := range damaged {
		if IsHash(text) || Matches(text, "password") {
			t.Errorf("%q is taken for a hash", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(reference)
	f.Fuzz(func(t *testing.T, text string) {
		h, valid := parse(text)
		if valid && h.memory <= 256 && Matches(text, "wrong") {
			t.Error("a wrong password matches")
		}
	})
}

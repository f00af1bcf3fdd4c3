package levels_test

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"parlour/game"
	"parlour/levels"
)

var dictionaries = map[string]string{"en": "en_US", "et": "et_EE", "hu": "hu_HU", "ro": "ro_RO"}

func TestBuiltInLists(t *testing.T) {
	for language := range dictionaries {
		data, err := os.ReadFile("words/" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		entries := 0
		for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
			if line[0] != ';' && line[0] != '[' {
				entries++
			}
		}
		words := levels.Words(language)
		if len(words) < 400 || len(words) != entries || words[0].Category == "" {
			t.Errorf("%s: %d of %d entries can be played, the first being %v", language, len(words), entries, words[0])
		}
	}
}

func TestSpelling(t *testing.T) {
	for language, dictionary := range dictionaries {
		t.Run(language, func(t *testing.T) {
			const misspelt = "xqzzyx" // shows that the check can fail
			text := []string{misspelt}
			for _, word := range levels.Words(language) {
				text = append(text, word.Text, word.Category)
			}
			hunspell := exec.CommandContext(t.Context(), "hunspell", "-i", "utf-8", "-l", "-d", dictionary)
			hunspell.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
			hunspell.Stdin = strings.NewReader(strings.Join(slices.Compact(slices.Sorted(slices.Values(text))), "\n"))
			unknown, err := hunspell.Output()
			if err != nil && os.Getenv("CI") != "true" {
				t.Skipf("needs hunspell and its dictionary %s: %v", dictionary, err)
			}
			if err != nil || strings.TrimSpace(string(unknown)) != misspelt {
				t.Errorf("hunspell -d %s: %v, and does not know %q", dictionary, err, strings.Fields(string(unknown)))
			}
		})
	}
}

func TestBadLinesAreReportedAndTheRestUsed(t *testing.T) {
	lines := []string{
		"Cat", "; note", "[ Cold ]", "  Ice   cream ", "  r2d2", "cat", "---", `"jää,äär",,`,
		strings.Repeat("a", levels.LongestWord+1), "yo\u2011yo", "[]", "Ţara\u0306",
	}
	list, err := levels.ParseWords([]byte(strings.Join(lines, "\n")), "")
	want := []levels.Word{{"cat", ""}, {"ice cream", "Cold"}, {"yo-yo", "Cold"}, {"țară", ""}}
	if err != nil || !slices.Equal(list.Words, want) {
		t.Errorf("got %v, %v", list.Words, err)
	}
	var skipped []string
	for _, message := range list.Skipped {
		skipped = append(skipped, message.Error())
	}
	if !slices.Equal(skipped, []string{
		"level.fault Line=(5) Column=(4) Cause=(hangman.badCharacter Character=(2))",
		"level.fault Line=(7) Column=(1) Cause=(hangman.noLetter)",
		"level.fault Line=(8) Column=(5) Cause=(hangman.badCharacter Character=(,))",
		"level.fault Line=(9) Column=(1) Cause=(hangman.tooLong Max=(60))",
	}) {
		t.Errorf("skipped %q", skipped)
	}
}

func TestEveryBadLineIsCountedButOnlyTheFirstAreKept(t *testing.T) {
	const badLines = 500_000
	list, err := levels.ParseWords([]byte(strings.Repeat("1\n", badLines)+"cat\n"), "")
	if err != nil || len(list.Words) != 1 {
		t.Fatalf("got %v, %v", list.Words, err)
	}
	if list.SkippedCount != badLines || len(list.Skipped) != 1000 {
		t.Errorf("%d lines are counted, and %d kept", list.SkippedCount, len(list.Skipped))
	}
}

func TestListsWithNoWordAreRefused(t *testing.T) {
	for text, want := range map[string]game.MessageID{
		"":            "level.noWord",
		"[Animals]\n": "level.noWord",
		"1\n2\n":      "level.noUsableWord",
		"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00": "level.notText",
		strings.Repeat("cat\n", 1<<18+1):             "file.tooLarge",
	} {
		_, err := levels.ParseWords([]byte(text), "")
		if !errors.Is(err, game.Say(want)) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestListsInOldCodePages(t *testing.T) {
	pages := map[string]*charmap.Charmap{
		"et": charmap.Windows1257,
		"hu": charmap.Windows1250,
		"ro": charmap.Windows1250,
	}
	for language, page := range pages {
		data, err := os.ReadFile("words/" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, told := range []string{language, "en"} {
			list, err := levels.ParseWords(encode(t, page, cedillas.Replace(string(data))), told)
			if err != nil || !slices.Equal(list.Words, levels.Words(language)) {
				t.Errorf("the %s list in %s is misread for a player of %s: %v", language, page, told, err)
			}
		}
	}
}

func TestADamagedByteSpoilsOnlyItsLine(t *testing.T) {
	list, err := levels.ParseWords([]byte("õun\nj\xe4nes\nöökull\n"), "et")
	if err != nil || !slices.Equal(list.Words, []levels.Word{{Text: "õun"}, {Text: "öökull"}}) ||
		len(list.Skipped) != 1 {
		t.Errorf("got %v, %v", list, err)
	}
}

func FuzzParseWords(f *testing.F) {
	for _, seed := range []string{"[Pets]\ncat\nr2d2\n", "\"ice cream\",,\r\n", "\xff\xfea\x00", "\xf5z\rİ\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := levels.ParseWords(data, "")
		if (err == nil) != (len(list.Words) > 0) {
			t.Fatalf("%d words, and %v", len(list.Words), err)
		}
		for _, word := range list.Words {
			if err := levels.CheckWord(levels.UsualForm(word.Text)); err != nil {
				t.Errorf("%q cannot be played: %v", word.Text, err)
			}
		}
	})
}

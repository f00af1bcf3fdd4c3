package brought_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/brought"
	"parlour/levels/wordfile"
)

func readList(t *testing.T, text string) *brought.List {
	t.Helper()
	file, err := brought.Read([]byte(text), "")
	if err != nil || file.List == nil {
		t.Fatalf("%q is no list: %v", text, err)
	}
	return file.List
}

// brief writes entries as "otter(swims)@Pets, newt".
func brief(list *brought.List) string {
	var entries []string
	for _, entry := range list.Entries {
		text := entry.Word
		if entry.Clue != "" {
			text += "(" + entry.Clue + ")"
		}
		if entry.Category != "" {
			text += "@" + entry.Category
		}
		entries = append(entries, text)
	}
	return strings.Join(entries, ", ")
}

func requireForms(t *testing.T, want string, forms ...string) {
	t.Helper()
	for _, text := range forms {
		file, err := brought.Read([]byte(text), "")
		if err != nil || file.List == nil {
			t.Errorf("%q is no list: %v", text, err)
			continue
		}
		if got := brief(file.List); got != want {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
		requireReadBack(t, file.List)
	}
}

func TestFormsOfAPlainList(t *testing.T) {
	requireForms(t, "otter, sea horse, newt",
		"Otter\r\nSea  horse\r\nNewt",
		"\totter\n\tsea horse\n\tnewt\n",
		"1) otter\n2) sea horse\n10) newt\n",
		"1 otter\n2 sea horse\n3 newt\n",
		"1.\totter\n2.\tsea horse\n3.\tnewt\n",
		"1,otter\n2,sea horse\n3,newt\n",
		"a. otter\nb. sea horse\nc. newt\n",
		"•\totter\n•\tsea horse\n•\tnewt\n",
		"-otter\n-sea horse\n-newt\n",
		"otter,\nsea horse,\nnewt\n",
		"otter (12)\nsea horse (7)\nnewt (3)\n",
		"otter\t0.5\nsea horse\t0.25\nnewt\t0.1\n",
		"otter 9,120\nsea horse 877\nnewt 38\n",
		"rank,word,count\n1,otter,90\n2,sea horse,8\n3,newt,1\n",
		"otter; sea horse; newt.",
		`["otter", "sea horse", "newt"]`,
		"words = [\n  'otter',\n  'sea horse',\n  'newt'\n]\n",
		"\"otter\",\"\"\n\"sea horse\",\"\"\n\"newt\",\"\"\n",
		"# made by me, 2024\n; a note\n// another\notter\nsea horse\nnewt\n",
		"Spelling words\notter\nsea horse\nnewt\n",
		"River life\n=====\n\notter\nsea horse\nnewt\n",
		"Words:\notter\nsea horse\nnewt\n",
		"Sõnad\notter\nsea horse\nnewt\n",
		"SZAVAK\notter\nsea horse\nnewt\n",
		"Cuvânt;;\notter;;\nsea horse;;\nnewt;;\n",
		"otter\n\nsea horse\n\nnewt\nOTTER\n",
	)
}

func TestFormsOfAListWithClues(t *testing.T) {
	requireForms(t, "otter(small, sleek and quick), sea horse(swims upright), newt",
		"otter – small, sleek and quick\nsea horse—swims upright\nnewt\n",
		"1. otter: small, sleek and quick\n2. sea horse - swims upright\n3. newt\n",
		"otter\u00a0-\u00a0small, sleek and quick\n```\nsea horse - swims upright\nnewt\n",
		"otter = small, sleek and quick\nsea horse=swims upright\nnewt\n",
		"otter (small, sleek and quick)\nsea horse (swims upright)\nnewt\n",
		"otter      small, sleek and quick\nsea horse  swims upright\nnewt\n",
		"otter,small, sleek and quick\nsea horse,swims upright\nnewt\n",
		"otter,\"small,\nsleek and quick\"\nsea horse,swims upright\nnewt,\n",
		"\totter\tsmall, sleek and quick\n\tsea horse\tswims upright\n\tnewt\n",
		"small, sleek and quick\totter\nswims upright\tsea horse\n\tnewt\n",
		"sep=;\nVihje;Sõna\nsmall, sleek and quick;otter\nswims upright;sea horse\n;newt\n",
		"Class 3B;\nWeek 2;\nSzó;Jelentés\notter;small, sleek and quick\n;\nsea horse;swims upright\nnewt;\n",
		"Animal;Fact\notter;small, sleek and quick\nsea horse;swims upright\nnewt;\n",
		"| Cuvânt | Indiciu |\n|---|---|\n| otter | small, sleek and quick |\n| sea horse | swims upright |\n|newt||\n",
		`<kvtml><e><o>otter</o><h>small, sleek and quick</h></e>
			<e><o>sea horse</o><h>swims upright</h></e><e><o>newt</o></e></kvtml>`,
	)
	requireForms(t, "dog(koer), cat(kass)", "dog;koer\ncat;kass\n", "English,Estonian\ndog,koer\ncat,kass\n")
	requireForms(t, "cat(it purrs)", "cat - it purrs\n7 - a number\n", "cat;it purrs\nr2d2;beeps\n")
	requireForms(t, "cat, dog, hen, otter(swims), rat", "cat\ndog\nhen\notter - swims\nrat\n")
}

func TestFormsOfAListWithCategories(t *testing.T) {
	requireForms(t, "cat@Pets, dog@Pets, fig@Fruit, plum@Fruit, lime@Fruit",
		"[Pets]\ncat\ndog\n[Fruit]\nfig\nplum\nlime\n",
		"# Pets\n- cat\n- dog\n\n# Fruit\n- fig\n- plum\n- lime\n",
		"Pets: cat, dog\nFruit: fig, plum, lime\n",
		"Pets:\ncat, dog\nFruit:\nfig, plum, lime\n",
		"cat,Pets\ndog,Pets\nfig,Fruit\nplum,Fruit\nlime,Fruit\n",
		"Pets;Fruit\ncat;fig\ndog;plum\n;lime\n",
		"Teema\tSõna\nPets\tcat\nPets\tdog\nFruit\tfig\nFruit\tplum\nFruit\tlime\n",
	)
	requireForms(t, "cat@PETS, dog@PETS, fig@FRUIT", "PETS\ncat\ndog\n\nFRUIT\nfig\n")
}

func TestManyWordsToALine(t *testing.T) {
	requireForms(t, "cat, dog, hen, fig, plum, lime", "cat, dog, hen\nfig, plum, lime\n", "cat dog hen fig plum lime")
}

func TestWhatOnlyLooksLikeSomethingElseStaysAWord(t *testing.T) {
	requireForms(t, "sea horse", "sea horse\n")
	requireForms(t, "cat, word, list", "cat\nword\nlist\n")
	requireForms(t, "answer, question", "answer\nquestion\n")
	requireForms(t, "london, cat, dog", "London\ncat\ndog\n")
	requireForms(t, "aa, ab, ba, bb", "aa\nab\nba\nbb\n")
	requireForms(t, "mamma, mania, manna, mambo, madam", "mamma\nmania\nmanna\nmambo\nmadam\n")
	requireForms(t, "ice cream, guinea pig, yo-yo", "ice cream\nhello, world\nguinea pig\n3 little pigs\nyo-yo\n")
	requireForms(t, "a stitch in time saves nine, look before you leap",
		"A stitch in time saves nine\nLook before you leap\n")
}

func TestTheCleanFormNeedsNoGuess(t *testing.T) {
	for _, entries := range [][]wordfile.Entry{
		{{Word: "word"}, {Word: "words"}},
		{{Word: "merry go round"}},
		{{Word: "- a - b", Clue: `says "a: b"; [c]`, Category: "x], y"}, {Word: "oxoxo"}},
	} {
		want := brief(&brought.List{Entries: entries})
		requireForms(t, want, string(wordfile.Format(entries)))
	}
	requireForms(t, "otter(swims on its back)@River life, newt@River life, plum", string(example(t, "version-2.txt")))
}

func TestAListWithCluesAtTheLimitCanBeStored(t *testing.T) {
	list := &brought.List{}
	const line = "abc;a clue\n"
	for range (1<<20)/len(line) - 3 {
		list.Entries = append(list.Entries, wordfile.Entry{Word: "abc", Clue: "a clue"})
	}
	data, err := list.Clean()
	if err != nil || brief(readList(t, string(data))) != "abc(a clue)" {
		t.Errorf("got %.40q, %v", data, err)
	}
}

func TestATableCanBeReadInAnotherWay(t *testing.T) {
	list := readList(t, "dog;koer\ncat;kass\n")
	swapped := list.Reread(brought.Choice{Roles: []brought.Role{brought.Clue, brought.Word}, HasHeader: true})
	if got := brief(swapped); got != "kass(cat)" {
		t.Errorf("swapped, it gives %s", got)
	}
	if got := brief(list.Reshape(brought.ManyToALine)); got != "dog, koer, cat, kass" {
		t.Errorf("reshaped, it gives %s", got)
	}
	if list.Reread(brought.Choice{Roles: []brought.Role{brought.Clue, brought.Nothing}}).Fault() == nil {
		t.Error("a table with no words can be played")
	}
}

func TestAllThatIsLeftOutOrChangedIsNamed(t *testing.T) {
	long := strings.Repeat("long ", 30)
	list := readList(t, "Week 3\nWord;Clue\ncat;a cat's life\nr2d2;beeps\ncat;purrs\n;barks\nhen;"+long)
	var said []string
	for _, omission := range list.LeftOut {
		said = append(said, english(omission.Message()))
	}
	for _, note := range list.Notes {
		said = append(said, english(note))
	}
	for _, want := range []string{
		"line 1: “Week 3” is taken for a title",
		"line 2: “Word, Clue” is taken for the header",
		"line 3: the clue to “cat” gives the word away",
		"line 4: “r2d2” is left out",
		"line 5: “cat” is in the list already",
		"line 6: “barks” is left out",
		"line 7: the clue to “hen” is cut to 100",
	} {
		if !strings.Contains(strings.Join(said, "\n"), want) {
			t.Errorf("%q is not among %q", want, said)
		}
	}
}

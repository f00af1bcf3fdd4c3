package brought

import (
	"slices"
	"strconv"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
	"parlour/levels"
	"parlour/levels/wordfile"
)

// Role is what a column of a list holds.
type Role int

// The roles of a column. Several columns may hold words, and the parts of a clue are joined.
const (
	Word Role = iota
	Clue
	Category
	Nothing
)

// Choice is how a table is to be read.
type Choice struct {
	// Roles has one for each column.
	Roles []Role
	// HasHeader says that the first row names the columns. Over several columns of words, it names their categories.
	HasHeader bool
}

// Omission is a word that cannot be played.
type Omission struct {
	// Line counts from 1, as a text editor does.
	Line int
	// Why quotes the word, and gives the cause.
	Why game.Message
}

// Message gives the place and the cause together.
func (o Omission) Message() game.Message { return atLine(o.Line, o.Why) }

// mostNamed is how many omissions, and how many notes, a list keeps. Further omissions are only counted.
const mostNamed = 1000

// List is one reading of a word list. It never changes; Reread and Reshape return another.
type List struct {
	// Entries are the words that can be played, each once.
	Entries []wordfile.Entry
	// LeftOut holds the first of the words that cannot be played, and LeftOutCount counts them all.
	LeftOut      []Omission
	LeftOutCount int
	// Notes says what else was passed over or changed, such as a title or a repeated word.
	Notes []game.Message
	// Shape and Choice say how the file was read.
	Shape  Shape
	Choice Choice

	source *source
	table  table
}

// source is what all readings of a list share.
type source struct {
	data     []byte
	language string
	// page is the list's lines. It is empty for a format that can be cut in only one way.
	page page
}

// readList takes the likeliest reading of a file that is no level.
func readList(data []byte, text, language string) (*List, error) {
	from := &source{data: data, language: language}
	if wordfile.VersionOf(text) > 1 {
		return from.readClean()
	}
	if isKVTML(text) {
		return from.readKVTML(text)
	}
	lines := linesOf(text)
	if err := otherKind(text, lines); err != nil {
		return nil, err
	}
	from.page = readPage(lines)
	list := from.readAs(from.page.likeliestShape())
	if list.isPoor() {
		if err := kindOfPoorList(lines); err != nil {
			return nil, err
		}
	}
	return list, list.Fault()
}

// isPoor reports whether a reading is so rough that the file may be no list at all.
func (l *List) isPoor() bool {
	isFragment := func(entry wordfile.Entry) bool { return !isShort(entry.Word) }
	switch {
	case len(l.Entries) <= l.LeftOutCount:
		return true
	case l.Shape == ManyToALine:
		return l.LeftOutCount > 0 || share(l.Entries, isFragment) > 0.4
	}
	return l.Shape == InColumns && l.source.page.separator.comma == ',' && share(l.Entries, isFragment) > 0.4
}

// readClean reads Parlour's own form, which needs no guess.
func (s *source) readClean() (*List, error) {
	words, clues, err := levels.ParseWordsAndClues(s.data, s.language)
	if err != nil {
		return nil, err
	}
	list := &List{source: s, LeftOutCount: words.SkippedCount}
	for _, word := range words.Words {
		list.Entries = append(list.Entries, entryOf(word, clues))
	}
	for _, complaint := range words.Skipped {
		list.LeftOut = append(list.LeftOut, omissionOf(complaint))
	}
	return list, nil
}

func entryOf(word levels.Word, clues map[string]string) wordfile.Entry {
	return wordfile.Entry{Word: word.Text, Clue: clues[word.Text], Category: word.Category}
}

func (s *source) readAs(shape Shape) *List {
	cut := s.page.cut(shape)
	return s.read(cut, shape, cut.guess())
}

// Shapes lists the ways in which the file's lines can be cut.
func (l *List) Shapes() []Shape { return l.source.page.shapes() }

// Reshape cuts the file's lines in another way, and guesses anew what the columns hold.
func (l *List) Reshape(shape Shape) *List { return l.source.readAs(shape) }

// Reread reads the same table in another way.
func (l *List) Reread(choice Choice) *List { return l.source.read(l.table, l.Shape, choice) }

// Sample gives the first few cells of a column, to know it by.
func (l *List) Sample(column int) []string {
	const enough = 3
	cells := l.table.column(column, false)
	return cells[:min(enough, len(cells))]
}

// Fault says why the list cannot be played, or is nil.
func (l *List) Fault() error {
	switch {
	case len(l.Entries) > 0:
		return nil
	case len(l.LeftOut) > 0:
		return game.Say("level.noUsableWord").WithMessage("Cause", l.LeftOut[0].Message())
	}
	return game.Say("level.noWord")
}

// IsPlain reports whether hangman gets just these entries from the file as it is.
func (l *List) IsPlain() bool {
	words, clues, _ := levels.ParseWordsAndClues(l.source.data, l.source.language) // a refusal gives no words
	return slices.EqualFunc(words.Words, l.Entries, func(word levels.Word, entry wordfile.Entry) bool {
		return entry == entryOf(word, clues)
	})
}

// Clean returns the file to store. The clean form may be longer than the file was, and has the same limit.
func (l *List) Clean() ([]byte, error) {
	data := wordfile.Format(l.Entries)
	if len(data) > disk.MiB {
		data = wordfile.FormatTightly(l.Entries)
	}
	switch {
	case len(data) <= disk.MiB:
		return data, nil
	case l.IsPlain():
		return l.source.data, nil
	}
	return nil, game.Say("brought.tooLongToStore").WithNumber("Limit", 1)
}

// omissionOf takes apart what levels says of a line: its number, its column and the cause.
func omissionOf(complaint game.Message) Omission {
	var omission Omission
	for _, arg := range complaint.Args {
		switch arg.Name {
		case "Line":
			omission.Line, _ = strconv.Atoi(arg.Value.Text) // it was written from a number
		case "Cause":
			omission.Why = arg.Value
		}
	}
	return omission
}

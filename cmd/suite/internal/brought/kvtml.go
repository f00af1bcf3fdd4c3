package brought

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"parlour/game"
)

// isKVTML reports whether a text is a list of KHangMan, Kanagram or Parley.
func isKVTML(text string) bool {
	return markupStart.MatchString(text) && strings.Contains(text, "<kvtml")
}

// kvtmlFile has the elements of both versions of the format.
type kvtmlFile struct {
	Title      string       `xml:"information>title"`
	Entries    []kvtmlEntry `xml:"entries>entry"`
	OldTitle   string       `xml:"title,attr"`
	OldEntries []kvtmlEntry `xml:"e"`
}

// kvtmlEntry is a row of the word, its hint and its translation.
type kvtmlEntry row

// UnmarshalXML reads an entry, and notes its line.
func (e *kvtmlEntry) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	type translation struct {
		Text    string `xml:"text"`
		Comment string `xml:"comment"`
	}
	var entry struct {
		Translations   []translation `xml:"translation"`
		OldWord        string        `xml:"o"`
		OldHint        string        `xml:"h"`
		OldTranslation string        `xml:"t"`
	}
	e.line, _ = decoder.InputPos()
	err := decoder.DecodeElement(&entry, &start)
	var firstTwo [2]translation
	copy(firstTwo[:], entry.Translations)
	e.cells = []string{
		strings.TrimSpace(cmp.Or(firstTwo[0].Text, entry.OldWord)),
		strings.TrimSpace(cmp.Or(firstTwo[0].Comment, entry.OldHint)),
		strings.TrimSpace(cmp.Or(firstTwo[1].Text, entry.OldTranslation)),
	}
	for len(e.cells) > 1 && e.cells[len(e.cells)-1] == "" {
		e.cells = e.cells[:len(e.cells)-1]
	}
	return err
}

// readKVTML takes the title for the category, and the hint or else the translation for the clue.
func (s *source) readKVTML(text string) (*List, error) {
	decoder := xml.NewDecoder(strings.NewReader(strings.TrimSpace(text)))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var file kvtmlFile
	if err := decoder.Decode(&file); err != nil {
		number, _ := decoder.InputPos()
		return nil, atLine(number, game.Say("brought.brokenKVTML"))
	}
	t := table{width: 1}
	for _, entry := range append(file.Entries, file.OldEntries...) {
		entry.heading = cmp.Or(file.Title, file.OldTitle)
		t.add(row(entry))
	}
	roles := []Role{Word, Clue, Nothing}
	if len(t.column(1, false)) == 0 {
		roles = []Role{Word, Nothing, Clue}
	}
	list := s.read(t, InColumns, Choice{Roles: roles[:t.width]})
	return list, list.Fault()
}

package brought

import (
	"cmp"
	"slices"
	"strings"

	"parlour/game"
	"parlour/levels"
	"parlour/levels/plaintext"
	"parlour/levels/wordfile"
)

// gatherer collects the entries of a table.
type gatherer struct {
	*List
	seen map[string]bool
}

// read gathers the entries of a table, row by row or, where each column is a category, column by column.
func (s *source) read(from table, shape Shape, choice Choice) *List {
	list := &List{Shape: shape, Choice: choice, Notes: slices.Clone(from.notes), source: s, table: from}
	g := gatherer{List: list, seen: map[string]bool{}}
	var wordColumns []int
	for column, role := range choice.Roles {
		if role == Word {
			wordColumns = append(wordColumns, column)
		}
	}
	rows := from.rows
	var header row
	if choice.HasHeader && len(rows) > 0 {
		header = rows[0]
		rows = rows[1:]
		g.note(header.line, game.Say("brought.header").Quoting("Text", strings.Join(header.cells, ", ")))
	}
	if choice.HasHeader && len(wordColumns) > 1 {
		for _, column := range wordColumns {
			for _, r := range rows {
				g.add(r, r.cell(column), header.cell(column))
			}
		}
		return list
	}
	for _, r := range rows {
		if len(wordColumns) == 1 && r.cell(wordColumns[0]) == "" {
			g.leaveOut(r.line, strings.Join(r.cells, " "), game.Say("brought.noWordInRow"))
		}
		for _, column := range wordColumns {
			g.add(r, r.cell(column), r.heading)
		}
	}
	return list
}

// add takes one cell of a row as a word. The category is for a row that names none.
func (g gatherer) add(r row, cell, category string) {
	if cell == "" {
		return
	}
	word := asWord(cell)
	if err := levels.CheckWord(word); err != nil {
		g.leaveOut(r.line, cell, game.Explain(err))
		return
	}
	if g.seen[word] {
		g.note(r.line, game.Say("brought.repeat").Quoting("Text", word))
		return
	}
	g.seen[word] = true
	category = cmp.Or(g.join(r, Category), plaintext.Tidy(category))
	entry := wordfile.Entry{Word: word, Category: plaintext.Shorten(category, levels.LongestCategory)}
	entry.Clue = g.clueOf(r, word)
	g.Entries = append(g.Entries, entry)
}

// clueOf returns a row's clue, with a note if it is cut or will not be shown.
func (g gatherer) clueOf(r row, word string) string {
	whole := strings.Trim(g.join(r, Clue), " ,;")
	if whole == "" {
		return ""
	}
	clue := wordfile.FitClue(whole)
	if wordfile.GivesAway(levels.UsualForm(clue), word) {
		g.note(r.line, game.Say("brought.clueGivesAway").Quoting("Text", word))
	} else if clue != whole {
		g.note(r.line, game.Say("brought.clueCut").Quoting("Text", word).WithNumber("Max", wordfile.LongestClue))
	}
	return clue
}

// join returns the text of a row's cells that have a role.
func (g gatherer) join(r row, role Role) string {
	var parts []string
	for column, cell := range r.cells {
		if g.Choice.Roles[column] == role && cell != "" {
			parts = append(parts, plaintext.Tidy(cell))
		}
	}
	return strings.Join(parts, ", ")
}

func (g gatherer) leaveOut(line int, text string, cause game.Message) {
	g.LeftOutCount++
	if len(g.LeftOut) < mostNamed {
		why := game.Say("brought.leftOut").Quoting("Text", plaintext.Tidy(text)).WithMessage("Cause", cause)
		g.LeftOut = append(g.LeftOut, Omission{Line: line, Why: why})
	}
}

func (g gatherer) note(line int, note game.Message) {
	if len(g.Notes) < mostNamed {
		g.Notes = append(g.Notes, atLine(line, note))
	}
}

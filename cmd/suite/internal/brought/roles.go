package brought

import (
	"slices"
)

// guess chooses what the columns of a table hold: by their names if it knows them, and otherwise by their cells.
func (t *table) guess() Choice {
	if t.width == 1 {
		hasHeader := len(t.rows) > 1 && t.rows[0].heading == "" && namesWords(t.rows[0].cell(0))
		return Choice{Roles: []Role{Word}, HasHeader: hasHeader}
	}
	choice := Choice{Roles: slices.Repeat([]Role{Nothing}, t.width), HasHeader: t.hasHeader()}
	var open []int // the columns of text that have no role yet
	for column := range t.width {
		role, isKnown := roleNamed(t.rows[0].cell(column))
		if choice.HasHeader && isKnown {
			choice.Roles[column] = role
		} else if share(t.column(column, choice.HasHeader), hasLetter) > 0.25 {
			open = append(open, column)
		}
	}
	if slices.Contains(choice.Roles, Word) {
		t.completeNamed(choice, open)
	} else {
		t.guessFromCells(choice, open)
	}
	t.continueClue(choice)
	return choice
}

// hasHeader reports whether the first row has known names in it, or differs from the rest as names do.
func (t *table) hasHeader() bool {
	first := t.rows[0].cells
	if isSureHeader(first) || len(t.rows) == 1 {
		return isSureHeader(first)
	}
	allCapitalised := len(first) > 1
	anyStandsOut := false
	for column, name := range first {
		below := t.column(column, true)
		isOverNumbers := hasLetter(name) && len(below) > 1 && share(below, hasLetter) == 0
		if isOverNumbers || namesWords(name) && column == 0 && isShort(t.rows[0].cell(1)) {
			return true
		}
		allCapitalised = allCapitalised && hasCapital(name) && isShort(name)
		anyStandsOut = anyStandsOut || len(below) > 1 && share(below, hasCapital) == 0
	}
	return allCapitalised && anyStandsOut
}

// completeNamed finishes a table whose header names its words. A second such column, a translation, is the clue.
func (t *table) completeNamed(choice Choice, open []int) {
	first := slices.Index(choice.Roles, Word)
	var spare []int
	for column, role := range choice.Roles {
		isSecond := role != Nothing && slices.Index(choice.Roles, role) < column
		if isSecond {
			choice.Roles[column] = Nothing
		}
		if isSecond && role == Word {
			spare = append(spare, column)
		}
	}
	if len(open) == 1 && !t.repeats(open[0], first, choice) {
		spare = append(spare, open[0])
	}
	if len(spare) > 0 && !slices.Contains(choice.Roles, Clue) {
		choice.Roles[spare[0]] = Clue
	}
}

// guessFromCells takes a column that repeats itself for the category, one of short cells for the words, and
// the next for the clue. Three columns of short cells, or two under a header, are all words.
func (t *table) guessFromCells(choice Choice, open []int) {
	if len(open) == 0 {
		choice.Roles[0] = Word
		return
	}
	mostVaried := slices.MaxFunc(open, func(a, b int) int { return t.variety(a, choice) - t.variety(b, choice) })
	var varied []int
	for _, column := range open {
		if !t.repeats(column, mostVaried, choice) {
			varied = append(varied, column)
		} else if !slices.Contains(choice.Roles, Category) {
			choice.Roles[column] = Category
		}
	}
	wordShare := func(column int) float64 {
		isWord := func(cell string) bool { return isShort(cell) && isPlayable(cell) }
		return share(t.column(column, choice.HasHeader), isWord)
	}
	holdsWords := func(column int) bool { return wordShare(column) > 0.7 }
	isSeveral := len(varied) > 2 || len(varied) == 2 && choice.HasHeader
	if isSeveral && share(varied, holdsWords) == 1 && !slices.Contains(choice.Roles, Clue) {
		for _, column := range varied {
			choice.Roles[column] = Word
		}
		return
	}
	words := 0 // the first column, unless it has few words and another has many
	isWordy := share(t.column(varied[0], choice.HasHeader), isShort) < 0.6
	if isWordy || wordShare(varied[0]) < 0.3 {
		words = max(0, slices.IndexFunc(varied, holdsWords))
	}
	choice.Roles[varied[words]] = Word
	others := slices.Delete(varied, words, words+1)
	if len(others) > 0 && !slices.Contains(choice.Roles, Clue) {
		filled := func(column int) int { return len(t.column(column, choice.HasHeader)) }
		holdsSentences := func(column int) bool { return !holdsWords(column) && filled(column) >= filled(others[0]) }
		sentences := max(0, slices.IndexFunc(others, holdsSentences))
		choice.Roles[others[sentences]] = Clue
	}
}

// variety counts the different cells of a column.
func (t *table) variety(column int, choice Choice) int {
	cells := t.column(column, choice.HasHeader)
	slices.Sort(cells)
	return len(slices.Compact(cells))
}

// repeats reports whether a column repeats a few cells, where another has more.
func (t *table) repeats(column, other int, choice Choice) bool {
	variety := t.variety(column, choice)
	filled := len(t.column(column, choice.HasHeader))
	return 4*variety <= 3*filled && variety < t.variety(other, choice)
}

// continueClue keeps together a clue that its own commas have cut, which shows as cells that few rows have.
func (t *table) continueClue(choice Choice) {
	for column := 1; column < t.width; column++ {
		isNamed := choice.HasHeader && t.rows[0].cell(column) != ""
		isRare := len(t.column(column, choice.HasHeader)) < len(t.column(column-1, choice.HasHeader))
		if choice.Roles[column-1] == Clue && choice.Roles[column] == Nothing && !isNamed && isRare {
			choice.Roles[column] = Clue
		}
	}
}

package brought

import (
	"slices"
	"strings"
	"unicode"

	"parlour/cmd/suite/internal/wording"
)

// The names that people give to columns, in English, Estonian, Hungarian and Romanian, without their accents.
//
//nolint:misspell // most of these words are not English
const (
	wordNames = `word words wordlist term terms vocabulary
		sona sonad sonavara moiste
		szo szavak szolista szokincs kifejezes
		cuvant cuvantul cuvinte cuvintele termen vocabular`
	// Over a single column these are more likely the first word of the list.
	lesserWordNames = `answer answers phrase phrases solution vastus valjend valasz megfejtes raspuns expresie
		english estonian hungarian romanian german french spanish inglise eesti saksa vene
		angol magyar nemet engleza romana germana franceza`
	clueNames = `clue clues hint hints definition definitions meaning description question translation
		vihje vihjed seletus selgitus tahendus kirjeldus kusimus tolge
		tipp segitseg sugo meghatarozas jelentes leiras kerdes forditas
		indiciu indicii definitie definitia sens descriere explicatie intrebare traducere`
	categoryNames = `category categories topic theme group subject
		kategooria teema ruhm kategoria tema temakor csoport categorie categoria grup`
	otherNames = `id no nr number count frequency rank level difficulty length
		jrk arv sagedus tase sorszam darab gyakorisag szint numar frecventa nivel`
	// titleNames mark a line of several words as the title of a list.
	titleNames = `words wordlist spelling vocabulary sonad sonavara sonaloend
		szavak szolista szokincs cuvinte vocabular`
)

func isAmong(names, cell string) bool {
	name := strings.Trim(wording.Plain(cell), `"*:.# `)
	return slices.Contains(strings.Fields(names), name)
}

// roleNamed returns the role of a column with a known name.
func roleNamed(cell string) (role Role, isKnown bool) {
	switch {
	case isAmong(wordNames, cell) || isAmong(lesserWordNames, cell):
		return Word, true
	case isAmong(clueNames, cell):
		return Clue, true
	case isAmong(categoryNames, cell):
		return Category, true
	}
	return Nothing, isAmong(otherNames, cell)
}

// namesWords reports whether a cell is surely the header over a column of words.
func namesWords(cell string) bool { return isAmong(wordNames, cell) }

// isSureHeader reports whether a row has two known names in it.
func isSureHeader(cells []string) bool {
	known := 0
	for _, cell := range cells[:min(len(cells), mostColumns)] {
		_, isKnown := roleNamed(cell)
		if isKnown {
			known++
		}
	}
	return known >= 2 && 2*known >= len(cells)-1
}

// isTitleWord reports whether a heading only says that words follow, and so is no category.
func isTitleWord(heading string) bool { return heading != "" && namesWords(heading) }

// namesAList reports whether a line is a title such as "Spelling words" or "Word list".
func namesAList(text string) bool {
	const longestTitle = 8 // in words
	words := strings.FieldsFunc(text, func(character rune) bool { return !unicode.IsLetter(character) })
	if len(words) < 2 || len(words) > longestTitle {
		return false
	}
	isTitleName := func(word string) bool { return isAmong(titleNames, word) }
	return isTitleName(strings.Join(words, "")) || slices.ContainsFunc(words, isTitleName)
}

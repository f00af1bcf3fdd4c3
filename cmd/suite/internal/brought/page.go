package brought

import (
	"regexp"
	"slices"
	"strings"

	"parlour/game"
	"parlour/levels/plaintext"
)

// page is the lines of a list, sorted out: its items apart from its title, headings and remarks.
type page struct {
	items []item
	// separator is what stands between the cells of most items. It is nil if most have one cell.
	separator *separator
	notes     []game.Message
}

// item is a line that holds words, without its bullet or number.
type item struct {
	line
	heading string // the last one above it
}

var (
	// sureBullet is a bullet or a number that can be no part of a word.
	sureBullet = regexp.MustCompile(`^\s*(\(?\d+[.)]\s*|\d+:\s+|[a-z][.)]\s+|[-*+–—]\s+|[•·▪◦●○■□☐‣►➢✓\x{f0b7}]\s*)`)
	// likelyBullet is one only if most lines have it: "3 little pigs" and "-ing" have none.
	likelyBullet = regexp.MustCompile(`^\s*(\d+ +([-–] +)?|\d+-\s*|[-*])`)
	// ruler underlines a title, or in Markdown sets off a header or a block.
	ruler = regexp.MustCompile("^([-=_*|:+ ]{3,}|```\\w*)$")
)

// readPage sorts out the lines of a list.
func readPage(lines []line) page {
	lines = withoutBrackets(joinQuotedLines(lines))
	var p page
	p.sort(lines)
	p.separator = findSeparator(p.lines())
	p.dropTitle()
	p.separator = findSeparator(p.lines())
	p.dropComments()
	return p
}

func (p *page) lines() []line {
	var lines []line
	for _, it := range sampleOf(p.items) {
		if !isComment(it.text) {
			lines = append(lines, it.line)
		}
	}
	return lines
}

// joinQuotedLines makes one line of a spreadsheet's row that has a line break in a cell.
func joinQuotedLines(lines []line) []line {
	const mostBreaks = 8
	hasOpenQuote := func(l line) bool { return strings.Count(l.text, `"`)%2 == 1 }
	var joined []line
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if hasOpenQuote(l) && quotedCellStart.MatchString(l.text) {
			following := lines[i+1 : min(len(lines), i+1+mostBreaks)]
			last := slices.IndexFunc(following, hasOpenQuote)
			for _, part := range following[:last+1] {
				l.text += " " + part.text
				i++
			}
		}
		joined = append(joined, l)
	}
	return joined
}

var (
	quotedCellStart = regexp.MustCompile(`[,;\t]"`)
	arrayStart      = regexp.MustCompile(`^(\w+\s*=\s*)?\[\s*(["']|$)`)
	arrayMarks      = regexp.MustCompile(`^\s*(\w+\s*=\s*)?\[|\][\s;]*$`)
	inApostrophes   = regexp.MustCompile(`'([^']*)'`)
)

// withoutBrackets unwraps a list that is written as a program writes one: ["otter", "heron"].
func withoutBrackets(lines []line) []line {
	if !arrayStart.MatchString(trimPadding(lines[0].text)) {
		return lines
	}
	var bare []line
	for _, l := range lines {
		l.text = arrayMarks.ReplaceAllString(l.text, "")
		if !strings.Contains(l.text, `"`) {
			l.text = inApostrophes.ReplaceAllString(l.text, `"$1"`)
		}
		if trimPadding(l.text) != "" {
			bare = append(bare, l)
		}
	}
	return bare
}

// sort tells headings and remarks from items.
func (p *page) sort(lines []line) {
	bullet := sureBullet
	if shareOf(lines, sureBullet.MatchString) < 0.5 && shareOf(lines, likelyBullet.MatchString) > 0.6 {
		bullet = likelyBullet
	}
	style := headingStyleOf(lines)
	heading := ""
	for _, l := range lines {
		content := unquote(trimPadding(l.text))
		name, isHeading := style.heading(content, l.opensBlock)
		switch {
		case isHeading:
			heading = name
		case isAllLetters(content):
			p.items = append(p.items, item{line: l, heading: heading})
		case strings.HasPrefix(content, "#") && !isCell(content), strings.HasPrefix(content, "//"):
			p.passOver(l, game.Say("brought.remark"))
		case !ruler.MatchString(content):
			l.text = bullet.ReplaceAllString(l.text, "")
			p.items = append(p.items, item{line: l, heading: heading})
		}
	}
}

// isCell reports whether a line starts with # as the name of a table's column of numbers.
func isCell(content string) bool {
	return len(content) > 1 && strings.ContainsAny(content[1:2], ",;\t")
}

func (p *page) passOver(l line, what game.Message) {
	if len(p.notes) < mostNamed {
		p.notes = append(p.notes, atLine(l.number, what.Quoting("Text", plaintext.Tidy(trimPadding(l.text)))))
	}
}

func isComment(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, "\" \t"), ";") }

// dropComments drops the lines that start with a semicolon, but not the rows of a table whose first cell is empty.
func (p *page) dropComments() {
	bySemicolons := p.separator != nil && p.separator.comma == ';'
	p.items = slices.DeleteFunc(p.items, func(it item) bool {
		isRow := bySemicolons && !strings.Contains(it.text[:min(len(it.text), 3)], "; ")
		return isComment(it.text) && !isRow
	})
}

// headingStyle says which kinds of heading a list has, beyond "[Animals]" and "Animals:".
type headingStyle struct {
	hashes   bool // "# Animals"
	capitals bool // "ANIMALS", after a blank line
}

// headingStyleOf counts on a kind of heading only if there are several, since one alone is a title or a remark.
func headingStyleOf(lines []line) headingStyle {
	hashes := 0
	capitals := 0
	for i, l := range lines[:max(0, len(lines)-1)] {
		next := lines[i+1].text
		if strings.HasPrefix(l.text, "#") && !strings.HasPrefix(next, "#") {
			hashes++
		}
		if l.opensBlock && isAllCapitals(l.text) && !isAllCapitals(next) {
			capitals++
		}
	}
	return headingStyle{hashes: hashes > 1, capitals: capitals > 1 && shareOf(lines, isAllCapitals) < 0.5}
}

// heading returns the category that a line names, if it is a heading.
func (s headingStyle) heading(content string, opensBlock bool) (name string, isHeading bool) {
	const mostWords = 4
	switch {
	case strings.HasPrefix(content, "[") && strings.HasSuffix(content, "]"):
		return content[1 : len(content)-1], true
	case strings.HasSuffix(content, ":") && !strings.ContainsAny(content[:len(content)-1], ":;\t"):
		name = strings.Trim(content, "#: ")
		if isTitleWord(name) {
			return "", true
		}
		return name, true
	case s.hashes && strings.HasPrefix(content, "#"):
		name = strings.Trim(content, "# ")
		return name, countWords(name) <= mostWords
	}
	return content, s.capitals && opensBlock && isAllCapitals(content) && isPlayable(content)
}

// dropTitle passes over the lines above the list itself.
func (p *page) dropTitle() {
	length := p.titleLength()
	for _, it := range p.items[:length] {
		if !isComment(it.text) {
			p.passOver(it.line, game.Say("brought.title"))
		}
	}
	p.items = p.items[length:]
}

// titleLength counts the lines above a table's header, or those above the first blank line if all read as a title.
func (p *page) titleLength() int {
	const longestTitle = 5
	top := p.items[:min(len(p.items), longestTitle+1)]
	for i, it := range top {
		if p.separator != nil && isSureHeader(p.separator.cut(it.text)) {
			return i
		}
	}
	for i, it := range top {
		if i > 0 && it.opensBlock && it.heading == top[0].heading && p.isTitle(top[:i], p.items[i:]) {
			return i
		}
	}
	if len(p.items) > 2 && top[0].heading == "" && namesAList(top[0].text) && !p.isCut(top[0].text) {
		return 1
	}
	return 0
}

func (p *page) isCut(text string) bool { return p.separator != nil && len(p.separator.cut(text)) > 1 }

// isTitle reports whether some lines that a blank line sets off are unlike the rest.
func (p *page) isTitle(title, rest []item) bool {
	isSpacedOut := share(rest[1:], func(it item) bool { return it.opensBlock }) > 0.5
	if len(rest) < 2 || isSpacedOut || title[0].heading != "" {
		return false
	}
	restHasCapitals := share(rest, func(it item) bool { return hasCapital(it.text) }) > 0.5
	restIsCut := share(rest, func(it item) bool { return p.isCut(it.text) }) > 0.5
	readsAsItem := func(it item) bool {
		switch {
		case isComment(it.text) || namesAList(it.text):
			return false
		case restIsCut:
			return p.isCut(it.text)
		}
		standsOut := len(title) == 1 && hasCapital(it.text) && !restHasCapitals
		return isPlayable(unquote(trimPadding(it.text))) && !standsOut
	}
	return !slices.ContainsFunc(title, readsAsItem)
}

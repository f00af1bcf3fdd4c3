package python

import (
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"parlour/game"
)

// A method gets its string as the first argument, which Least and Most do not count.
var stringMethods = members(`capitalize casefold center encode expandtabs find format format_map index isalnum
	isalpha isascii isdecimal isidentifier islower isprintable isspace istitle isupper ljust lstrip maketrans
	partition removeprefix removesuffix rfind rindex rjust rpartition rsplit rstrip splitlines swapcase title
	translate zfill`,
	&Builtin{Name: "lower", Do: changeCase(cases.Lower)},
	&Builtin{Name: "upper", Do: changeCase(cases.Upper)},
	&Builtin{Name: "strip", Most: 1, Do: stringStrip},
	&Builtin{Name: "split", Most: 2, Do: stringSplit},
	&Builtin{Name: "join", Least: 1, Most: 1, Do: stringJoin},
	&Builtin{Name: "replace", Least: 2, Most: 3, Do: stringReplace},
	&Builtin{Name: "count", Least: 1, Most: 3, Do: stringCount},
	&Builtin{Name: "isdigit", Do: consistsOf(unicode.IsDigit, unicode.No)},
	&Builtin{Name: "isnumeric", Do: consistsOf(unicode.IsNumber, unicode.Han)},
	&Builtin{Name: "startswith", Least: 1, Most: 3, Do: hasAffix(strings.HasPrefix)},
	&Builtin{Name: "endswith", Least: 1, Most: 3, Do: hasAffix(strings.HasSuffix)},
)

func changeCase(caser func(language.Tag, ...cases.Option) cases.Caser) func(*Machine, []Value) Value {
	return func(m *Machine, arguments []Value) Value {
		text := m.NeedText(arguments[0])
		m.Spend(slowWork/4 + 2*len(text))
		return m.NewStr(caser(language.Und).String(text))
	}
}

// isSpace is true of what Python takes for white space, which includes four of ASCII's separators.
func isSpace(character rune) bool {
	return unicode.IsSpace(character) || '\x1c' <= character && character <= '\x1f'
}

func stringStrip(m *Machine, arguments []Value) Value {
	text := m.NeedText(arguments[0])
	isUnwanted := isSpace
	if optional(arguments, 1) != nil {
		unwanted := m.NeedText(arguments[1])
		isUnwanted = func(character rune) bool {
			m.Spend(1 + len(unwanted)/8)
			return strings.ContainsRune(unwanted, character)
		}
	}
	return m.NewStr(strings.Clone(strings.TrimFunc(text, isUnwanted)))
}

// mostTimes reads the argument that limits a split or a replace.
func (m *Machine) mostTimes(arguments []Value, index int) int {
	if index >= len(arguments) || m.NeedInt(arguments[index]) < 0 {
		return math.MaxInt32
	}
	return int(min(m.NeedInt(arguments[index]), math.MaxInt32))
}

func stringSplit(m *Machine, arguments []Value) Value {
	text := m.NeedText(arguments[0])
	cuts := m.mostTimes(arguments, 2)
	pieces := words(text, cuts)
	if optional(arguments, 1) != nil {
		separator := m.NeedText(arguments[1])
		if separator == "" {
			panic(m.worded(valueError, game.Say("python.empty"), "empty separator"))
		}
		pieces = separated(text, separator, cuts)
	}
	result := m.newList(0, false)
	m.hold(result)
	for piece := range pieces {
		m.appendTo(result, m.NewStr(strings.Clone(piece)))
	}
	return result
}

// words yields what stands between white space. After some cuts, it yields all the rest.
func words(text string, cuts int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for ; ; cuts-- {
			text = strings.TrimLeftFunc(text, isSpace)
			end := strings.IndexFunc(text, isSpace)
			if end < 0 || cuts == 0 {
				end = len(text)
			}
			if text == "" || !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

// separated yields what stands between separators. After some cuts, it yields all the rest.
func separated(text, separator string, cuts int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for range cuts {
			piece, rest, found := strings.Cut(text, separator)
			if !found {
				break
			}
			if !yield(piece) {
				return
			}
			text = rest
		}
		yield(text)
	}
}

func stringJoin(m *Machine, arguments []Value) Value {
	return m.concatenate(m.toList(arguments[1]).items, m.NeedText(arguments[0]))
}

// concatenate joins values that must be strings.
func (m *Machine) concatenate(pieces []Value, separator string) *Str {
	separators := max(0, len(pieces)-1)
	size := separators * len(separator)
	length := separators * len([]rune(separator))
	for _, piece := range pieces {
		text, isText := piece.(*Str)
		if !isText {
			panic(m.wrongType(game.Say("python.needText"), piece))
		}
		size += len(text.text)
		length += text.length
	}
	m.allocateMany(1, objectSize+size)
	var joined strings.Builder
	joined.Grow(size)
	for i, piece := range pieces {
		if i > 0 {
			joined.WriteString(separator)
		}
		joined.WriteString(piece.(*Str).text)
	}
	return &Str{text: joined.String(), length: length}
}

func stringReplace(m *Machine, arguments []Value) Value {
	text := m.NeedText(arguments[0])
	old := m.NeedText(arguments[1])
	replacement := m.NeedText(arguments[2])
	times := min(m.mostTimes(arguments, 3), strings.Count(text, old))
	m.allocateMany(int64(times), len(replacement))
	m.Spend(times)
	return m.NewStr(strings.Replace(text, old, replacement, times))
}

// searched returns the text that count, startswith or endswith looks through. There is none if it starts after its end.
func (m *Machine) searched(arguments []Value) (text string, exists bool) {
	const fromIndex, toIndex = 2, 3
	if len(arguments) <= fromIndex {
		return m.NeedText(arguments[0]), true
	}
	whole := arguments[0].(*Str)
	bounds := append(slices.Clone(arguments), None)
	places := m.cut(whole.size(), bounds[fromIndex], bounds[toIndex], None)
	from, _ := asInt(bounds[fromIndex])
	return m.NeedText(whole.slice(m, places)), from <= whole.size() && places.start <= places.stop
}

func stringCount(m *Machine, arguments []Value) Value {
	wanted := m.NeedText(arguments[1])
	text, exists := m.searched(arguments)
	if !exists {
		return Int(0)
	}
	return Int(strings.Count(text, wanted))
}

// hasAffix returns startswith or endswith, which take a string or a tuple of them.
func hasAffix(has func(text, affix string) bool) func(*Machine, []Value) Value {
	return func(m *Machine, arguments []Value) Value {
		text, exists := m.searched(arguments)
		affixes := arguments[1:2]
		tuple, isList := arguments[1].(*list)
		if isList && tuple.isTuple {
			affixes = tuple.items
		}
		m.Spend(len(affixes))
		return Bool(slices.ContainsFunc(affixes, func(affix Value) bool {
			return has(text, m.NeedText(affix)) && exists
		}))
	}
}

// consistsOf returns isdigit or isnumeric. Some of the doubtful characters count and some do not, and Go's tables
// do not tell which, so they are refused.
func consistsOf(counts func(rune) bool, doubtful *unicode.RangeTable) func(*Machine, []Value) Value {
	return func(m *Machine, arguments []Value) Value {
		text := m.NeedText(arguments[0])
		for _, character := range text {
			switch {
			case counts(character), strings.ContainsRune("¹²³", character):
			case unicode.Is(doubtful, character):
				panic(m.refusal(game.Say("python.feature.digits")))
			default:
				return Bool(false)
			}
		}
		return Bool(text != "")
	}
}

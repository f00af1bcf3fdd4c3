package python

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/game/pykkari/internal/fault"
)

// str returns a value as print shows it.
func (m *Machine) str(value Value) string {
	for {
		raised, isException := value.(*exception)
		if !isException || raised.isWordless {
			break
		}
		if raised.argument == nil {
			return ""
		}
		if raised.class.name == "KeyError" {
			return m.repr(raised.argument)
		}
		m.Spend(1)
		value = raised.argument
	}
	text, isText := value.(*Str)
	if isText {
		return text.text
	}
	return m.repr(value)
}

// repr returns a value as it would be written in a program.
func (m *Machine) repr(value Value) string {
	p := printer{machine: m, room: mostMemory}
	p.print(value, 0)
	if p.isFull() {
		panic(m.outOfMemory())
	}
	return p.text.String()
}

// preview is a short repr for the pupil to look at. It has no effect on the run.
func preview(value Value) string {
	const longest = 80
	p := printer{room: longest}
	p.print(value, 0)
	if p.isFull() {
		return strings.ToValidUTF8(p.text.String()[:longest], "") + "…"
	}
	return p.text.String()
}

// printer writes values until it has no more room.
type printer struct {
	// machine pays for the work. It is nil for a preview.
	machine *Machine
	text    strings.Builder
	room    int
	// open are the lists that are being written, so that one which holds itself can be told.
	open []*list
}

func (p *printer) isFull() bool { return p.text.Len() > p.room }

func (p *printer) spend(units int) {
	if p.machine != nil {
		p.machine.Spend(units)
	}
}

func (p *printer) print(value Value, depth int) {
	const workPerValue = 4
	p.spend(workPerValue)
	if p.machine != nil {
		p.machine.checkDepth(depth)
	}
	switch value := value.(type) {
	case Int:
		p.text.WriteString(strconv.FormatInt(int64(value), 10))
	case Float:
		p.spend(slowWork / 2)
		p.text.WriteString(floatText(float64(value)))
	case Bool:
		p.text.WriteString(boolText(value))
	case noneType:
		p.text.WriteString("None")
	case *Str:
		p.printQuoted(value.text)
	case *list:
		p.printList(value, depth)
	case *numberRange:
		p.printRange(value)
	case *exception:
		p.printException(value, depth)
	default:
		p.printOpaque(value)
	}
}

func boolText(value Bool) string {
	if value {
		return "True"
	}
	return "False"
}

// floatText writes the fewest digits that give the same number when they are read.
func floatText(x float64) string {
	const smallestPlain, firstWithExponent = 1e-4, 1e16
	switch {
	case math.IsNaN(x):
		return "nan"
	case math.IsInf(x, 1):
		return "inf"
	case math.IsInf(x, -1):
		return "-inf"
	case x != 0 && (math.Abs(x) < smallestPlain || math.Abs(x) >= firstWithExponent):
		return strconv.FormatFloat(x, 'e', -1, 64)
	case x == math.Trunc(x):
		return strconv.FormatFloat(x, 'f', -1, 64) + ".0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

var escapes = map[rune]string{'\n': `\n`, '\r': `\r`, '\t': `\t`}

func (p *printer) printQuoted(text string) {
	text = text[:min(len(text), p.room+1)] // the rest would not fit
	quote := '\''
	if strings.Contains(text, "'") && !strings.Contains(text, `"`) {
		quote = '"'
	}
	p.text.WriteRune(quote)
	for _, character := range text {
		p.spend(1)
		switch {
		case p.isFull():
			return
		case character == quote || character == '\\':
			p.text.WriteString(`\` + string(character))
		case unicode.IsPrint(character):
			p.text.WriteRune(character)
		default:
			p.spend(slowWork / 4)
			p.text.WriteString(escape(character))
		}
	}
	p.text.WriteRune(quote)
}

func escape(character rune) string {
	switch {
	case escapes[character] != "":
		return escapes[character]
	case character <= math.MaxUint8:
		return fmt.Sprintf(`\x%02x`, character)
	case character <= math.MaxUint16:
		return fmt.Sprintf(`\u%04x`, character)
	}
	return fmt.Sprintf(`\U%08x`, character)
}

func (p *printer) printList(items *list, depth int) {
	brackets := "[]"
	if items.isTuple {
		brackets = "()"
	}
	p.text.WriteByte(brackets[0])

	p.spend(len(p.open) / 16)
	if slices.Contains(p.open, items) {
		p.text.WriteString("..." + brackets[1:])
		return
	}
	p.open = append(p.open, items)
	for i := 0; i < len(items.items) && !p.isFull(); i++ {
		if i > 0 {
			p.text.WriteString(", ")
		}
		p.print(items.items[i], depth+1)
	}
	p.open = p.open[:len(p.open)-1]
	if items.isTuple && len(items.items) == 1 {
		p.text.WriteString(",")
	}
	p.text.WriteByte(brackets[1])
}

func (p *printer) printRange(numbers *numberRange) {
	p.spend(slowWork / 2)
	text := fmt.Sprintf("range(%d, %d", numbers.start, numbers.stop)
	if numbers.step != 1 {
		text += fmt.Sprintf(", %d", numbers.step)
	}
	p.text.WriteString(text + ")")
}

func (p *printer) printException(raised *exception, depth int) {
	if raised.isWordless && p.machine != nil {
		panic(p.machine.refusalOf("str(" + raised.class.name + ")"))
	}
	p.text.WriteString(raised.class.name + "(")
	if raised.argument != nil && !p.isFull() {
		p.print(raised.argument, depth+1)
	}
	p.text.WriteString(")")
}

// printOpaque deals with a function, a class or a module, for which CPython may print a path or an address.
func (p *printer) printOpaque(value Value) {
	switch {
	case p.machine == nil:
		p.text.WriteString("<" + value.typeName() + ">")
	case functionName(value) != "":
		p.machine.Halt(p.machine.Fault(fault.Unsupported, missingBrackets(value)))
	default:
		panic(p.machine.refusalOf("str(" + value.typeName() + ")"))
	}
}

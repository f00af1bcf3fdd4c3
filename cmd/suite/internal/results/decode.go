package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/lesson"
	"parlour/game"
)

// mostSeconds limits the time on a task to a year.
const mostSeconds = 365 * 24 * 60 * 60

// block is one of the file's own lines, and the text that is quoted under it.
type block struct {
	head   string
	quoted string
}

// Decode reads the text of a results file. It deals the lesson, and replays nothing. Its errors are game.Messages.
func Decode(data []byte) (Sheet, error) { return decode(data, lesson.Parse) }

func decode(data []byte, parseLesson func(string) (lesson.Lesson, error)) (Sheet, error) {
	text := strings.ReplaceAll(disk.Text(data), "\u00a0", " ") // a mail program may put in no-break spaces
	body, err := checkedBody(strings.TrimSpace(text))
	if err != nil {
		return Sheet{}, err
	}
	var sheet Sheet
	r := &reader{blocks: blocksOf(body)}
	r.read(pupilLine, &sheet.Pupil)
	r.read(sheetLine, &sheet.ID, &sheet.Revision)
	sheet.lessonText = r.read(lessonLine)
	if r.err != nil {
		return Sheet{}, r.err
	}
	if strings.ContainsFunc(sheet.Pupil, unicode.IsControl) {
		return Sheet{}, badLine(pupilLine)
	}
	sheet.Lesson, err = parseLesson(sheet.lessonText)
	if err != nil {
		return Sheet{}, game.Say("results.badLesson").WithMessage("Cause", game.Explain(err))
	}
	for task := range sheet.Lesson.Tasks {
		sheet.Work = append(sheet.Work, r.readWork(task))
	}
	if len(r.blocks) > 0 {
		r.fail(taskLine)
	}
	return sheet, r.err
}

// checkedBody checks a file's first line and its last, and returns what lies between them.
func checkedBody(text string) (string, error) {
	first, _, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(signature, text) {
		return "", disk.ErrCut
	}
	number, signed := strings.CutPrefix(first, signature)
	found, err := strconv.Atoi(strings.TrimSpace(number))
	if !signed || err != nil || found < 1 {
		return "", game.Say("results.foreign")
	}
	if found > version {
		return "", disk.ErrNewer
	}
	lastLine := strings.LastIndexByte(text, '\n') + 1
	var sum uint32
	if _, err := fmt.Sscanf(strings.TrimSpace(text[lastLine:]), endLine, &sum); err != nil {
		return "", disk.ErrCut
	}
	if sum != checksum(text[:lastLine]) {
		return "", game.Say("save.altered")
	}
	return text[len(first):lastLine], nil
}

func blocksOf(body string) []block {
	var blocks []block
	var quoted strings.Builder
	for line := range strings.Lines(body) {
		rest, isQuoted := strings.CutPrefix(strings.TrimLeft(line, " \t"), quoteMark)
		switch {
		case isQuoted && len(blocks) > 0:
			quoted.WriteString(strings.TrimPrefix(rest, " "))
			blocks[len(blocks)-1].quoted = quoted.String()
		case strings.TrimSpace(line) != "":
			quoted.Reset()
			blocks = append(blocks, block{head: strings.TrimSpace(line)})
		}
	}
	return blocks
}

// reader takes blocks in order, and keeps the first fault that it meets.
type reader struct {
	blocks []block
	err    error
}

func keyOf(form string) string { return strings.Fields(form)[0] }

func badLine(form string) error { return game.Say("save.badLine").With("Key", keyOf(form)) }

func (r *reader) fail(form string) {
	if r.err == nil {
		r.err = badLine(form)
	}
	r.blocks = nil
}

func (r *reader) nextIs(form string) bool {
	return len(r.blocks) > 0 && keyOf(r.blocks[0].head) == keyOf(form)
}

// read takes a line of some form into values, and returns what is quoted under it.
func (r *reader) read(form string, values ...any) (quoted string) {
	if !r.nextIs(form) {
		r.fail(form)
		return ""
	}
	next := r.blocks[0]
	r.blocks = r.blocks[1:]
	if _, err := fmt.Sscanf(next.head, form, values...); err != nil {
		r.fail(form)
	}
	return next.quoted
}

func (r *reader) readWork(task int) Work {
	var work Work
	var number, seconds int
	r.read(taskLine, &number, &work.Count, &seconds)
	work.Spent = time.Duration(seconds) * time.Second
	for r.nextIs(tryLine) {
		var try Try
		try.Text = r.read(tryLine, &try.Claimed)
		if r.nextIs(inputLine) {
			try.Input = r.read(inputLine)
		}
		work.Tries = append(work.Tries, try)
		if !slices.Contains(outcomes, try.Claimed) {
			r.fail(tryLine)
		}
	}
	countFits := len(work.Tries) == min(work.Count, MostKeptTries)
	if number != task+1 || !countFits || seconds < 0 || seconds > mostSeconds {
		r.fail(taskLine)
	}
	return work
}

package lesson

import (
	"hash/fnv"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// line is one that says something, with its number in the file.
type line struct {
	number int
	text   string
}

func (l line) blame(cause error) error {
	return game.Say("lesson.line").WithNumber("Line", l.number).WithMessage("Cause", game.Explain(cause))
}

// linesOf leaves out the empty lines and the comments.
func linesOf(text string) []line {
	text = strings.ReplaceAll(text, "\u00a0", " ") // a mail program's no-break space must not make it another lesson
	var lines []line
	for i, text := range strings.Split(norm.NFC.String(text), "\n") {
		text = strings.TrimFunc(text, isBlank)
		if text != "" && !strings.HasPrefix(text, commentMark) {
			lines = append(lines, line{number: i + 1, text: text})
		}
	}
	return lines
}

func isBlank(letter rune) bool {
	return unicode.IsSpace(letter) || unicode.In(letter, unicode.Cf, unicode.Cc)
}

// titleIn reads a first line, whose word "Lesson" may be in any of Parlour's languages.
func titleIn(first line) (title string, isTitle bool) {
	word, title, hasColon := strings.Cut(first.text, ":")
	isTitleWord := func(language locale.Language) bool {
		return wording.Plain(word) == wording.Plain(wording.In(language).Text("lesson.word"))
	}
	return CleanTitle(title), hasColon && slices.ContainsFunc(locale.Languages(), isTitleWord)
}

// CleanTitle returns a title as a file keeps it: on one line, with single spaces.
func CleanTitle(title string) string {
	isGap := func(letter rune) bool { return unicode.IsSpace(letter) || unicode.IsControl(letter) }
	words := strings.FieldsFunc(strings.TrimFunc(title, isBlank), isGap)
	return norm.NFC.String(strings.Join(words, " "))
}

// IsFile reports whether a file is meant as a lesson, even a faulty one.
// A word list may begin "Lesson: Animals" too, but has no task under that.
func IsFile(path string) bool {
	if strings.EqualFold(filepath.Ext(path), Extension) {
		return true
	}
	data, _ := disk.Read(path, Limit) // whoever opens the file says what is wrong
	lines := linesOf(disk.Text(data))
	if len(lines) == 0 {
		return false
	}
	_, hasTitle := titleIn(lines[0])
	return hasTitle && (len(lines) == 1 || slices.ContainsFunc(lines[1:], looksLikeTask))
}

func looksLikeTask(l line) bool {
	words := strings.Fields(strings.ToLower(l.text))
	_, unknown := catalog.Find(game.ID(words[0]))
	hasSetting := len(words) > 1 && strings.Index(words[1], "=") > 0
	isKeyword := slices.Contains([]string{helpWord, drillWord, robotWord}, words[0]) && len(words) > 1
	return unknown == nil || hasSetting || isKeyword
}

var errNoTask = game.Say("lesson.noTask")

// Parse reads the text of a lesson, and deals every task. Its errors are game.Messages.
func Parse(text string) (Lesson, error) {
	parsed, err := ParseDraft(text)
	switch {
	case err != nil:
		return Lesson{}, err
	case parsed.Title == "":
		return Lesson{}, errNoTitle
	case len(parsed.Tasks) == 0:
		return Lesson{}, errNoTask
	}
	return parsed, nil
}

var errNoTitle = game.Say("lesson.noTitle")

// ParseDraft is Parse for a lesson that is being built, and may still lack a title or tasks.
func ParseDraft(text string) (Lesson, error) {
	if len(text) > Limit {
		return Lesson{}, disk.TooLarge(Limit)
	}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return Lesson{}, game.Say("lesson.notUTF8")
	}
	lines := linesOf(text)
	if len(lines) == 0 {
		return Lesson{}, errNoTitle
	}
	title, hasTitle := titleIn(lines[0])
	if !hasTitle {
		return Lesson{}, errNoTitle
	}
	if utf8.RuneCountInString(title) > LongestTitle {
		return Lesson{}, lines[0].blame(game.Say("lesson.longTitle").WithNumber("Most", LongestTitle))
	}

	parsed := Lesson{Title: title}
	taskLines, err := parsed.readSettings(lines[1:])
	if err != nil {
		return Lesson{}, err
	}
	if len(taskLines) > MostTasks {
		return Lesson{}, errTooMany
	}
	seeds := seedsFor(title)
	for _, l := range taskLines {
		task, err := parseTask(l.text, seeds.Uint64())
		if err != nil {
			return Lesson{}, l.blame(err)
		}
		parsed.Tasks = append(parsed.Tasks, task)
	}
	return parsed, nil
}

// seedsFor deals the tasks that name no deal, so that the whole class gets the same.
func seedsFor(title string) *game.Random {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(title)) // a hash takes all
	return game.NewRandom(hash.Sum64())
}

// readSettings takes in the lines that are no tasks, and returns the others.
func (l *Lesson) readSettings(lines []line) (taskLines []line, err error) {
	for _, setting := range lines {
		words := strings.Fields(strings.ToLower(setting.text))
		value := strings.Join(words[1:], " ")
		switch words[0] {
		case versionWord:
			if err := checkVersion(value); err != nil {
				return nil, setting.blame(err)
			}
		case helpWord:
			if value != "off" && value != "on" {
				return nil, setting.blame(game.Say("lesson.badHelp"))
			}
			l.HelpOff = value == "off"
		default:
			taskLines = append(taskLines, setting)
		}
	}
	return taskLines, nil
}

func checkVersion(value string) error {
	number, err := strconv.Atoi(value)
	switch {
	case err != nil || number < 1:
		return game.Say("save.badLine").With("Key", versionWord)
	case number > version:
		return disk.ErrNewer
	}
	return nil
}

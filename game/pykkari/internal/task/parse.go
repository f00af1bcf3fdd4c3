package task

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"parlour/game"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/run"
)

// The limits of a task's file.
const (
	MostKiB    = 512
	MostWorlds = 20
)

// The headings of a file's sections.
const (
	worldHeading  = "[world]"
	unseenHeading = "[unseen world]"
	goalHeading   = "[goal]"
)

// section is a heading and the lines under it. The settings at the top of a file are a section with no heading.
type section struct {
	heading string
	// line is the number of the heading's line.
	line  int
	lines []line
}

type line struct {
	number int
	text   string
}

func faultAt(number int, cause game.Message) error {
	return game.Say("task.fault").WithNumber("Line", number).WithMessage("Cause", cause)
}

// Parse reads a task's file. Any error is a game.Message.
func Parse(data []byte) (*Task, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	sections := split(text)
	task := &Task{}
	err = task.readSettings(sections[0].lines)
	if err != nil {
		return nil, err
	}
	for pair := range slices.Chunk(sections[1:], 2) {
		if len(task.Worlds) == MostWorlds {
			return nil, faultAt(pair[0].line, game.Say("task.tooManyWorlds").WithNumber("Limit", MostWorlds))
		}
		world, err := readWorld(pair)
		if err != nil {
			return nil, err
		}
		task.Worlds = append(task.Worlds, world)
	}
	if !slices.ContainsFunc(task.Worlds, func(world World) bool { return !world.Unseen }) {
		return nil, game.Say("task.missing").With("Text", worldHeading)
	}
	return task, nil
}

// HasHeading reports whether a file has one of a task's headings, and so is meant as a task.
func HasHeading(data []byte) bool {
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data)) // it never fails
	return slices.ContainsFunc(split(lineEnds.Replace(text)), func(s section) bool {
		return s.heading == worldHeading || s.heading == unseenHeading || s.heading == goalHeading
	})
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode reads UTF-8, or the UTF-16 with a byte-order mark that Notepad can save.
func decode(data []byte) (string, error) {
	if len(data) > MostKiB<<10 {
		return "", game.Say("python.limit.source").WithNumber("Limit", MostKiB)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil || strings.ContainsRune(text, utf8.RuneError) || strings.ContainsRune(text, 0) {
		return "", game.Say("python.notUTF8")
	}
	return norm.NFC.String(lineEnds.Replace(text)), nil
}

// split cuts a text into sections, and drops its comments.
func split(text string) []section {
	sections := []section{{}}
	for i, text := range strings.Split(text, "\n") {
		trimmed := strings.TrimSpace(text)
		switch {
		case strings.HasPrefix(trimmed, ";"):
		case strings.HasPrefix(trimmed, "["):
			sections = append(sections, section{heading: strings.ToLower(trimmed), line: i + 1})
		default:
			last := &sections[len(sections)-1]
			last.lines = append(last.lines, line{i + 1, text})
		}
	}
	return sections
}

func (t *Task) readSettings(lines []line) error {
	given := map[string]bool{}
	for _, line := range lines {
		if strings.TrimSpace(line.text) == "" {
			continue
		}
		key, value, _ := strings.Cut(line.text, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		if given[key] && key != "statement" {
			return faultAt(line.number, game.Say("python.givenTwice").With("Name", key))
		}
		given[key] = true
		cause := t.set(key, strings.TrimSpace(value))
		if !cause.Empty() {
			return faultAt(line.number, cause)
		}
	}
	return nil
}

// set applies a setting, and returns what is wrong with it, if anything is.
func (t *Task) set(key, value string) game.Message {
	switch key {
	case "title":
		t.Title = game.Verbatim(value)
	case "statement":
		return t.addToStatement(value)
	case "forbid":
		t.Forbidden = namesIn(value)
		return allAmong(t.Forbidden, run.Commands())
	case "define":
		t.Defined = namesIn(value)
	case "facing":
		t.FacingCounts = value == "counts"
		return allAmong([]string{value}, []string{"any", "counts"})
	case "lines":
		return readCount(value, &t.FewLines)
	case "steps":
		return readCount(value, &t.FewSteps)
	default:
		return notAmong(key, "title:", "statement:", "forbid:", "define:", "facing:", "lines:", "steps:")
	}
	return game.Message{}
}

func namesIn(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// MostStatementLength is the most characters in a task's statement.
const MostStatementLength = 2000

func (t *Task) addToStatement(paragraph string) game.Message {
	t.Statement = game.Verbatim(strings.TrimSpace(t.Statement.Text + "\n" + paragraph))
	if utf8.RuneCountInString(t.Statement.Text) > MostStatementLength {
		return game.Say("task.longStatement").WithNumber("Limit", MostStatementLength)
	}
	return game.Message{}
}

func notAmong(word string, allowed ...string) game.Message {
	return game.Say("task.notAmong").Quoting("Text", word).With("Allowed", strings.Join(allowed, " "))
}

func allAmong(words, allowed []string) game.Message {
	for _, word := range words {
		if !slices.Contains(allowed, word) {
			return notAmong(word, allowed...)
		}
	}
	return game.Message{}
}

func readCount(text string, count *int) game.Message {
	number, err := strconv.Atoi(text)
	if err != nil || number < 1 {
		return game.Say("task.badCount").Quoting("Text", text)
	}
	*count = number
	return game.Message{}
}

// readWorld reads the two sections of a world, of which the second may be missing.
func readWorld(pair []section) (World, error) {
	start := pair[0]
	if start.heading != worldHeading && start.heading != unseenHeading {
		return World{}, faultAt(start.line, notAmong(start.heading, worldHeading, unseenHeading))
	}
	if len(pair) < 2 || pair[1].heading != goalHeading {
		return World{}, faultAt(start.line, game.Say("task.missing").With("Text", goalHeading))
	}
	goal := pair[1]
	world := World{Unseen: start.heading == unseenHeading}
	var err error
	world.Start, err = robot.Parse(start.picture())
	if err != nil {
		return World{}, faultAt(start.line, game.Explain(err))
	}
	world.Goal, world.GoalHasRobot, err = robot.ParsePicture(goal.picture())
	if err != nil {
		return World{}, faultAt(goal.line, game.Explain(err))
	}
	if !canBecome(world.Start, world.Goal) {
		return World{}, faultAt(goal.line, game.Say("task.goalDiffers"))
	}
	return world, nil
}

// picture joins a section's lines. Spaces at their ends cannot be seen in an editor, so they do not count.
func (s section) picture() string {
	var rows []string
	for _, line := range s.lines {
		rows = append(rows, strings.TrimRight(line.text, " \t"))
	}
	return strings.Join(rows, "\n")
}

// canBecome reports whether a goal keeps what no program can change: the walls, the paint, and how many boxes and
// cones there are.
func canBecome(start, goal *robot.World) bool {
	if start.Width != goal.Width || start.Height != goal.Height {
		return false
	}
	var lostCones, lostBoxes int
	for place, before := range start.Squares {
		after := goal.At(place)
		if before.Wall != after.Wall || before.Painted && !after.Painted && after.Cones < 2 {
			return false
		}
		lostCones += int(before.Cones) - int(after.Cones)
		if before.Box {
			lostBoxes++
		}
		if after.Box {
			lostBoxes--
		}
	}
	const inHands = 1
	return lostBoxes == 0 && (lostCones == 0 || lostCones == inHands)
}

package task

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"parlour/game"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/run"
	"parlour/levels/plaintext"
)

// The limits of a task's file.
const (
	MostKiB    = 512
	MostWorlds = 20
	// mostTitleLength and mostStatementLength count characters.
	mostTitleLength     = 60
	mostStatementLength = 2000
)

// formatVersion is the newest version of the file that can be read. A file that names none is at version 1.
const formatVersion = 1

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

// setting reads a line as a key, a colon and a value.
func (l line) setting() (key, value string) {
	key, value, _ = strings.Cut(l.text, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
}

func namesNewerVersion(l line) bool {
	key, value := l.setting()
	version, _ := strconv.Atoi(value) // one that is no number is refused with the other settings
	return key == "version" && version > formatVersion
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
	if slices.ContainsFunc(sections[0].lines, namesNewerVersion) { // first, since such a file may hold anything
		return nil, game.Say("file.newer")
	}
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
	return slices.ContainsFunc(split(plaintext.Decode(data, encoding.Nop)), func(s section) bool {
		return s.heading == worldHeading || s.heading == unseenHeading || s.heading == goalHeading
	})
}

// decode reads UTF-8, or the UTF-16 with a byte-order mark that Notepad can save.
func decode(data []byte) (string, error) {
	if len(data) > MostKiB<<10 {
		return "", game.Say("python.limit.source").WithNumber("Limit", MostKiB)
	}
	text := plaintext.Decode(data, encoding.Nop)
	if strings.ContainsRune(text, utf8.RuneError) || strings.ContainsRune(text, 0) {
		return "", game.Say("python.notUTF8")
	}
	return plaintext.Compose(text), nil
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
		key, value := line.setting()
		if given[key] && key != "statement" {
			return faultAt(line.number, game.Say("python.givenTwice").With("Name", key))
		}
		given[key] = true
		cause := t.set(key, value)
		if !cause.Empty() {
			return faultAt(line.number, cause)
		}
	}
	return nil
}

// set applies a setting, and returns what is wrong with it, if anything is.
func (t *Task) set(key, value string) game.Message {
	switch key {
	case "version":
		return allAmong([]string{value}, []string{strconv.Itoa(formatVersion)})
	case "title":
		return t.setTitle(value)
	case "statement":
		return t.addToStatement(value)
	case "forbid":
		t.Forbidden = namesIn(value)
		return allAmong(t.Forbidden, run.Commands())
	case "define":
		t.Defined = namesIn(value)
	case "facing":
		t.FacingCounts = strings.EqualFold(value, "counts")
		return allAmong([]string{strings.ToLower(value)}, []string{"any", "counts"})
	case "lines":
		return readCount(value, &t.FewLines)
	case "steps":
		return readCount(value, &t.FewSteps)
	default:
		return notAmong(key, "version:", "title:", "statement:", "forbid:", "define:", "facing:", "lines:", "steps:")
	}
	return game.Message{}
}

// namesIn reads a list of functions, which may have commas and brackets, as in "get_x(), get_y()".
func namesIn(list string) []string {
	return strings.Fields(strings.NewReplacer(",", " ", "()", " ").Replace(list))
}

func (t *Task) setTitle(title string) game.Message {
	if utf8.RuneCountInString(title) > mostTitleLength {
		return game.Say("task.longTitle").WithNumber("Limit", mostTitleLength)
	}
	if title != "" {
		t.Title = game.Verbatim(title)
	}
	return game.Message{}
}

func (t *Task) addToStatement(paragraph string) game.Message {
	t.Statement = game.Verbatim(strings.TrimSpace(t.Statement.Text + "\n" + paragraph))
	if utf8.RuneCountInString(t.Statement.Text) > mostStatementLength {
		return game.Say("task.longStatement").WithNumber("Limit", mostStatementLength)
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

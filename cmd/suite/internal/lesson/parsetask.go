package lesson

import (
	"encoding/base64"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/wording"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game"
)

// highestGoal limits a Goal.
const highestGoal = 99

// straightQuotes undoes what a word processor does to the quotes round a value.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`)

// parseTask reads a task's line. The seed deals a game that has none of its own.
func parseTask(text string, seed uint64) (Task, error) {
	if strings.Contains(text, "=“") || strings.Contains(text, "=„") {
		text = straightQuotes.Replace(text)
	}
	words := strings.Fields(text)
	switch strings.ToLower(words[0]) {
	case drillWord:
		return parseDrill(words[1:], seed)
	case robotWord:
		return parseRobot(words[1:])
	}
	return parseGame(text, seed)
}

func parseGame(text string, seed uint64) (Task, error) {
	code, err := wording.ReadCode(text)
	if err != nil {
		return Task{}, err
	}
	// A key that does not suit the game stays in the code, to be refused like any other.
	definition := &catalog.MustFind(code.Game).Definition
	own := code
	if definition.Players() == 2 {
		own = own.Without(againstKey, sideKey)
	}
	if hasNoEnd(definition) {
		own = own.Without(goalKey)
	}
	play, err := deal(own, seed)
	if err != nil {
		return Task{}, err
	}
	task := ForGame(play)
	return task, task.readTerms(code.Values)
}

// deal starts a game that needs no file.
func deal(code game.Code, seed uint64) (*game.Playthrough, error) {
	if _, given := code.Values[game.Seed]; !given {
		code = code.With(game.Seed, strconv.FormatUint(seed, 10))
	}
	noFiles := func(string) ([]byte, error) { return nil, game.Say("lesson.namesFile") }
	return catalog.Begin(code, noFiles)
}

// readTerms reads what a line says beside the game's own options.
func (t *Task) readTerms(values map[game.Key]string) error {
	if name, given := values[againstKey]; given {
		var seats savefile.Seats
		err := seats.UnmarshalText([]byte("person " + strings.ToLower(name)))
		if err != nil || !seats[1].Computer {
			return game.Say("lesson.badOpponent")
		}
		t.Opponent = seats[1].Strength
	}
	side, err := numberAt(values, sideKey, int(t.Side), int(game.Second))
	if err != nil {
		return err
	}
	t.Side = game.Player(side)
	t.Goal, err = numberAt(values, goalKey, t.Goal, highestGoal)
	return err
}

// numberAt returns a key's value, from 1 to the highest, or the usual one if the key is left out.
func numberAt(values map[game.Key]string, key game.Key, usual, highest int) (int, error) {
	text, given := values[key]
	if !given {
		return usual, nil
	}
	checked, err := game.NumberOption(key, 1, highest, 1).Check(text, game.Code{})
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(checked)
}

var errBadDrill = game.Say("lesson.badDrill").WithNumber("Most", game.DrillLevels)

// parseDrill reads a level, a seed and a code.
func parseDrill(words []string, dealSeed uint64) (Task, error) {
	if len(words) < 3 {
		return Task{}, errBadDrill
	}
	level, err := strconv.Atoi(words[0])
	if err != nil || level < 1 || level > game.DrillLevels {
		return Task{}, errBadDrill
	}
	seed, err := strconv.ParseUint(words[1], 10, 64)
	if err != nil {
		return Task{}, errBadDrill
	}
	code, err := wording.ReadCode(strings.Join(words[2:], " "))
	if err != nil {
		return Task{}, err
	}
	play, err := deal(code, dealSeed)
	if err != nil {
		return Task{}, err
	}
	if play.Definition.Teaching.Drill == nil {
		return Task{}, game.Say("drill.none")
	}
	return Task{Kind: Drill, Opening: play.Opening, Level: level, Seed: seed}, nil
}

// parseRobot reads the id of a task in the course, or a teacher's own task.
func parseRobot(words []string) (Task, error) {
	name := strings.Join(words, " ")
	encoded, isOwn := strings.CutPrefix(name, ownTaskPrefix)
	if isOwn {
		return parseOwnRobot(encoded)
	}
	for _, task := range workbench.Kit().Tasks() {
		if task.Check != nil && strings.EqualFold(task.ID, name) {
			return Task{Kind: Robot, Robot: task}, nil
		}
	}
	return Task{}, game.Say("lesson.noRobotTask").Quoting("Name", name)
}

func parseOwnRobot(encoded string) (Task, error) {
	file, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return Task{}, game.Say("option.secretDamaged")
	}
	own, err := workbench.Kit().ReadTask(file)
	if err != nil {
		return Task{}, err
	}
	own.ID = robotWord // it names the file, if a pupil saves their program
	return Task{Kind: Robot, Robot: own}, nil
}

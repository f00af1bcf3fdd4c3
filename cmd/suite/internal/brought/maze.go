package brought

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"parlour/game"
	"parlour/levels"
)

// The marks of a maze in Parlour.
const (
	wallMark  = '#'
	floorMark = '.'
	startMark = 'S'
	exitMark  = 'E'
)

// The marks that other programs use. Where two could be the same thing, the earlier is.
const (
	usualWalls  = "#█▓■%*XxWw@1"
	usualFloors = " .·_-"
	usualStarts = "SsAaPp@MmIi2oO"
	usualExits  = "EeFfGgBbTtZzXxDdVv$*39"
)

// reading is a drawing read as a maze, with how sure its start and exit are.
type reading struct {
	*Level
	basis basis
}

// readLikeliest takes for the wall the mark that gives a playable maze with the surest start and exit.
func (d *drawing) readLikeliest() *Level {
	if d.isDrawnInUnderscores() {
		return &Level{Fault: game.Say("brought.seemsUnderscores")}
	}
	if d.isDrawnInStrokes() {
		d = d.withSolidWalls()
	}
	var readings []reading
	for _, wall := range d.possibleWalls() {
		readings = append(readings, d.read(wall))
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(a.basis, b.basis) })
	best := readings[0]
	isTie := len(readings) > 1 && best.Fault == nil && readings[1].basis == best.basis
	// Programs use 0 and 1 either way round, so neither is the usual wall.
	isUsual := best.Wall != '1' && strings.ContainsRune(usualWalls, best.Wall)
	passesOverUsual := best.Wall != best.Walls[0] && !unicode.IsDigit(best.Wall) && best.basis > usualCorners
	if isTie && !isUsual || passesOverUsual {
		best.Doubt = game.Say("brought.eitherWall")
		best.Notes = append(best.Notes, best.Doubt)
	}
	if best.Fault != nil && !d.isInOwnMarks() {
		best.Fault = game.Say("brought.seemsBrokenMaze").WithMessage("Cause", game.Explain(best.Fault))
	}
	return best.Level
}

// mainMarks lists the marks that the ground is made of: the two commonest, unless the second is rare.
func (d *drawing) mainMarks() []rune {
	marks := slices.DeleteFunc(commonestFirst(d.count), func(mark rune) bool { return mark == d.frame })
	if len(marks) > 1 && (d.count[marks[1]] > 1 || strings.ContainsRune("#01", marks[1])) {
		return marks[:2]
	}
	return marks[:1]
}

// possibleWalls lists the marks that could be the wall, the more usual first.
func (d *drawing) possibleWalls() []rune {
	if d.count[wallMark] >= often && d.frame != wallMark || d.isInOwnMarks() {
		return []rune{wallMark}
	}
	isFloor := func(mark rune) bool { return strings.ContainsRune(usualFloors, mark) }
	walls := slices.DeleteFunc(d.mainMarks(), isFloor)
	if len(walls) == 0 {
		return []rune{wallMark}
	}
	rank := func(mark rune) int { return strings.IndexRune(usualWalls+string(mark), mark) }
	slices.SortStableFunc(walls, func(a, b rune) int { return rank(a) - rank(b) })
	return walls
}

// read makes a maze of the drawing, with one mark for its wall.
func (d *drawing) read(wall rune) reading {
	level := &Level{Game: game.ID(levels.Maze), Walls: d.possibleWalls(), Wall: wall, drawing: d}
	level.Notes = slices.Clone(d.notes)
	if len(level.Walls) > 1 {
		level.Notes = append(level.Notes, game.Say("brought.takenForWall").Quoting("Mark", string(wall)))
	}
	failed := reading{Level: level, basis: noWay}
	level.Fault = d.checkSize()
	if level.Fault != nil {
		return failed
	}
	p := d.plan(wall)
	level.Level = levels.Level{Name: d.name, Rows: p.rows()}
	level.Fault = d.readOtherMarks(level, &p)
	if level.Fault != nil {
		return failed
	}
	route, found := p.findEnds(d.isInOwnMarks())
	if !found {
		level.Fault = game.Say("brought.noWay")
		return failed
	}
	level.noteEnds(route.basis)
	p.set(route.start, startMark)
	p.set(route.exit, exitMark)
	level.Level, level.Fault = levels.ParseBoard(levels.Maze, strings.Join(p.rows(), "/"))
	level.Level.Name = d.name
	return reading{Level: level, basis: route.basis}
}

// checkSize requires even rows, and no more of them than a level may have.
func (d *drawing) checkSize() error {
	width := d.width()
	if max(width, len(d.rows)) > levels.MaxSize {
		tooLarge := game.Say("brought.mazeTooLarge").WithNumber("Max", levels.MaxSize)
		return tooLarge.WithNumber("Width", width).WithNumber("Height", len(d.rows))
	}
	for y, row := range d.rows {
		if len(row) == 0 || len(row) != width && !d.hasSpaces() {
			ragged := game.Say("level.ragged").WithNumber("Found", len(row)).WithNumber("Wanted", width)
			return d.fault(square{0, y}, ragged)
		}
	}
	return nil
}

// plan tells wall from floor.
func (d *drawing) plan(wall rune) plan {
	p := plan{width: d.width(), height: len(d.rows), start: nowhere, exit: nowhere}
	p.marks = slices.Repeat([]byte{floorMark}, p.width*p.height)
	for y, row := range d.rows {
		for x, mark := range row {
			if mark == wall || mark == d.frame {
				p.set(square{x, y}, wallMark)
			}
		}
	}
	return p
}

// readOtherMarks finds a marked start and exit. Any other mark is floor if it is common, and a slip if it is rare.
func (d *drawing) readOtherMarks(level *Level, p *plan) error {
	isGround := func(mark rune) bool {
		isFloor := mark == '.' || mark == ' ' && d.hasSpaces()
		isWall := mark == level.Wall || mark == d.frame
		return isWall || isFloor || !d.isInOwnMarks() && slices.Contains(d.mainMarks(), mark)
	}
	others := slices.DeleteFunc(commonestFirst(d.count), isGround)
	start := d.loneMark(others, usualStarts)
	exit := d.loneMark(others, usualExits)
	isBasket := start == 'o' || start == 'O'
	if d.isInOwnMarks() && (start == 0 || exit == 0 || isBasket) { // one odd mark is a slip
		start = d.loneMark(others, string(startMark))
		exit = d.loneMark(others, string(exitMark))
	}
	p.start = d.find(start)
	p.exit = d.find(exit)
	for _, mark := range others {
		switch {
		case mark == start || mark == exit:
		case d.count[mark] < often || d.isInOwnMarks():
			return d.fault(d.find(mark), game.Say("brought.unknownMark").Quoting("Mark", string(mark)))
		default:
			level.Doubt = game.Say("brought.takenForFloor").Quoting("Mark", string(mark))
			level.Notes = append(level.Notes, level.Doubt)
		}
	}
	return nil
}

// loneMark returns the first of some usual marks that occurs just once, or 0.
func (d *drawing) loneMark(among []rune, usual string) rune {
	for _, mark := range usual {
		if d.count[mark] == 1 && slices.Contains(among, mark) {
			return mark
		}
	}
	return 0
}

// find returns the first square with a mark.
func (d *drawing) find(mark rune) square {
	for y, row := range d.rows {
		x := slices.Index(row, mark)
		if x >= 0 {
			return square{x, y}
		}
	}
	return nowhere
}

// noteEnds says where a start and an exit were put that the file does not mark.
func (l *Level) noteEnds(from basis) {
	notes := map[basis]game.MessageID{
		otherCorners: "brought.endsInCorners",
		openings:     "brought.endsInOpenings",
		innerCorners: "brought.endsInCorners",
		farApart:     "brought.endsFarApart",
	}
	note, isNoted := notes[from]
	if isNoted {
		l.Notes = append(l.Notes, game.Say(note))
	}
	if from == farApart {
		l.Doubt = game.Say(note)
	} else if from != marked && l.drawing.hasNumbers {
		l.Doubt = game.Say("brought.numbersPassedOver")
	}
}

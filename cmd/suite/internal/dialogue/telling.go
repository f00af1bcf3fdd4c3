package dialogue

import (
	"strings"

	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// introduce names the game and who plays it. For another game than the last, it also says how to play.
func (d *dialogue) introduce(isAnotherGame bool) {
	view := d.table.View()
	id := d.table.game.ID
	d.printLine("")
	d.printLine(d.words().GameName(id))
	d.say(game.Verbatim(strings.ReplaceAll(d.words().Options(view.Play.Settings), " · ", "; ")))
	if d.table.game.Players() == 2 {
		d.say(wording.Labelled(wording.Side(id, game.First), game.Verbatim(view.Who[0])))
		d.say(wording.Labelled(wording.Side(id, game.Second), game.Verbatim(view.Who[1])))
	}
	if isAnotherGame {
		d.say(d.ownMessage("summary"))
	}
	if isAnotherGame && !view.Play.Watched() {
		d.say(d.ownMessage("notation"), game.Say("dialogue.firstHelp"))
	}
	switch {
	case view.CanUndoNewGame:
		d.say(game.Say("dialogue.newGame"))
	case view.Play.Place() > 0 && view.Play.Result() == game.Playing:
		d.say(game.Say("dialogue.resumed"))
	}
}

// ownMessage returns the message that the game in play has on a topic.
func (d *dialogue) ownMessage(topic string) game.Message {
	return game.Say(wording.MessageOf(d.table.game.ID, topic))
}

// hasOwnScreen reports whether the game has a prompt of its own. Its diagram is then the whole screen.
func (d *dialogue) hasOwnScreen() bool { return d.words().Has(d.ownMessage("ask").ID) }

// prompt asks for the next line. In a game for two it names the side to move.
func (d *dialogue) prompt() game.Message {
	if d.drill != nil {
		return game.Say("dialogue.askMove")
	}
	if d.table == nil {
		return game.Say("lesson.word")
	}
	play := d.table.Playthrough()
	switch {
	case play.Result() != game.Playing && d.homework != nil:
		return game.Say("lesson.askNext")
	case play.Result() != game.Playing:
		return game.Say("dialogue.askNext")
	case d.hasOwnScreen():
		return d.ownMessage("ask")
	case d.table.game.Players() == 2:
		return wording.Side(d.table.game.ID, play.Current().Turn())
	}
	return game.Say("dialogue.askMove")
}

// tellNews shows the position if it has changed, and then tells how it came about.
func (d *dialogue) tellNews() {
	if d.table == nil || len(d.table.news) == 0 {
		return
	}
	news := d.table.news
	d.table.news = nil
	if d.showsDiagrams() {
		d.printDiagram()
	}
	d.say(news...)

	view := d.table.View()
	switch {
	case view.Phase == match.Over:
		d.tellEnding(view)
	case view.Verdict != nil:
		d.say(game.Explain(view.Verdict))
	}
}

func (d *dialogue) printDiagram() {
	d.printLine("")
	for _, line := range d.table.game.Narration.Diagram(d.table.Playthrough().Current()) {
		d.printLine(d.words().Say(line))
	}
	if !d.hasOwnScreen() {
		d.printLine(d.figures())
	}
	d.printLine("")
}

// figures gives the scores and the count of moves on one line.
func (d *dialogue) figures() string {
	var figures []game.Message
	for _, fact := range d.table.scene().Facts() {
		label := fact.Label
		if fact.Of != game.Nobody {
			label = wording.Side(d.table.game.ID, fact.Of)
		}
		figures = append(figures, wording.Labelled(label, fact.Value))
	}
	moves := game.Figure(wording.MovesMade(d.table.Playthrough()))
	return d.table.sentences(append(figures, wording.Labelled(game.Say("fact.moves"), moves)))
}

func (d *dialogue) tellEnding(view sitting.View) {
	ending := view.Ending(d.table.scene().Outcome())
	d.say(ending.Headline())
	if view.Play.Timed() {
		d.printLine(d.table.sentences(detailsWithoutTime(ending)))
	} else {
		d.say(game.Verbatim(d.words().Details(ending)))
	}
	if view.News.Stars > 0 {
		d.say(game.Say("dialogue.stars").Counting(view.News.Stars))
	}
}

// detailsWithoutTime tells the end of a timed game by its steps, since the player has had no clock.
func detailsWithoutTime(ending wording.Ending) []game.Message {
	details := []game.Message{game.Say("end.moves").Counting(wording.MovesMade(ending.Play))}
	switch {
	case ending.News.Helped:
		details = append(details, game.Say("end.helped"))
	case ending.News.NewBest:
		details = append(details, game.Say("end.newRecord"))
	}
	return details
}

package hangman

import (
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, Happened: happened}

// textFigures is the figure in characters, after each number of misses. The first leg is there from the start.
var textFigures = [fatalMisses + 1][]string{
	{`/`},
	{`/`},
	{`/ \`},
	{` |`, `/ \`},
	{`/|`, `/ \`},
	{`/|\`, `/ \`},
	{` O`, `/|\`, `/ \`},
	{` |`, ` O`, `/|\`, `/ \`},
}

// diagram draws the figure and, under it, the clue, the word and the history. Their messages align them.
func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	var lines []game.Message
	for _, line := range textFigures[p.misses()] {
		lines = append(lines, game.Verbatim(line))
	}
	lines = append(lines, game.Verbatim(""))
	if p.clue != "" {
		lines = append(lines, game.Say("hangman.diagram.clue").With("Clue", p.clue))
	}
	lines = append(lines, game.Say("hangman.diagram.word").With("Letters", spaced(p.Board())))
	if p.guesses == "" {
		return append(lines, game.Say("hangman.history"))
	}
	return append(lines, game.Say("hangman.diagram.history").With("Letters", spaced(p.guesses)))
}

// spaced writes letters as capitals that stand apart.
func spaced(letters string) string {
	return strings.Join(strings.Split(strings.ToUpper(letters), ""), " ")
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	var sentences []game.Message
	if p.clue != "" {
		sentences = append(sentences, game.Say("hangman.look.clue").With("Clue", p.clue))
	}
	sentences = append(sentences, p.spelling())

	var missed []game.Message
	for _, letter := range p.guesses {
		if !p.holds(letter) {
			missed = append(missed, game.Verbatim(capital(letter)))
		}
	}
	if len(missed) > 0 {
		sentences = append(sentences, game.Say("hangman.look.missed").WithMessage("Letters", tell.List(missed...)))
	}
	return sentences
}

// spelling reads the board out. It names the blanks and hyphens, which a screen reader would pass over.
func (p *position) spelling() game.Message {
	var marks []game.Message
	letters := 0
	for _, mark := range p.Board() {
		switch mark {
		case gapMark:
			marks = append(marks, game.Say("hangman.look.hyphen"))
		case hiddenMark:
			marks = append(marks, game.Say("hangman.look.blank"))
			letters++
		default:
			marks = append(marks, game.Verbatim(string(mark)))
			letters++
		}
	}
	return game.Say("hangman.look.word").Counting(letters).WithMessage("Letters", tell.List(marks...))
}

func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	letter, _ := utf8.DecodeLastRuneInString(p.guesses)
	times := strings.Count(p.word, string(letter))
	if times == 0 {
		return []game.Message{game.Say("hangman.look.absent").With("Letter", capital(letter))}
	}
	return []game.Message{game.Say("hangman.look.found").With("Letter", capital(letter)).Counting(times)}
}

package run

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"parlour/game"
)

// MostInputMiB is the most that a program may read.
const MostInputMiB = 1

var (
	errWaiting      = errors.New("the program is waiting for input")
	errTooMuchInput = game.Say("python.limit.input").WithNumber("Limit", MostInputMiB)
)

// Input is the lines that input() gives. It keeps them, so every run that shares it reads the same from the start.
// Runs that share one must not overlap.
type Input struct {
	// BeforeLine, if set, is given all the output so far whenever a program asks for a line.
	BeforeLine func(output string)

	lines []string
	// reader has the lines that have not been asked for yet. Without one, a run that needs more is Waiting.
	reader *bufio.Reader
	size   int
	// end is the error that came in place of another line, if one has.
	end error
}

// ReadFrom returns an input that reads a line only when a program first asks for it. Cancelling a run does not
// interrupt a read.
func ReadFrom(reader io.Reader) *Input {
	return &Input{reader: bufio.NewReader(io.LimitReader(reader, MostInputMiB<<20+1))}
}

// Typed returns an input of the lines that a pupil has typed so far. A run that needs another ends as Waiting,
// and is then run again with one more.
func Typed(lines ...string) *Input { return &Input{lines: lines} }

// line returns a line that has been read, or the one after those.
func (in *Input) line(index int) (string, error) {
	switch {
	case in == nil:
		return "", io.EOF
	case index < len(in.lines):
		return in.lines[index], nil
	case in.reader == nil:
		return "", errWaiting
	case in.end != nil:
		return "", in.end
	}
	in.end = in.readLine()
	return in.line(index)
}

func (in *Input) readLine() error {
	line, err := in.reader.ReadString('\n')
	in.size += len(line)
	if in.size > MostInputMiB<<20 {
		return errTooMuchInput
	}
	if line != "" && (err == nil || errors.Is(err, io.EOF)) {
		line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		in.lines = append(in.lines, strings.ToValidUTF8(line, "\uFFFD"))
	}
	return err
}

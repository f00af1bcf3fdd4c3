package dialogue

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// longestLine is the most bytes that a line may have. It is room for the code of the largest level.
const longestLine = 16 << 10

var errLongLine = game.Say("dialogue.longLine").WithNumber("Limit", longestLine>>10)

// console prints messages, and reads the lines that answer them.
type console struct {
	input    *bufio.Reader
	terminal *os.File // the input, if someone types it; or nil
	output   io.Writer
	words    func() wording.Words
}

func newConsole(input io.Reader, output io.Writer, words func() wording.Words) *console {
	c := &console{input: bufio.NewReaderSize(input, longestLine+len("\r\n")), output: output, words: words}
	file, isFile := input.(*os.File)
	if isFile && term.IsTerminal(int(file.Fd())) {
		c.terminal = file
	}
	return c
}

func (c *console) write(text string) {
	_, _ = fmt.Fprint(c.output, text) // there is nowhere else to say it, and the game is saved all the same
}

// printLine prints a line as it stands.
func (c *console) printLine(line string) { c.write(line + "\n") }

// say prints each message as a sentence on a line of its own, so that a screen reader can step through them.
func (c *console) say(messages ...game.Message) {
	for _, message := range messages {
		if !message.Empty() {
			c.printLine(c.words().Sentence(message))
		}
	}
}

// ask prints a prompt and returns the answer, without the spaces round it.
func (c *console) ask(ctx context.Context, prompt game.Message) (string, error) {
	line, err := c.await(ctx, prompt, c.readLine)
	if c.terminal == nil || err != nil {
		c.printLine("") // no Enter was echoed
	}
	return strings.TrimSpace(line), err
}

// askSecret is ask for a password, which a terminal does not echo.
func (c *console) askSecret(ctx context.Context, prompt game.Message) (string, error) {
	defer c.printLine("")
	if c.terminal == nil {
		return c.await(ctx, prompt, c.readLine)
	}
	descriptor := int(c.terminal.Fd())
	echoing, err := term.GetState(descriptor)
	if err != nil {
		return "", err
	}
	// After Ctrl+C the reading never ends, and so cannot turn the echo back on itself.
	defer func() { _ = term.Restore(descriptor, echoing) }()
	return c.await(ctx, prompt, func() (string, error) {
		secret, err := term.ReadPassword(descriptor)
		if err != nil {
			return "", errExit
		}
		return string(secret), nil
	})
}

// await prints a prompt, and reads on another goroutine so that the end of the context can interrupt it.
func (c *console) await(ctx context.Context, prompt game.Message, read func() (string, error)) (string, error) {
	type answer struct {
		line string
		err  error
	}
	c.write(c.words().Say(prompt) + " > ")
	answers := make(chan answer, 1)
	go func() {
		line, err := read()
		answers <- answer{line, err}
	}()
	select {
	case got := <-answers:
		return got.line, got.err
	case <-ctx.Done():
		return "", errExit
	}
}

// readLine returns the next line. Of one that is too long it keeps nothing.
func (c *console) readLine() (string, error) {
	line, goesOn, err := c.input.ReadLine()
	if err != nil {
		return "", errExit
	}
	if len(line) <= longestLine {
		return string(line), nil
	}
	for goesOn {
		_, goesOn, _ = c.input.ReadLine() // the next read meets the same end of input
	}
	return "", errLongLine
}

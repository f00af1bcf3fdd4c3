package cli

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"parlour/cmd/suite/internal/dialogue"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// The flags of play.
const (
	playerFlag  = "--player"
	againstFlag = "--against"
)

// playInText runs the dialogue. A signal that would end the program, or a reader that has gone, acts as exit does.
func (p *Program) playInText(arguments []string) error {
	start, err := readPlayArguments(arguments)
	if err != nil {
		return err
	}
	start.Folder = store.DefaultFolder()
	start.Language = locale.System()

	endings := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	return dialogue.Run(ctx, p.input, p.output, start)
}

// readPlayArguments takes the flags from wherever they stand, so that none can become part of a word to guess.
func readPlayArguments(arguments []string) (dialogue.Start, error) {
	var start dialogue.Start
	var others []string
	for i := 0; i < len(arguments); i++ {
		if !strings.HasPrefix(arguments[i], "--") {
			others = append(others, arguments[i])
			continue
		}
		flag, value, joined := strings.Cut(arguments[i], "=")
		if !joined && i+1 < len(arguments) {
			i++
			value = arguments[i]
		}
		if err := setFlag(&start, strings.ToLower(flag), value); err != nil {
			return start, err
		}
	}
	named := startOf(others)
	start.File = named.File
	start.Code = named.Code
	return start, nil
}

func setFlag(start *dialogue.Start, flag, value string) (err error) {
	switch {
	case flag != playerFlag && flag != againstFlag:
		return game.Say("cli.unknownFlag").Quoting("Flag", flag)
	case strings.TrimSpace(value) == "" || strings.HasPrefix(value, "--"):
		return game.Say("cli.noValue").With("Flag", flag)
	case flag == playerFlag:
		start.Player = value
	default:
		start.Against, err = opponentCalled(value)
	}
	return err
}

// opponentCalled returns the seat of a strength, or that of a person.
func opponentCalled(name string) (*game.Seat, error) {
	var person game.Seat
	for _, seat := range append([]game.Seat{person}, sitting.Computers...) {
		if strings.EqualFold(name, savefile.SeatName(seat)) {
			return &seat, nil
		}
	}
	return nil, game.Say("cli.unknownOpponent").Quoting("Name", name)
}

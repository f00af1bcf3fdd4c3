package cli

import (
	"context"

	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// printResults prints the results in some files and folders as CSV. It names each file that it cannot use.
func (p *Program) printResults(paths []string) error {
	if len(paths) == 0 {
		return game.Say("results.noPath")
	}
	sources, err := results.Files(paths)
	if err != nil {
		return err
	}
	if len(sources) == 0 {
		return game.Say("results.noFiles")
	}
	collector := results.Collector{Words: wording.In(locale.System())}
	report := collector.Collect(context.Background(), sources)
	if _, err := p.output.Write(results.CSV(report.Tables, results.Comma)); err != nil {
		return err
	}
	for _, fault := range report.Faults {
		p.complain(fault)
	}
	if len(report.Faults) > 0 {
		return game.Say("results.faults").Counting(len(report.Faults))
	}
	return nil
}

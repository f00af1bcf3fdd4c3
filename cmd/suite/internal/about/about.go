// Package about holds the program's version, and the licences of all that is built into it.
package about

import (
	_ "embed"
	"regexp"
	"strings"
)

// Version is set by the linker when packages are built.
var Version = "development"

// notices are the licences, each under a heading. `go test -update` in this folder rewrites them.
//
//go:embed notices.txt
var notices string

// Licence is the terms of one part of the program.
type Licence struct {
	// Of names the part, such as a module.
	Of string
	// Text is the licence in full.
	Text string
}

// Licences lists Parlour's own licence, and then those of the fonts and the modules.
func Licences() []Licence {
	all := strings.ReplaceAll(notices, "\r", "")
	heading := regexp.MustCompile(`(?m)^== (.+) ==$`)
	texts := heading.Split(all, -1)[1:]
	licences := make([]Licence, len(texts))
	for i, found := range heading.FindAllStringSubmatch(all, -1) {
		licences[i] = Licence{Of: found[1], Text: strings.TrimSpace(texts[i])}
	}
	return licences
}

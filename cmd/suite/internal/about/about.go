// Package about holds the program's version, and the licences of all that is built into it.
package about

import _ "embed"

// Version is set by the linker when packages are built.
var Version = "development"

// Notices are the licences of the fonts and the modules. `go test -update` in this folder rewrites them.
//
//go:embed notices.txt
var Notices string

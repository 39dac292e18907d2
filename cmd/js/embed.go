// Package js holds the source of the JavaScript package, for the program that packs it.
package js

import "embed"

// Files are all that the package needs but the engine and Go's own glue.
//
//go:embed *.js types.d.ts package.json
var Files embed.FS

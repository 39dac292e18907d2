package main

import (
	"runtime/debug"
	"sync"
)

// memoryForSearches returns how many bytes all searches together may take: less than
// the system and $GOMEMLIMIT allow, since a search's own count is rough. It also has
// the garbage collector keep to that.
var memoryForSearches = sync.OnceValue(func() int64 {
	allowed := min(systemMemory(), debug.SetMemoryLimit(-1))
	debug.SetMemoryLimit(allowed / 4 * 3)
	return allowed / 2
})

// collectSeldom is for a long run of small jobs, which keep so little that the garbage collector
// would start every few milliseconds.
func collectSeldom() { debug.SetGCPercent(400) }

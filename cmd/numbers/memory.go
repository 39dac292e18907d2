package main

import (
	"runtime"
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

// paceCollector is for a long run of small jobs, which keep so little that the garbage
// collector would start every few milliseconds. It holds some untouched memory, which takes
// no room but counts as kept, until the function that it returns is called.
func paceCollector() (release func()) {
	ballast := make([]byte, 32<<20)
	return func() { runtime.KeepAlive(ballast) }
}

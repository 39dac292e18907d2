//go:build !linux

package main

import "math"

// systemMemory knows of no limit: only Linux is asked.
func systemMemory() int64 { return math.MaxInt64 }

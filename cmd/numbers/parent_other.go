//go:build !windows

package main

import (
	"os"
	"time"
)

// exitWithParent waits for the parent to die, after which this process is given another.
func exitWithParent() {
	for parent := os.Getppid(); os.Getppid() == parent; {
		time.Sleep(200 * time.Millisecond)
	}
	os.Exit(int(exitInterrupted))
}

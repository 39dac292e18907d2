package main

import "os"

// exitWithParent waits for the parent to die. Windows goes on giving a dead parent's id,
// but lets one process wait for another that is not its child.
func exitWithParent() {
	parent, err := os.FindProcess(os.Getppid())
	if err != nil {
		return // it cannot be watched, so only the end of the input will tell
	}
	if _, err := parent.Wait(); err == nil {
		os.Exit(int(exitInterrupted))
	}
}

//go:build !windows

package main

import (
	"errors"
	"os"
	"syscall"
)

const endOfInput = "Ctrl-D"

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

func showsColour(*os.File) bool { return true }

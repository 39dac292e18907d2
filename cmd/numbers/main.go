// Numbers answers the Numbers game of Countdown. Run "numbers --help".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

func main() {
	app := newApp()
	args, err := normalize(app, os.Args[1:])
	if err == nil {
		err = app.Run(append([]string{app.Name}, args...))
	}
	if _, told := errors.AsType[exitCode](err); err != nil && !told {
		fmt.Fprintln(os.Stderr, "numbers:", describe(err))
	}
	os.Exit(int(codeFor(err)))
}

// An exitCode is also an error, for when all has been said already.
type exitCode int

const (
	exitAnswered    exitCode = 0
	exitFailed      exitCode = 1
	exitBadInput    exitCode = 2
	exitStopped     exitCode = 3
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprint("exit code ", int(c)) }

func codeFor(err error) exitCode {
	code, told := errors.AsType[exitCode](err)
	switch {
	case err == nil || told:
		return code
	case errors.Is(err, game.ErrInvalid):
		return exitBadInput
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, solver.ErrMemory):
		return exitStopped
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	}
	return exitFailed
}

func describe(err error) string {
	if _, explained := errors.AsType[stop](err); errors.Is(err, context.Canceled) && !explained {
		return "interrupted"
	}
	return err.Error()
}

// interruptible returns a context that Ctrl-C ends. It costs a thread, so a
// plain lookup does without. A second Ctrl-C ends the process.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	signalled, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(signalled, stop)
	return signalled, stop
}

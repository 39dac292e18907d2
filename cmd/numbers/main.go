// Numbers answers the Numbers game of Countdown. Run "numbers --help".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

func main() {
	err := newApp().Run(append([]string{"numbers"}, commandFirst(os.Args[1:])...))
	if _, told := errors.AsType[exitCode](err); err != nil && !told && !isClosedPipe(err) {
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
	exitClosedPipe  exitCode = 141 // as if SIGPIPE had ended it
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
	case isClosedPipe(err):
		return exitClosedPipe
	}
	return exitFailed
}

func describe(err error) string {
	if errors.Is(err, context.Canceled) && !service.IsStopped(err) {
		return "interrupted"
	}
	return err.Error()
}

// interruptible returns a context that Ctrl-C ends. It costs a thread, so a
// plain lookup does without. A second Ctrl-C ends the process, and so does the
// first if a pipe that nobody reads is holding it up.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	const grace = 3 * time.Second
	// NotifyContext would give the signal as the cause, which is not context.Canceled.
	ctx, cancel := context.WithCancel(ctx)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		defer signal.Stop(signals)
		select {
		case <-signals:
			cancel()
			time.AfterFunc(grace, func() { os.Exit(int(exitInterrupted)) })
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}

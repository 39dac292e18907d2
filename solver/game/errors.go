package game

import (
	"errors"
	"fmt"
	"strconv"
)

// ErrInvalid matches, under [errors.Is], every error that bad input causes.
var ErrInvalid = errors.New("invalid input")

// Invalidf returns an error that names its cause and matches [ErrInvalid].
func Invalidf(format string, args ...any) error {
	return invalidError(fmt.Sprintf(format, args...))
}

type invalidError string

func (e invalidError) Error() string      { return string(e) }
func (invalidError) Is(target error) bool { return target == ErrInvalid }

// Quote shows a user's text in a message, shortened and with nothing in it
// that a terminal would act on.
func Quote(text string) string {
	const most = 30
	if runes := []rune(text[:min(len(text), 4*most+1)]); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	return strconv.Quote(text)
}

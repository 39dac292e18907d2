package game

import (
	"errors"
	"fmt"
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

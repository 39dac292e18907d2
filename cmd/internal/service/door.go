package service

import "github.com/numbers/numbers/solver/game"

// A Door is a way in.
type Door uint8

// The doors. The pipe and the browser's own engine come in by API.
const (
	CommandLine Door = iota + 1
	API
)

// Spell returns an option's name as it is written at the door.
func (d Door) Spell(option string) string {
	if d == CommandLine {
		return "--" + option
	}
	return option
}

// A BadOption is a fault in the value of one option. It matches [game.ErrInvalid].
type BadOption struct {
	Option string
	// Fault is what follows the option's name, so that a form can put its own label there.
	Fault string
}

func (b BadOption) Error() string { return b.Option + b.Fault }

// Is reports whether target is [game.ErrInvalid].
func (BadOption) Is(target error) bool { return target == game.ErrInvalid }

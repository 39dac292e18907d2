package game

import "fmt"

// A Foul is why an answer does not count. It matches [ErrInvalid].
type Foul struct {
	Code   FoulCode
	Reason string // in a player's terms
}

// A FoulCode is a fixed word for a kind of foul.
type FoulCode string

// The kinds of foul.
const (
	FoulUnreadable   FoulCode = "unreadable"
	FoulOperator     FoulCode = "operator"
	FoulNotATile     FoulCode = "not-a-tile"
	FoulReused       FoulCode = "reused"
	FoulUnused       FoulCode = "unused"
	FoulNegative     FoulCode = "negative"
	FoulFraction     FoulCode = "fraction"
	FoulZeroDivision FoulCode = "zero-division"
	FoulMisstated    FoulCode = "misstated"
	FoulTooLong      FoulCode = "too-long"
	FoulTooLarge     FoulCode = "too-large"
)

func (f Foul) Error() string { return f.Reason }

// Is reports whether target is [ErrInvalid].
func (Foul) Is(target error) bool { return target == ErrInvalid }

func foul(code FoulCode, format string, args ...any) error {
	return Foul{code, fmt.Sprintf(format, args...)}
}

package written

import (
	"fmt"

	"github.com/numbers/numbers/solver/game"
)

// A Foul is why an answer does not count. It matches [game.ErrInvalid].
type Foul struct {
	Code   string // a fixed word for its kind
	Reason string // in a player's terms
}

// The kinds of foul.
const (
	FoulUnreadable   = "unreadable"
	FoulOperator     = "operator"
	FoulNotATile     = "not-a-tile"
	FoulReused       = "reused"
	FoulUnused       = "unused"
	FoulNegative     = "negative"
	FoulFraction     = "fraction"
	FoulZeroDivision = "zero-division"
	FoulMisstated    = "misstated"
	FoulTooLong      = "too-long"
	FoulTooLarge     = "too-large"
	FoulOrder        = "order"

	FoulClaimsImpossible = "claims-impossible"
)

func (f Foul) Error() string { return f.Reason }

// Is reports whether target is [game.ErrInvalid].
func (Foul) Is(target error) bool { return target == game.ErrInvalid }

// Foulf returns a foul of one of those kinds.
func Foulf(code string, format string, args ...any) error {
	return Foul{code, fmt.Sprintf(format, args...)}
}

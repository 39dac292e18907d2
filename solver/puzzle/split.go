package puzzle

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
)

// SplitOf returns "train", "valid" or "test": the part of a data set that a game falls in by its tiles
// alone. They have about 80, 10 and 10% of games.
func SplitOf(tiles []game.Number) string { return fingerprintOf(tiles).split() }

// Splits returns the word for each.
func Splits() []string { return []string{"train", "valid", "test"} }

// A fingerprint is the start of the SHA-256 of some tiles, written ascending as in "3,4,9".
// docs/dealing.md promises that.
type fingerprint [2]uint64

func fingerprintOf(tiles []game.Number) fingerprint {
	sorted := append(make([]game.Number, 0, game.MaxTiles), tiles...)
	slices.SortFunc(sorted, game.Number.Cmp)
	sum := sha256.Sum256(notation.AppendNumbers(make([]byte, 0, 64), sorted, ','))
	return fingerprint{binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])}
}

func (f fingerprint) split() string {
	switch f[0] % 10 {
	case 8:
		return "valid"
	case 9:
		return "test"
	}
	return "train"
}

package tabulate

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// unfold writes out the moves of a bid on a bag of this size, and counts them.
// The larger operand is made first.
func (b *board) unfold(best bid, size int, moves *[game.MaxMoves]game.Move) int {
	s := &b.splits[best>>rankShift&63]
	steps, low := int(best>>stepsShift), best&(1<<kindShift-1)
	if steps < size-1 {
		b.lifts.lift(moves[:steps], &s.part[low], s.mask)
		return steps
	}
	first, second, mask := &s.part[best>>partShift&127], &s.rest[low], s.mask
	if first.value <= second.value {
		first, second, mask = second, first, 1<<size-1-mask
	}
	n := bits.OnesCount8(mask) - 1
	b.lifts.lift(moves[:n], first, mask)
	// The hand is now the first operand, at the lowest of its positions, and the second's tiles.
	b.lifts.lift(moves[n:steps-1], second, 1<<(size-n)-1-mask&-mask)
	moves[steps-1] = game.NewMove(0, 1, game.Op(best>>kindShift&3))
	return steps
}

// lifts turns a move on the numbers that a mask picks into a move on the whole
// hand, and gives the mask of those numbers afterwards.
type lifts [1 << selectionSize][16]struct {
	move game.Move
	mask uint8
}

func (l *lifts) fill() {
	for mask := range uint8(len(l)) {
		for lows := mask; lows != 0; lows &= lows - 1 {
			for highs := lows & (lows - 1); highs != 0; highs &= highs - 1 {
				low, high := bits.TrailingZeros8(lows), bits.TrailingZeros8(highs)
				within := game.NewMove(bits.OnesCount8(mask^lows), bits.OnesCount8(mask^highs), 0)
				lift := &l[mask][within>>2]
				lift.move = game.NewMove(low, high, 0)
				lift.mask = mask&(1<<high-1) | mask>>(high+1)<<high
			}
		}
	}
}

func (l *lifts) lift(dst []game.Move, e *entry, mask uint8) {
	for i := range dst {
		move := e.moves[i&3]
		lift := l[mask&63][move>>2&15]
		dst[i], mask = lift.move|move&3, lift.mask
	}
}

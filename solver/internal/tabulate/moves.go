package tabulate

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// unfold writes out the moves of a candidate on a bag of this size, and counts them.
// The larger operand is made first.
func (sh *sheet) unfold(best candidate, size int, moves *[game.MaxMoves]game.Move) int {
	s := &sh.splits[best>>rankShift&63]
	steps, low := int(best>>stepsShift), best&(1<<kindShift-1)
	if steps < size-1 {
		sh.widenings.widen(moves[:steps], &s.part[low], s.mask)
		return steps
	}
	first, second, mask := &s.part[best>>partShift&127], &s.rest[low], s.mask
	if first.value <= second.value {
		first, second, mask = second, first, (1<<size-1)&^mask
	}
	n := bits.OnesCount8(mask) - 1
	sh.widenings.widen(moves[:n], first, mask)
	// The hand is now the second's tiles, and the first operand at the lowest of its positions.
	hand, firstAt := uint8(1)<<(size-n)-1, mask&-mask
	sh.widenings.widen(moves[n:steps-1], second, hand&^firstAt)
	moves[steps-1] = game.NewMove(0, 1, game.Op(best>>kindShift&3))
	return steps
}

// widenings turn a move on the numbers that a mask picks into a move on the whole
// hand, and give the mask of those numbers afterwards.
type widenings [1 << selectionSize][16]struct {
	move game.Move
	mask uint8
}

func (l *widenings) fill() {
	for mask := range uint8(len(l)) {
		for lows := mask; lows != 0; lows &= lows - 1 {
			for highs := lows & (lows - 1); highs != 0; highs &= highs - 1 {
				low, high := bits.TrailingZeros8(lows), bits.TrailingZeros8(highs)
				within := game.NewMove(bits.OnesCount8(mask^lows), bits.OnesCount8(mask^highs), 0)
				widen := &l[mask][within>>2]
				widen.move = game.NewMove(low, high, 0)
				widen.mask = mask&(1<<high-1) | mask>>(high+1)<<high
			}
		}
	}
}

func (l *widenings) widen(dst []game.Move, e *entry, mask uint8) {
	for i := range dst {
		move := e.moves[i&3]
		widen := l[mask&63][move>>2&15]
		dst[i], mask = widen.move|move&3, widen.mask
	}
}

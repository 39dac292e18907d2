package tabulate

import (
	"math/bits"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/slot"
)

// A script is up to five moves, a byte to each from the lowest, and then zeros.
type script uint64

const operatorBits script = 0x03_03_03_03_03

func (s script) move(i int) slot.Move { return slot.Move(s >> (8 * i & 63) & 63) }

func (s script) op(i int) game.Op { return game.Op((s & operatorBits).move(i)) }

// shape numbers the positions that a script on up to five tiles plays, whatever its
// operators. Its moves have a choice of 10, 6 and 3 pairs, and the last has none.
func (s script) shape() uint8 { return uint8(s.move(0)>>2 + 10*(s.move(1)>>2) + 60*(s.move(2)>>2)) }

// movesOf returns the moves of a candidate that joins a bag of this size. The larger operand
// is made first.
func (ws *workspace) movesOf(best candidate, size int) script {
	s := &ws.splits[best>>rankShift&63]
	operands := [...]entry{s.rest[best%mostEntries], s.part[best>>partShift&127]}
	larger := (operands[0].value - operands[1].value) >> 31 // an index, in place of a branch
	first, second, mask := operands[larger], operands[larger^1], s.mask^(1<<size-1)&uint8(larger-1)
	n := bits.OnesCount8(mask) - 1
	// The hand is then the second's tiles, and the first operand at the lowest of its positions.
	hand, firstAt := uint8(1)<<(size-n)-1, mask&-mask
	last := script(slot.NewMove(0, 1, game.Op(best>>kindShift&3)))
	firstMoves, secondMoves := ws.moveTables.widen(first, mask), ws.moveTables.widen(second, hand&^firstAt)
	return firstMoves | secondMoves<<(8*n&63) | last<<(8*(size-2)&63)
}

// moveTables turn scripts into slots by look-up, since a pool has eleven million to write.
type moveTables struct {
	// wide holds the positions in the whole hand for each mask, and each shape on its tiles.
	wide [1 << game.Size][256]uint32
	// A slot is made of the bits that tell its steps, and those of each move.
	stepBits [slot.MaxMoves + 1]slot.Slot
	moveBits [slot.MaxMoves][64]slot.Slot
}

var theMoveTables = sync.OnceValue(func() *moveTables {
	mt := new(moveTables)
	for mask := range uint8(len(mt.wide) - 1) {
		mt.play(mask, mask, 0, 0, 0)
	}
	for i := range mt.moveBits {
		moves := make([]slot.Move, i+1)
		mt.stepBits[i+1] = slot.OfMoves(moves)
		for move := range mt.moveBits[i] {
			moves[i] = slot.Move(move)
			mt.moveBits[i][move] = slot.OfMoves(moves) ^ mt.stepBits[i+1]
		}
	}
	return mt
})

// play fills in every way on from the first n moves of a part. Those are narrow on
// its own tiles and wide on the whole hand, and leave its numbers at held.
func (mt *moveTables) play(mask, held uint8, n int, narrow, wide script) {
	mt.wide[mask][narrow.shape()] = uint32(wide)
	for lows := held; lows != 0; lows &= lows - 1 {
		for highs := lows & (lows - 1); highs != 0; highs &= highs - 1 {
			low, high := bits.TrailingZeros8(lows), bits.TrailingZeros8(highs)
			within := slot.NewMove(bits.OnesCount8(held^lows), bits.OnesCount8(held^highs), 0)
			closedUp := held&(1<<high-1) | held>>(high+1)<<high
			mt.play(mask, closedUp, n+1, narrow|script(within)<<(8*n), wide|script(slot.NewMove(low, high, 0))<<(8*n))
		}
	}
}

// widen turns an entry's moves on the tiles that mask picks into moves on the whole hand.
func (mt *moveTables) widen(e entry, mask uint8) script {
	moves := script(e.moves)
	return script(mt.wide[mask&63][moves.shape()]) | moves&operatorBits
}

// slot returns the solution that is s, which has this many steps.
func (mt *moveTables) slot(s script, steps int) slot.Slot {
	m := &mt.moveBits
	return mt.stepBits[steps] | m[0][s.move(0)] | m[1][s.move(1)] | m[2][s.move(2)] | m[3][s.move(3)] | m[4][s.move(4)]
}

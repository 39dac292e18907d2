// Package slot is the 24 bits that hold the answer for one value of a record. The engine
// that solves a selection writes them, and package record reads them.
package slot

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
)

// A Move names two positions in a hand of up to six numbers, and an operator.
// The hand starts as a selection. The larger number is the left operand, the
// result takes the lower position, and the hand closes up over the higher one.
type Move uint8

// NewMove returns the move on positions low and high, where low < high.
func NewMove(low, high int, op game.Op) Move { return Move(high*(high-1)/2+low)<<2 | Move(op) }

// pairs undoes NewMove. The last pair is past any hand.
var pairs = [16][2]uint8{
	{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {1, 4},
	{2, 4}, {3, 4}, {0, 5}, {1, 5}, {2, 5}, {3, 5}, {4, 5}, {0, 6},
}

func (m Move) positions() (low, high int) {
	pair := pairs[m>>2&15]
	return int(pair[0]), int(pair[1])
}

func (m Move) op() game.Op { return game.Op(m & 3) }

// A Slot says in 24 bits how a selection fares with one target: it is a
// solution, or the offset to the nearest value that has one, or none. The
// highest set bit tells which, so the outcome is known without replay.
// docs/format.md describes the bits.
type Slot uint32

// None is the slot of a value that has no answer.
const None Slot = 1

// Size is how many bytes a slot takes.
const Size = 3

// Tiles are a selection of six, in ascending order.
type Tiles = [game.Size]uint16

// Get returns the slot at a place among some bytes.
func Get(slots []byte, place int) Slot {
	b := slots[place*Size : place*Size+Size : place*Size+Size]
	return Slot(b[0]) | Slot(b[1])<<8 | Slot(b[2])<<16
}

// Put stores s at a place among some bytes.
func (s Slot) Put(slots []byte, place int) {
	b := slots[place*Size : place*Size+Size : place*Size+Size]
	b[0], b[1], b[2] = byte(s), byte(s>>8), byte(s>>16)
}

// OfMiss returns the near miss whose answer is at this offset from the target.
func OfMiss(offset int) Slot { return missFlag | Slot(offset+game.UsualWithin) }

// MaxMoves is the most moves that six tiles allow.
const MaxMoves = 5

const (
	tileFlag Slot = 1 << 3
	missFlag Slot = 1 << 5
)

// moveShift is where each move starts. Later moves choose from smaller hands,
// and so need fewer bits.
var moveShift = [MaxMoves + 1]uint8{0, 6, 12, 17, 21, 23}

// stepsByLength maps a slot's bit length to one more than its steps, or to 0
// if it is no solution.
var stepsByLength = [33]int8{4: 1, 7: 2, 13: 3, 18: 4, 22: 5, 24: 6}

// OfTile returns the solution that is the tile at this position, by itself.
func OfTile(position int) Slot { return tileFlag | Slot(position) }

// OfMoves returns the solution that is these one to five moves.
func OfMoves(moves []Move) Slot {
	s := Slot(1) << moveShift[len(moves)]
	for i, move := range moves {
		s |= Slot(move) << (moveShift[i] & 31)
	}
	return s
}

// OfAnswer returns the solution that takes the steps of a, in their order, or [None] if a number is not
// in hand. It takes the arithmetic on trust.
func OfAnswer(tiles Tiles, a *game.Answer) Slot {
	var held wordHand
	held.fill(&tiles)
	position := func(n game.Number, skip int) (at int) {
		for at < len(tiles) && (at == skip || !n.Equal(game.Int(held[at]))) {
			at++
		}
		return at
	}
	if at := position(a.Value, -1); len(a.Steps) == 0 && at < len(tiles) {
		return OfTile(at)
	}
	if len(a.Steps) == 0 || len(a.Steps) > MaxMoves {
		return None
	}
	var moves [MaxMoves]Move
	for i, step := range a.Steps {
		left := position(step.Left, -1)
		right := position(step.Right, left)
		low, high := min(left, right), max(left, right)
		if high >= len(tiles)-i || step.Op > game.Divide {
			return None
		}
		moves[i] = NewMove(low, high, step.Op)
		result, _ := step.Result.Int64()
		held.replace(low, high, result)
	}
	return OfMoves(moves[:len(a.Steps)])
}

// Steps returns how many steps s takes, or -1 and false if it is no solution.
func (s Slot) Steps() (steps int, exact bool) {
	n := int(stepsByLength[bits.Len32(uint32(s))])
	return n - 1, n > 0
}

// Offset returns what to add to the target to get the answer's value: 0 for a
// solution. If found is false, the answer is none.
func (s Slot) Offset() (offset int, found bool) {
	if s>>5 == 1 {
		return int(s&^missFlag) - game.UsualWithin, true
	}
	_, exact := s.Steps()
	return 0, exact
}

// Peak returns the largest result of a shortest solution that makes this value, or 0 if s has no moves.
//
// Such a solution uses every result, and one that is added or multiplied is no larger than what it goes
// to make. So only the moves before the last − or ÷ are replayed:
//
//	75×6=450; 450×3=1350; 1350-50=1300; 1300÷25=52; 52+100=152
//	└──────────── replayed ───────────┘
func (s Slot) Peak(tiles Tiles, value int64) int64 {
	steps, _ := s.Steps()
	if steps < 1 {
		return 0
	}
	// The lowest bit of a move is set for − and ÷, and can serve as the bit that ends a shorter slot.
	const lowestBits = 1 | 1<<6 | 1<<12 | 1<<17 | 1<<21
	lowering := s & (1<<moveShift[steps] - 1) & lowestBits
	_, peak, _ := (s & (1<<bits.Len32(uint32(lowering)) - 1)).Replay(tiles, nil)
	return max(peak, value)
}

// Replay plays a solution on these tiles and returns its value and its largest result. It
// fills steps, unless that is nil. It returns false if s is no solution or a move is not
// legal. Six tiles cannot overflow a word.
func (s Slot) Replay(tiles Tiles, steps []game.Step) (value, peak int64, legal bool) {
	n, exact := s.Steps()
	if !exact {
		return 0, 0, false
	}
	var held wordHand
	held.fill(&tiles)
	if n == 0 {
		value = held[s&7]
	}
	for i := range n {
		move := Move(s & (1<<moveShift[i+1] - 1) >> moveShift[i])
		low, high := move.positions()
		if high >= len(tiles)-i {
			return 0, 0, false
		}
		left, right := max(held[low], held[high]), min(held[low], held[high])
		// Picking from an array spares a branch that no processor can predict.
		value = [...]int64{left + right, left - right, left * right, 0}[move.op()]
		if move.op() == game.Divide && right != 0 && left%right == 0 {
			value = left / right
		}
		if value == 0 { // no shortest solution has such a step
			return 0, 0, false
		}
		if steps != nil {
			step := &steps[i] // filled in place, which is quicker than copying one in
			step.Left, step.Right = game.Int(left), game.Int(right)
			step.Op, step.Result, step.Numerals = move.op(), game.Int(value), nil
		}
		peak = max(peak, value)
		held.replace(low, high, value)
	}
	return value, peak, value != 0
}

// A wordHand has spare room, so that it closes up by a copy of fixed size.
type wordHand [16]int64

func (h *wordHand) fill(tiles *Tiles) {
	for i, tile := range tiles {
		h[i] = int64(tile)
	}
}

func (h *wordHand) replace(low, high int, result int64) {
	h[low] = result
	tail := (*[5]int64)(h[high:])
	*(*[4]int64)(tail[:]) = [4]int64{tail[1], tail[2], tail[3], tail[4]}
}

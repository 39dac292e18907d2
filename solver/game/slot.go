package game

import "math/bits"

// A Move names two positions in a hand of up to six numbers, and an operator.
// The hand starts as a [Selection]. The larger number is the left operand, the
// result takes the lower position, and the hand closes up over the higher one.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
type Move uint8

// NewMove returns the move on positions low and high, where low < high.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func NewMove(low, high int, op Op) Move { return Move(high*(high-1)/2+low)<<2 | Move(op) }

// pairs undoes NewMove. The last pair is past any hand.
var pairs = [16][2]uint8{
	{0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, {2, 3}, {0, 4}, {1, 4},
	{2, 4}, {3, 4}, {0, 5}, {1, 5}, {2, 5}, {3, 5}, {4, 5}, {0, 6},
}

func (m Move) positions() (low, high int) {
	pair := pairs[m>>2&15]
	return int(pair[0]), int(pair[1])
}

func (m Move) op() Op { return Op(m & 3) }

// A Slot says in 24 bits how a selection fares with one target: it is a
// solution, or the offset to the nearest value that has one, or none. The
// highest set bit tells which, so the outcome is known without replay.
// docs/format.md describes the bits.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
type Slot uint32

// MaxMoves is the most moves that six tiles allow.
const MaxMoves = 5

const (
	noneSlot Slot = 1
	tileFlag Slot = 1 << 3
	missFlag Slot = 1 << 5
)

// moveShift is where each move starts. Later moves choose from smaller hands,
// and so need fewer bits. peaks.go writes these out, for speed.
var moveShift = [MaxMoves + 1]uint8{0, 6, 12, 17, 21, 23}

// stepsByLength maps a slot's bit length to one more than its steps, or to 0
// if it is no solution.
var stepsByLength = [33]int8{4: 1, 7: 2, 13: 3, 18: 4, 22: 5, 24: 6}

// TileSlot returns the solution that is the tile at this position, by itself.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func TileSlot(position int) Slot { return tileFlag | Slot(position) }

// MovesSlot returns the solution that is these one to five moves.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func MovesSlot(moves []Move) Slot {
	s := Slot(1) << moveShift[len(moves)]
	for i, move := range moves {
		s |= Slot(move) << (moveShift[i] & 31)
	}
	return s
}

// SlotOf returns the solution that takes the steps of a, in their order, or
// false if a is not played on six small enough tiles. It does not judge the
// arithmetic; [Rules.Replay] does.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func SlotOf(a Answer) (Slot, bool) {
	s, ok := a.Game.Selection()
	if !ok || len(a.Steps) > MaxMoves {
		return 0, false
	}
	var held wordHand
	held.fill(&s)
	position := func(n Number, size, skip int) int {
		for i := range size {
			if i != skip && n == Int(held[i]) {
				return i
			}
		}
		return -1
	}
	if len(a.Steps) == 0 {
		at := position(a.Value, len(s), -1)
		return TileSlot(at), at >= 0
	}
	var moves [MaxMoves]Move
	for i, step := range a.Steps {
		left := position(step.Left, len(s)-i, -1)
		right := position(step.Right, len(s)-i, left)
		if left < 0 || right < 0 {
			return 0, false
		}
		low, high := min(left, right), max(left, right)
		moves[i] = NewMove(low, high, step.Op)
		held.replace(low, high, step.Result.word)
	}
	return MovesSlot(moves[:len(a.Steps)]), true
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
		return int(s&^missFlag) - UsualWithin, true
	}
	_, exact := s.Steps()
	return 0, exact
}

// Replay plays a solution on these tiles and returns its value and its largest
// result. It returns false if s is no solution or a move is not legal.
func (s Slot) Replay(tiles Selection) (value, peak int64, legal bool) {
	return s.replay(tiles, nil)
}

// replay also fills steps, unless that is nil. Six tiles cannot overflow a word.
func (s Slot) replay(tiles Selection, steps []Step) (value, peak int64, legal bool) {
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
		if move.op() == Divide && right != 0 && left%right == 0 {
			value = left / right
		}
		if value == 0 { // no shortest solution has such a step
			return 0, 0, false
		}
		if steps != nil {
			step := &steps[i]
			step.Left, step.Op, step.Right, step.Result = Int(left), move.op(), Int(right), Int(value)
		}
		peak = max(peak, value)
		held.replace(low, high, value)
	}
	return value, peak, value != 0
}

// A wordHand has spare room, so that it closes up by a copy of fixed size.
type wordHand [16]int64

func (h *wordHand) fill(tiles *Selection) {
	for i, tile := range tiles {
		h[i] = int64(tile)
	}
}

func (h *wordHand) replace(low, high int, result int64) {
	h[low] = result
	tail := (*[5]int64)(h[high:])
	tail[0], tail[1], tail[2], tail[3] = tail[1], tail[2], tail[3], tail[4]
}

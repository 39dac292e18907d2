package game

import (
	"fmt"
)

// An Outcome says in one byte how a game turns out under the usual rules. The
// zero value is none, 1 to 9 are distances, and 10 to 15 are solutions of 0 to 5 steps.
type Outcome uint8

const firstExact Outcome = UsualWithin + 1

// Steps returns how many steps the solution takes, if there is one.
func (o Outcome) Steps() (steps int, exact bool) { return int(o) - int(firstExact), o >= firstExact }

// Away returns how far off the answer is, if there is one.
func (o Outcome) Away() (away int, found bool) {
	if o >= firstExact {
		return 0, true
	}
	return int(o), o != 0
}

func (s Slot) outcome() Outcome {
	if steps, exact := s.Steps(); exact {
		return firstExact + Outcome(steps)
	} else if offset, found := s.Offset(); found && offset <= UsualWithin {
		return Outcome(max(offset, -offset))
	}
	return 0
}

// outcomeByByte has the outcome of a slot by each of its bytes, if that is the highest one set.
var outcomeByByte = func() (table [slotBytes][256]Outcome) {
	for place := range table {
		for b := range table[place] {
			table[place][b] = (Slot(b) << (8 * place)).outcome()
		}
	}
	return table
}()

// Outcomes fills dst with the outcome of each legal target, from [MinTarget].
//
// It meets every game of a statistic, so it has no branch that could go either way.
// The top byte settles six slots in seven, and the rest are listed for a second look.
func (r *Record) Outcomes(dst *[Targets]Outcome) {
	var rest [1 << 10]uint16
	slots, table, left := (*[Targets * slotBytes]byte)(r[(MinTarget-MinValue)*slotBytes:]), &outcomeByByte, uint32(0)
	for i, at := 0, 2; i < len(dst) && at < len(slots); i, at = i+1, at+slotBytes {
		dst[i], rest[left%uint32(len(rest))] = table[2][slots[at]], uint16(i)
		left += (uint32(slots[at]) - 1) >> 31
	}
	for _, i := range rest[:left] {
		slot := slots[slotBytes*int(i):][:2]
		dst[i] = Outcome(max(uint32(table[0][slot[0]]), uint32(table[1][slot[1]]))) // a higher byte means a larger outcome
	}
}

// Peak returns the peak of the answer to a legal target, or 0 if it is none.
func (r *Record) Peak(tiles Selection, target int) int64 {
	offset, _ := r.Slot(target).Offset()
	_, peak, _ := r.Slot(target + min(offset, UsualWithin)).Replay(tiles)
	return peak
}

// Verify replays every answer of r, and compares each distance and length with
// those of truth. With no truth, r's own solutions must bear out its near misses.
func (r *Record) Verify(tiles Selection, truth *Record) error {
	if truth == nil {
		truth = new(*r)
		truth.Complete(tiles)
	}
	for value := MinValue; value <= MaxValue; value++ {
		slot := r.Slot(value)
		_, exact := slot.Steps()
		_, claimsAnswer := slot.Offset()
		if made, _, legal := slot.Replay(tiles); exact && (!legal || made != int64(value)) {
			return fmt.Errorf("the moves for %v → %d do not make it", tiles, value)
		}
		got, want := r.claim(value), truth.claim(value)
		if claimsAnswer && !got.found {
			return fmt.Errorf("the near miss for %v → %d has no solution", tiles, value)
		} else if got != want {
			return fmt.Errorf("%v → %d is %v, but should be %v", tiles, value, got, want)
		}
	}
	return nil
}

// A claim is what a record says of one target.
type claim struct {
	away, steps int
	found       bool
}

func (r *Record) claim(target int) (c claim) {
	c.away, c.steps, c.found = r.Outcome(target)
	return c
}

func (c claim) String() string {
	if !c.found {
		return "none"
	}
	return fmt.Sprintf("%d away in %d steps", c.away, c.steps)
}

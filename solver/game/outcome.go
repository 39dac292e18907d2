package game

import (
	"encoding/binary"
	"fmt"
	"sync"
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

// A slot below shortSlots is looked up whole. Any other is a solution of two moves or
// more, and its top half tells how many.
const shortSlots = 1 << 7

var outcomeTable = sync.OnceValue(func() *[2 << 12]Outcome {
	var table [2 << 12]Outcome
	for i := range Slot(1 << 12) {
		table[shortSlots+i], table[i%shortSlots] = (i << 12).outcome(), (i % shortSlots).outcome()
	}
	return &table
})

// Outcomes fills dst with the outcome of each legal target, from [MinTarget]. It
// meets every game of a statistic, so it takes four at a time and has no branches.
func (r *Record) Outcomes(dst *[Targets]Outcome) {
	table := outcomeTable()
	slots := r[(MinTarget-MinValue)*slotBytes:]
	for four := dst[:]; len(four) >= 4 && len(slots) >= 14; four, slots = four[4:], slots[4*slotBytes:] {
		first, second := binary.LittleEndian.Uint64(slots), binary.LittleEndian.Uint64(slots[2*slotBytes:])
		a, b, c, d := table[outcomeIndex(first)], table[outcomeIndex(first>>24)], table[outcomeIndex(second)], table[outcomeIndex(second>>24)]
		four[0], four[1], four[2], four[3] = a, b, c, d
	}
}

// outcomeIndex returns the place in the table for the slot in a word's low bytes.
func outcomeIndex(word uint64) int64 {
	slot := int64(word & (1<<24 - 1))
	top := shortSlots + slot>>12
	return (top + (slot-top)&((slot-top)>>63)) & (2<<12 - 1) // the lesser of the two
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

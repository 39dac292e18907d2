package game

import (
	"fmt"
	"math"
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
	}
	if offset, found := s.Offset(); found && offset <= UsualWithin {
		return Outcome(max(offset, -offset))
	}
	return 0
}

// A statistic needs the outcome of twelve million slots, and the branches of
// [Slot.outcome] go a different way for each. A table has no branches, but one of
// all 2^24 slots would not fit in the cache.
//
// An outcome depends only on where a slot's highest bit is, which tells its kind, and
// on the five bits below that, which hold a near miss's offset. A float keeps just
// those at its top, so converting the slot to one gives a short index:
//
//	slot       0000 0000 0000 0000 001 01000      a near miss, with offset 8-9
//	float32    0 10000100 01000 000000000000000000
//	             exponent  next     dropped
//	index      └──── 14 bits ─┘
func (s Slot) outcomeIndex() uint32 { return math.Float32bits(float32(int32(s))) >> 18 }

var outcomeTable = sync.OnceValue(func() *[1 << 14]Outcome {
	var table [1 << 14]Outcome
	for top := range Slot(1 << 6) { // a highest bit and the five below it
		for s := top; s != 0 && s < 1<<24; s <<= 1 {
			table[s.outcomeIndex()] = s.outcome()
		}
	}
	return &table
})

// Outcomes fills dst with the outcome of each legal target, from [MinTarget].
func (r *Record) Outcomes(dst *[Targets]Outcome) {
	table := outcomeTable()
	for i := range dst {
		dst[i] = table[r.Slot(MinTarget+i).outcomeIndex()]
	}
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
		got, want := r.reading(value), truth.reading(value)
		if claimsAnswer && !got.found {
			return fmt.Errorf("the near miss for %v → %d has no solution", tiles, value)
		}
		if got != want {
			return fmt.Errorf("%v → %d is %v, but should be %v", tiles, value, got, want)
		}
	}
	return nil
}

// A reading is what a record says of one target.
type reading struct {
	away, steps int
	found       bool
}

func (r *Record) reading(target int) (c reading) {
	c.away, c.steps, c.found = r.Outcome(target)
	return c
}

func (c reading) String() string {
	if !c.found {
		return "none"
	}
	return fmt.Sprintf("%d away in %d steps", c.away, c.steps)
}

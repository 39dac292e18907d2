package game

import (
	"encoding/binary"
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

// leading numbers a slot by the place of its highest bit, and the five bits after that.
// They are all that an outcome depends on, and just what the top of a float holds.
func (s Slot) leading() uint32 { return math.Float32bits(float32(int32(s))) >> 18 }

func leadingAt(bytes []byte) uint32 {
	return Slot(binary.LittleEndian.Uint32(bytes) & (1<<24 - 1)).leading()
}

var outcomeTable = sync.OnceValue(func() *[1 << 14]Outcome {
	var table [1 << 14]Outcome
	for top := range Slot(1 << 6) {
		for s := top; s != 0 && s < 1<<24; s <<= 1 {
			table[s.leading()] = s.outcome()
		}
	}
	return &table
})

// Outcomes fills dst with the outcome of each legal target, from [MinTarget]. It
// meets every game of a statistic, so it takes four at a time and has no branches.
func (r *Record) Outcomes(dst *[Targets]Outcome) {
	table := outcomeTable()
	for i := 0; i < Targets-3; i += 4 {
		slots, four := (*[4*slotBytes + 1]byte)(r[(MinTarget-MinValue+i)*slotBytes:]), (*[4]Outcome)(dst[i:])
		a, b, c, d := leadingAt(slots[0:]), leadingAt(slots[3:]), leadingAt(slots[6:]), leadingAt(slots[9:])
		four[0], four[1], four[2], four[3] = table[a], table[b], table[c], table[d]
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
		got, want := r.claim(value), truth.claim(value)
		if claimsAnswer && !got.found {
			return fmt.Errorf("the near miss for %v → %d has no solution", tiles, value)
		}
		if got != want {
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

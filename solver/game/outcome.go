package game

import "fmt"

// An Outcome says in one byte how a game turns out under the usual rules. The
// zero value is none.
type Outcome uint8

// firstExact is the outcome of a solution with no steps. Those below it are
// distances, and those above it add steps.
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

// outcomeByByte gives the outcome that each byte of a slot would mean if it were
// the highest one set. Higher bytes mean larger outcomes, so the largest of the
// three is the true one, and no branch is needed.
var outcomeByByte = func() (table [slotBytes][256]Outcome) {
	for place := range table {
		for b := range table[place] {
			slot := Slot(b) << (8 * place)
			if steps, exact := slot.Steps(); exact {
				table[place][b] = firstExact + Outcome(steps)
			} else if offset, found := slot.Offset(); found && offset <= UsualWithin {
				table[place][b] = Outcome(max(offset, -offset))
			}
		}
	}
	return table
}()

// Outcomes fills dst with the outcome of each legal target, from [MinTarget].
func (r *Record) Outcomes(dst *[Targets]Outcome) {
	slots := (*[Targets * slotBytes]byte)(r[(MinTarget-MinValue)*slotBytes:])
	low, middle, high := &outcomeByByte[0], &outcomeByByte[1], &outcomeByByte[2]
	for i, at := 0, 0; i < len(dst) && at < len(slots)-2; i, at = i+1, at+slotBytes {
		dst[i] = Outcome(max(uint32(low[slots[at]]), uint32(middle[slots[at+1]]), uint32(high[slots[at+2]])))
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

package game

import (
	"fmt"
	"slices"
)

// A record spans every value that an answer to a legal target can have.
const (
	MinValue = MinTarget - UsualWithin
	MaxValue = MaxTarget + UsualWithin
)

const slotBytes = 3

// A Record holds the slots of one selection, from [MinValue] to [MaxValue],
// each in three bytes, little-endian.
type Record [(MaxValue - MinValue + 1) * slotBytes]byte

// Slot returns the slot for a value from [MinValue] to [MaxValue].
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func (r *Record) Slot(value int) Slot {
	at := (value - MinValue) * slotBytes
	b := r[at : at+slotBytes : at+slotBytes]
	return Slot(b[0]) | Slot(b[1])<<8 | Slot(b[2])<<16
}

// Set fills the slot for a value from [MinValue] to [MaxValue].
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func (r *Record) Set(value int, s Slot) {
	at := (value - MinValue) * slotBytes
	b := r[at : at+slotBytes : at+slotBytes]
	b[0], b[1], b[2] = byte(s), byte(s>>8), byte(s>>16)
}

// Outcome returns how far off and how long the answer to a target is, without
// replay. It is not found if it is none, or if the record makes no sense there.
func (r *Record) Outcome(target int) (away, steps int, found bool) {
	if target < MinValue || target > MaxValue {
		return 0, 0, false
	}
	offset, found := r.Slot(target).Offset()
	if value := target + offset; found && MinValue <= value && value <= MaxValue {
		steps, found = r.Slot(value).Steps()
		if found {
			return max(offset, -offset), steps, true
		}
	}
	return 0, 0, false
}

// Complete fills every slot that holds no solution: for a legal target with
// the offset to its best near miss, if it has one, and otherwise with none.
//
// Deprecated: This is plumbing. Read a record with [Record.Answer] and [Record.Outcome].
func (r *Record) Complete(tiles Selection) {
	for value := MinValue; value <= MaxValue; value++ {
		if _, exact := r.Slot(value).Steps(); exact {
			continue
		}
		slot := noneSlot
		if MinTarget <= value && value <= MaxTarget {
			if near, found := r.nearest(tiles, value, UsualWithin, MaxMoves); found {
				slot = missFlag | Slot(near-value+UsualWithin)
			}
		}
		r.Set(value, slot)
	}
}

// nearest returns the value nearest to target that takes at most maxSteps. Of
// two, it prefers the shorter, then the gentler, then the lower.
func (r *Record) nearest(tiles Selection, target, within, maxSteps int) (value int, found bool) {
	for away := range within + 1 {
		below, above := r.Slot(target-away), r.Slot(target+away)
		belowSteps, belowOK := below.Steps()
		aboveSteps, aboveOK := above.Steps()
		belowOK = belowOK && belowSteps <= maxSteps
		aboveOK = aboveOK && aboveSteps <= maxSteps
		if belowOK && aboveOK && belowSteps == aboveSteps {
			_, belowPeak, _ := below.Replay(tiles)
			_, abovePeak, _ := above.Replay(tiles)
			aboveOK = abovePeak < belowPeak
		}
		switch {
		case aboveOK && (!belowOK || aboveSteps <= belowSteps):
			return target + away, true
		case belowOK:
			return target - away, true
		}
	}
	return 0, false
}

// Recordable returns g's selection, if a record of it can bear on g under r.
func (r Rules) Recordable(g Game) (Selection, bool) {
	// The rules that a record can serve are listed, so any other rules it out.
	served := Rules{Within: r.Within, MaxSteps: r.MaxSteps}
	if r != served || g.Target.word < MinTarget || g.Target.word > MaxTarget {
		return Selection{}, false
	}
	return g.Selection()
}

// Answer fills in a, whose Game must be [Rules.Recordable] with the tiles of
// r, and reuses its Steps. If the rules allow a near miss so far off that r
// cannot settle the game, a is left unproven. For such a game, an error means
// that r is false.
func (r *Record) Answer(a *Answer, tiles Selection, rules Rules) error {
	if r == nil {
		return Invalidf("there is no record")
	}
	if a.Game.Target.word < MinTarget || a.Game.Target.word > MaxTarget {
		return Invalidf("a record has no target %v", a.Game.Target)
	}
	target := int(a.Game.Target.word)
	offset, found := r.Slot(target).Offset()
	if offset < -UsualWithin || offset > UsualWithin {
		return fmt.Errorf("the near miss for %v → %d is %d away", tiles, target, offset)
	}
	value, proven := target+offset, true
	maxSteps := MaxMoves
	if rules.MaxSteps > 0 {
		maxSteps = rules.MaxSteps
	}
	steps, _ := r.Slot(value).Steps()
	if steps > maxSteps || max(offset, -offset) > rules.MaxAway() || !found && rules.MaxAway() > UsualWithin {
		within := min(rules.MaxAway(), target-MinValue, MaxValue-target)
		value, found = r.nearest(tiles, target, within, maxSteps)
		proven = found || within == rules.MaxAway()
	}
	a.Found, a.Value, a.Steps, a.Proven, a.AsTile = found, Number{}, a.Steps[:0], proven, 0
	if !found {
		return nil
	}
	slot := r.Slot(value)
	steps, _ = slot.Steps()
	if steps > 0 {
		a.Steps = slices.Grow(a.Steps, steps)[:steps]
	}
	a.Value = Int(int64(value))
	if made, _, legal := slot.replay(tiles, a.Steps); !legal || made != int64(value) {
		return fmt.Errorf("the moves for %v → %d do not make %d", tiles, target, value)
	}
	return nil
}

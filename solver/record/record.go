package record

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/slot"
)

// A record spans every value that an answer to a legal target can have.
const (
	MinValue = game.MinTarget - game.UsualWithin
	MaxValue = game.MaxTarget + game.UsualWithin
)

// A Record holds the answers for one selection: a slot for each value from [MinValue] to [MaxValue].
type Record [(MaxValue - MinValue + 1) * slot.Size]byte

func (r *Record) slot(value int) slot.Slot { return slot.Get(r[:], value-MinValue) }

// An Outcome is how a game turns out. Found is false if nothing is near enough. Otherwise
// the best answer is so far away, and takes so many steps.
type Outcome struct {
	Found       bool
	Away, Steps int
}

// Outcome returns that of a legal target under the usual rules, without replay. Nothing is
// found where the record makes no sense.
func (r *Record) Outcome(target int) Outcome {
	offset, found := r.slot(target).Offset()
	if value := target + offset; found && MinValue <= value && value <= MaxValue {
		if steps, exact := r.slot(value).Steps(); exact {
			return Outcome{true, max(offset, -offset), steps}
		}
	}
	return Outcome{}
}

// Peak returns the largest result in the solution of a legal target, or 0 if there is none.
func (r *Record) Peak(tiles Selection, target int) int64 {
	return r.slot(target).Peak(tiles, int64(target))
}

// Pack returns the slot that holds a legal answer's steps, in their order. If the slot replays as
// just that answer, it is sure to be legal. Any other is for the judge, who takes four times as long.
func Pack(tiles Selection, a *game.Answer) (solution uint32, sure bool) {
	var steps [slot.MaxMoves]game.Step
	s := slot.OfAnswer(tiles, a)
	value, _, sure := s.Replay(tiles, steps[:])
	for i := 0; i < len(a.Steps) && sure; i++ {
		sure = steps[i] == a.Steps[i]
	}
	return uint32(s), sure && a.Value == game.Int(value)
}

// Adopt replaces the solution of a legal target by one that [Pack] has made, which must be as short.
func (r *Record) Adopt(target int, solution uint32) { slot.Slot(solution).Put(r[:], target-MinValue) }

// Complete fills every slot that holds no solution: for a legal target with the offset to
// its best near miss, if it has one, and otherwise with none.
func (r *Record) Complete(tiles Selection) {
	for value := MinValue; value <= MaxValue; value++ {
		if _, exact := r.slot(value).Steps(); exact {
			continue
		}
		s := slot.None
		if game.MinTarget <= value && value <= game.MaxTarget {
			if near, found := r.nearest(tiles, value, game.UsualWithin, slot.MaxMoves); found {
				s = slot.OfMiss(near - value)
			}
		}
		s.Put(r[:], value-MinValue)
	}
}

// nearest returns the value nearest to target that takes at most maxSteps. Of
// two, it prefers the shorter, then the gentler, then the lower.
func (r *Record) nearest(tiles Selection, target, within, maxSteps int) (value int, found bool) {
	for away := range within + 1 {
		below, above := target-away, target+away
		belowSteps, belowOK := r.slot(below).Steps()
		aboveSteps, aboveOK := r.slot(above).Steps()
		belowOK = belowOK && belowSteps <= maxSteps
		aboveOK = aboveOK && aboveSteps <= maxSteps
		if belowOK && aboveOK && belowSteps == aboveSteps {
			aboveOK = r.Peak(tiles, above) < r.Peak(tiles, below)
		}
		switch {
		case aboveOK && (!belowOK || aboveSteps <= belowSteps):
			return above, true
		case belowOK:
			return below, true
		}
	}
	return 0, false
}

// Answer fills in a, and reuses its Steps. The record must be the one that [Covers] a.Game.
// If the rules allow a near miss so far off that r cannot settle the game, a is left
// unproven. An error means that r is false.
func (r *Record) Answer(a *game.Answer, tiles Selection, rules game.Rules) error {
	word, _ := a.Game.Target.Int64()
	target := int(word)
	offset, found := r.slot(target).Offset()
	away, allowed := max(offset, -offset), rules.MaxAway()
	if away > game.UsualWithin {
		return fmt.Errorf("the near miss for %v → %d is %d away", tiles.name(), target, offset)
	}
	value, proven := target+offset, true
	maxSteps := cmp.Or(rules.MaxSteps, slot.MaxMoves)
	steps, _ := r.slot(value).Steps()
	if steps > maxSteps || away > allowed || !found && allowed > game.UsualWithin {
		within := min(allowed, target-MinValue, MaxValue-target)
		value, found = r.nearest(tiles, target, within, maxSteps)
		proven = found || within == allowed
	}
	a.Found, a.Proven = found, proven
	a.Value, a.Steps, a.AsTile, a.Joins, a.Numeral = game.Number{}, a.Steps[:0], 0, 0, ""
	if !found {
		return nil
	}
	solution := r.slot(value)
	if steps, _ := solution.Steps(); steps > 0 {
		a.Steps = slices.Grow(a.Steps, steps)[:steps]
	}
	a.Value = game.Int(int64(value))
	if made, _, legal := solution.Replay(tiles, a.Steps); !legal || made != int64(value) {
		return fmt.Errorf("the moves for %v → %d do not make %d", tiles.name(), target, value)
	}
	return nil
}

// Verify replays every answer of r, and compares each distance and length with
// those of truth. With no truth, r's own solutions must bear out its near misses.
func (r *Record) Verify(tiles Selection, truth *Record) error {
	if truth == nil {
		truth = new(*r)
		truth.Complete(tiles)
	}
	for value := MinValue; value <= MaxValue; value++ {
		s := r.slot(value)
		_, exact := s.Steps()
		_, claimsAnswer := s.Offset()
		if made, _, legal := s.Replay(tiles, nil); exact && (!legal || made != int64(value)) {
			return fmt.Errorf("the moves for %v → %d do not make it", tiles.name(), value)
		}
		got, want := r.Outcome(value), truth.Outcome(value)
		if claimsAnswer && !got.Found {
			return fmt.Errorf("the near miss for %v → %d has no solution", tiles.name(), value)
		}
		if got != want {
			return fmt.Errorf("%v → %d is %s, but should be %s", tiles.name(), value, got.describe(), want.describe())
		}
	}
	return nil
}

func (o Outcome) describe() string {
	if !o.Found {
		return "none"
	}
	return fmt.Sprintf("%d away in %d steps", o.Away, o.Steps)
}

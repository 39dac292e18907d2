package stats

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
)

// A record calls a game none if nothing is within 9, but it does list every value
// from 91 to 1008 that can be made. So the real distance is that to the next such
// value, unless a nearer one lies outside the record. Only then is there a search.

// measureBeyond finds the distance of each game that is none, if the rules reach it.
func (s *sieve) measureBeyond(ctx context.Context, sheet *sheet) error {
	makes := func(value int) bool {
		away, _, found := sheet.Record().Outcome(value)
		return found && away == 0
	}
	const far = 1 << 20
	below, above := -far, -far // the values on each side of the gap in hand
	for i, o := range &sheet.outcomes {
		target := game.MinTarget + i
		if o != none {
			continue
		}
		if target > above {
			var err error
			below, above, err = s.gap(ctx, sheet.Tiles, target, makes)
			if err != nil {
				return err
			}
		}
		if away := min(target-below, above-target); away > s.rules.MaxAway() {
			continue
		} else if s.takes(away, -1) {
			sheet.outcomes[i], sheet.away[i], sheet.beyond = beyond, uint16(away), append(sheet.beyond, i)
		} else {
			sheet.outcomes[i] = dropped
		}
	}
	return nil
}

// gap returns the nearest values on each side of a target that the tiles make.
// One that is too far off to matter may be given as further still.
func (s *sieve) gap(ctx context.Context, tiles game.Selection, target int, makes func(int) bool) (below, above int, err error) {
	for below = target; below >= game.MinValue && !makes(below); {
		below--
	}
	for above = target; above <= game.MaxValue && !makes(above); {
		above++
	}
	// No target is further than this from the tile 1.
	reach := min(s.rules.MaxAway(), game.MaxTarget)
	if below < game.MinValue {
		below, err = firstMade(ctx, tiles, below, max(game.MinTarget-reach, 1))
		if err != nil {
			return 0, 0, err
		}
	}
	if above > game.MaxValue {
		above, err = firstMade(ctx, tiles, above, game.MaxTarget+min(reach, game.MaxTarget-below))
	}
	return below, above, err
}

// firstMade returns the first value from one end to the other that the tiles
// make, or one that is out of any target's reach.
func firstMade(ctx context.Context, tiles game.Selection, from, to int) (int, error) {
	step, outOfReach := 1, 10*game.MaxTarget
	if from < game.MinTarget {
		step, outOfReach = -1, -outOfReach
	}
	if (to-from)*step < 0 {
		return outOfReach, nil
	}
	reaches, err := solver.Map(ctx, tiles.Game(0).Tiles, game.Between(min(from, to), max(from, to)),
		solver.Options{Rules: game.Rules{Within: game.ExactOnly}})
	for value := from; err == nil && value != to+step; value += step {
		if reaches[value-min(from, to)].Found {
			return value, nil
		}
	}
	return outOfReach, err
}

// A farSolver answers the games that are beyond. Those in one gap share two answers.
type farSolver struct {
	tiles   game.Selection
	byValue map[int]game.Answer
}

func (f *farSolver) answer(ctx context.Context, a *game.Answer, tiles game.Selection, target, away int) error {
	if f.tiles != tiles {
		f.tiles, f.byValue = tiles, map[int]game.Answer{}
	}
	var best game.Answer
	for _, value := range [...]int{target - away, target + away} {
		rival, known := f.byValue[value]
		if !known && value > 0 {
			var err error
			rival, err = solver.Solve(ctx, tiles.Game(value), solver.Options{Rules: game.Rules{Within: game.ExactOnly}})
			if err != nil {
				return err
			}
			f.byValue[value] = rival
		}
		shorter, asShort := len(rival.Steps) < len(best.Steps), len(rival.Steps) == len(best.Steps)
		if rival.Found && (!best.Found || shorter || asShort && rival.Peak().Less(best.Peak())) {
			best = rival
		}
	}
	a.Found, a.Value, a.Steps, a.Proven = best.Found, best.Value, append(a.Steps[:0], best.Steps...), true
	return nil
}

package stats

import (
	"context"
	"iter"

	"github.com/numbers/numbers/solver/game"
)

// A census counts games by all that is known of them without grades. That takes one
// increment a game, and any table of them is then a sum over a few thousand groups.
type census struct {
	byLarge cube
	// These have an item for each of the sieve's selections.
	tallies []Tally
	beyond  [][]group
}

// A cube counts games by large tiles, outcome and target. Even the largest pool,
// weighted, has fewer than 2^31.
type cube [len(game.Selection{}) + 1]*[outcomeCount][game.Targets]int32

// A group is some games that are alike. Those that are none are -1 away, and
// those that are not exact have -1 steps.
type group struct{ large, targetIndex, away, steps, games int }

func takeCensus(ctx context.Context, s *sieve) (*census, error) {
	c := &census{tallies: make([]Tally, len(s.selections)), beyond: make([][]group, len(s.selections))}
	parts, err := gather(ctx, s, func(part *cube, sheet *sheet) {
		c.tallies[sheet.Index], c.beyond[sheet.Index] = part.add(sheet), sheet.beyondGroups()
	})
	for i := range parts {
		c.byLarge.merge(&parts[i])
	}
	return c, err
}

// worth is what an outcome adds to a tally that has games in its low half, and
// solvable games in its high half.
var worth = func() (worth [outcomeCount]uint32) {
	for o := range dropped {
		worth[o] = 1
		if isExact(o) {
			worth[o] |= 1 << 16
		}
	}
	return worth
}()

func (c *cube) add(sheet *sheet) Tally {
	large := sheet.Tiles.Large()
	if c[large] == nil {
		c[large] = new([outcomeCount][game.Targets]int32)
	}
	cells, weight, tally := c[large], int32(sheet.weight), uint32(0)
	for i, outcomes := 0, &sheet.outcomes; i < game.Targets-1; i += 2 {
		a, b := outcomes[i]%outcomeCount, outcomes[i+1]%outcomeCount
		cells[a][i] += weight
		cells[b][i+1] += weight
		tally += worth[a] + worth[b]
	}
	return Tally{Games: int(tally&0xffff) * sheet.weight, Solvable: int(tally>>16) * sheet.weight}
}

func (c *cube) merge(more *cube) {
	for large, cells := range more {
		if all := c[large]; all == nil {
			c[large] = cells
		} else if cells != nil {
			for o := range recordOutcomes {
				for i, n := range &cells[o] {
					all[o][i] += n
				}
			}
		}
	}
}

// groups yields every group that has any games.
func (c *census) groups() iter.Seq[group] {
	return func(yield func(group) bool) {
		for large, cells := range c.byLarge {
			for o := none; cells != nil && o < recordOutcomes; o++ {
				away, steps := answerOf(o)
				for i, n := range &cells[o] {
					if n > 0 && !yield(group{large, i, away, steps, int(n)}) {
						return
					}
				}
			}
		}
		for _, groups := range c.beyond {
			for _, g := range groups {
				if !yield(g) {
					return
				}
			}
		}
	}
}

package stats

import (
	"context"
	"iter"

	"github.com/numbers/numbers/solver/game"
)

// A census counts games by all that is known of them without grades. That takes one
// increment a game, and any table of them is then a sum over a few thousand groups.
type census struct {
	// byLarge counts by large tiles, outcome and target. Even the largest pool,
	// weighted, has fewer than 2^31 games.
	byLarge [len(game.Selection{}) + 1]*[outcomeCount][game.Targets]int32
	beyond  []group
}

// A group is some games that are alike. Those that are none are -1 away, and
// those that are not exact have -1 steps.
type group struct{ large, targetIndex, away, steps, games int }

// takeCensus also returns the tally of each of the sieve's selections.
func takeCensus(ctx context.Context, s *sieve) (*census, []Tally, error) {
	tallies := make([]Tally, len(s.selections))
	parts, err := gather(ctx, s, func(c *census, sheet *sheet) { tallies[sheet.Index] = c.add(sheet) })
	all := new(census)
	for i := range parts {
		all.merge(&parts[i])
	}
	return all, tallies, err
}

// worth is what an outcome adds to a tally that has games in its low half, and
// solvable games in its high half.
var worth = func() (worth [outcomeCount]uint32) {
	for o := range dropped {
		if worth[o] = 1; isExact(o) {
			worth[o] |= 1 << 16
		}
	}
	return worth
}()

func (c *census) add(sheet *sheet) Tally {
	large := sheet.Tiles.Large()
	if c.byLarge[large] == nil {
		c.byLarge[large] = new([outcomeCount][game.Targets]int32)
	}
	cells, weight, tally := c.byLarge[large], int32(sheet.weight), uint32(0)
	for i, outcomes := 0, &sheet.outcomes; i < game.Targets-1; i += 2 {
		a, b := outcomes[i]%outcomeCount, outcomes[i+1]%outcomeCount
		cells[a][i] += weight
		cells[b][i+1] += weight
		tally += worth[a] + worth[b]
	}
	for _, i := range sheet.beyond {
		if sheet.outcomes[i] == beyond {
			c.beyond = append(c.beyond, sheet.beyondGroup(i))
		}
	}
	return Tally{Games: int(tally&0xffff) * sheet.weight, Solvable: int(tally>>16) * sheet.weight}
}

func (c *census) merge(more *census) {
	c.beyond = append(c.beyond, more.beyond...)
	for large, cells := range more.byLarge {
		if all := c.byLarge[large]; all == nil {
			c.byLarge[large] = cells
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
		for _, g := range c.beyond {
			if !yield(g) {
				return
			}
		}
	}
}

package stats

import (
	"context"
	"slices"
)

const mostKeys = 3

// A Total counts the games that share a value for each key.
type Total struct {
	Keys [mostKeys]int
	Tally
	Points int // the sum of the best possible scores
	// Chance is the mean chance, with 0 for an unsolvable game, if [Question.Chance] is set.
	// It means little unless Unrated, the solvable games that have no chance, is 0.
	Chance  float64
	Unrated int
}

// A table counts games by up to three keys. A counter takes only two, so the third parts
// the games into layers, and each layer has a counter of its own.
type table struct {
	*pass
	keys   [mostKeys]*definition // in the order asked for
	layer  int                   // which key makes the layers
	layers []*counter
	values []int // kept to be used again
}

func newTable(p *pass, keys []string) *table {
	t := &table{pass: p, keys: [mostKeys]*definition{everything, everything, everything}}
	for i, key := range keys {
		t.keys[i] = definitionOf(key)
	}
	// A key of the selection makes the cheapest layers. Only a counter can part games by target.
	for i, key := range t.keys {
		if key.ofSelection != nil || t.keys[t.layer].isTarget() {
			t.layer = i
		}
	}
	return t
}

func (t *table) add(s *selection) {
	key, groups := t.keys[t.layer], s.groups
	if key.ofSelection != nil {
		t.values = key.ofSelection(t.values[:0], t.pass, s)
		for _, value := range t.values {
			t.counterFor(value).add(s)
		}
		return
	}
	part := make([]group, 1)
	for i := range groups {
		for games, value := range t.parts(s, &groups[i], groups[i].games, key) {
			part[0], s.groups = groups[i], part
			part[0].games = games
			t.counterFor(value).add(s)
		}
	}
	s.groups = groups
}

func (t *table) counterFor(value int) *counter {
	c := at(&t.layers, value)
	if *c == nil {
		*c = newCounter(t.pass, [2]*definition(slices.Delete(slices.Clone(t.keys[:]), t.layer, t.layer+1)))
	}
	return *c
}

// all yields each cell that has any games, with the numbers that its keys are counted by.
func (t *table) all(yield func([mostKeys]int, *cell) bool) {
	for layer, c := range t.layers {
		if c == nil {
			continue
		}
		for others, counted := range c.all {
			var numbers [mostKeys]int
			copy(numbers[:], others[:t.layer])
			copy(numbers[t.layer+1:], others[t.layer:])
			numbers[t.layer] = layer + none
			if !yield(numbers, counted) {
				return
			}
		}
	}
}

// labels turns those numbers into the keys' values.
func (t *table) labels(numbers [mostKeys]int) [mostKeys]int {
	for i, n := range numbers {
		switch key := t.keys[i]; {
		case n == none, n == 0 && key.key == "difficulty":
			numbers[i] = NoValue
		case key.isTarget():
			numbers[i] = t.origin + n
		case key.key == "tile":
			numbers[i] = t.supply.Tiles()[n]
		}
	}
	return numbers
}

// totals adds up the copies of one table that the cores have kept. It returns the totals that
// have any games, in ascending order.
func totals(ctx context.Context, copies []*table) ([]Total, error) {
	var sums []cell
	var totals []Total
	places := map[[mostKeys]int]int{}
	for _, t := range copies {
		for values, counted := range t.all {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			place, known := places[values]
			if !known {
				place, places[values] = len(sums), len(sums)
				sums, totals = append(sums, cell{}), append(totals, Total{Keys: t.labels(values)})
			}
			sums[place].add(counted)
		}
	}
	for place, sum := range sums {
		total := &totals[place]
		for i, games := range sum.byPoints {
			total.Games += games
			total.Points += games * points[i]
		}
		total.Solvable, total.Unrated = sum.byPoints[0], sum.unrated
		total.Chance = sum.chances / chanceUnits / float64(total.Games)
	}
	slices.SortFunc(totals, func(a, b Total) int { return slices.Compare(a.Keys[:], b.Keys[:]) })
	return totals, nil
}

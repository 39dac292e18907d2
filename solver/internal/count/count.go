package count

import (
	"context"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/bag"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/record"
)

type tables map[bag.Bag]*table

// A tally has a word for each target: its prominence in the high bits, and its solutions in the low.
type tally [len(record.Grades{})]uint64

const countBits = 12

func (t *tally) add(target int, prominence effort.Prominence) {
	t[target-game.MinTarget] += uint64(prominence)<<countBits | 1
}

func newCounter(shared tables) *counter {
	return &counter{tables: shared, model: &effort.Fitted}
}

// Selection fills grades for s.
func Selection(s record.Selection, grades *record.Grades) {
	c, all := newCounter(tables{}), bag.Of(s[:])
	c.fillParts(all, game.Size-2)
	var sum tally
	five := new(fiveTable)
	for tile, rest := range all.Splits() {
		if tile.Size() == 1 {
			c.fillFive(five, rest, tile.Reach())
			c.complete(five, tile, &sum)
		}
	}
	c.finish(s, &sum, grades)
}

// Solutions fills grades, but for their ease, for ascending tiles that are too few to be a selection.
func Solutions(tiles []int, grades *record.Grades) {
	c, all := newCounter(tables{}), bag.Of(tiles)
	c.fillParts(all, len(tiles))
	var sum tally
	c.addParts(&sum, all, len(tiles))
	for i, n := range sum {
		grades[i] = record.NewGrade(int(n%(1<<countBits)), 0)
	}
}

// fillParts makes the table of each part of a bag, up to a size.
func (c *counter) fillParts(all bag.Bag, most int) {
	var forms arena
	for _, mask := range bag.MasksBySize() {
		if part := all.Pick(mask); part.Size() <= most && all.Leads(mask) {
			c.tables[part] = new(table)
			c.fill(c.tables[part], &forms, part, all.Pick(^mask).Reach())
		}
	}
}

// addParts completes a tally with the solutions of those parts.
func (c *counter) addParts(sum *tally, all bag.Bag, most int) {
	for _, mask := range slices.Backward(bag.MasksBySize()) { // so that lone tiles come last
		switch part := all.Pick(mask); {
		case part.Size() > most || !all.Leads(mask):
		case isTarget(uint64(part)): // a tile that is the target is its only solution
			sum[part-game.MinTarget] = 0
			sum.add(int(part), effort.ProminenceOf(0))
		default:
			c.addSolutions(sum, c.tables[part])
		}
	}
}

// Pool returns the grades of each selection of a pool of ascending tiles. It calls
// done, from any goroutine, as often as there are selections.
func Pool(ctx context.Context, tiles []int, selections []record.Selection, workers int, done func(),
) ([]record.Grades, error) {
	shared := tables{}
	type worker struct {
		*counter
		forms arena
		five  fiveTable
	}
	newWorker := func() *worker { return &worker{counter: newCounter(shared)} }
	// A table keeps only the values that the pool's largest tiles could bring down to a target.
	reach := func(size int) uint64 { return bag.Of(tiles[len(tiles)-game.Size+size:]).Reach() }
	for size := 1; size < game.Size-1; size++ {
		bags := bag.From(tiles, size)
		for _, b := range bags {
			shared[b] = new(table)
		}
		fill := func(w *worker, i int) { w.fill(shared[bags[i]], &w.forms, bags[i], reach(size)) }
		if err := bag.Each(ctx, len(bags), workers, newWorker, fill); err != nil {
			return nil, err
		}
	}

	// Each bag of five serves several selections. The worker that adds the last one finishes the selection.
	type pending struct {
		sync.Mutex
		index, awaited int
		sum            *tally
	}
	byBag := make(map[bag.Bag]*pending, len(selections))
	for i, s := range selections {
		byBag[bag.Of(s[:])] = &pending{index: i, awaited: len(slices.Compact(s[:]))}
	}
	grades := make([]record.Grades, len(selections))
	fives, kinds := bag.From(tiles, game.Size-1), bag.From(tiles, 1)
	err := bag.Each(ctx, len(fives), workers, newWorker, func(w *worker, i int) {
		w.fillFive(&w.five, fives[i], reach(game.Size-1))
		for _, tile := range kinds {
			p := byBag[fives[i].With(tile)]
			if p == nil {
				continue
			}
			p.Lock()
			if p.sum == nil {
				p.sum = new(tally)
			}
			w.complete(&w.five, tile, p.sum)
			p.awaited--
			if p.awaited == 0 {
				w.finish(selections[p.index], p.sum, &grades[p.index])
				p.sum = nil
				done()
			}
			p.Unlock()
		}
	})
	if err != nil {
		return nil, err
	}
	return grades, nil
}

// A fiveTable is the table of five tiles, with room that the next one reuses.
type fiveTable struct {
	table
	forms arena
	own   tally // of its solutions
}

func (c *counter) fillFive(five *fiveTable, tiles bag.Bag, limit uint64) {
	five.forms.block, five.forms.used, five.own = 0, 0, tally{}
	c.fill(&five.table, &five.forms, tiles, limit)
	c.addSolutions(&five.own, &five.table)
}

func (c *counter) addSolutions(sum *tally, t *table) {
	for _, s := range t.solutions {
		sum.add(int(s.target), effort.ProminenceOf(int32(s.effort)))
	}
}

// complete adds the solutions that use the five tiles: alone, or joined with a sixth.
func (c *counter) complete(five *fiveTable, sixth bag.Bag, sum *tally) {
	for i, n := range &five.own {
		sum[i] += n
	}
	c.filling, c.tally = nil, sum
	c.joinAll(c.tables[sixth], &five.table, game.MinTarget, game.MaxTarget)
}

// finish adds the solutions that have no bag of five, and writes out the grades.
func (c *counter) finish(s record.Selection, sum *tally, grades *record.Grades) {
	all := bag.Of(s[:])
	c.filling, c.tally = nil, sum
	for part, rest := range all.Splits() {
		if part.Size() > 1 {
			c.joinAll(c.tables[rest], c.tables[part], game.MinTarget, game.MaxTarget)
		}
	}
	c.addParts(sum, all, game.Size-2)
	for i, n := range sum {
		grades[i] = 0
		if n > 0 {
			ease := c.model.Ease(s, game.MinTarget+i, effort.Prominence(n>>countBits))
			grades[i] = record.NewGrade(int(n%(1<<countBits)), ease)
		}
	}
}

// Package tabulate solves every target of a selection at once.
//
// It works up from single tiles. The table of some tiles lists the values that
// take all of them, each with its gentlest moves, and comes from joining the
// tables of every two parts. The selections of a pool share their smaller
// tables, so each of those is made only once.
package tabulate

import (
	"context"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/numbers/numbers/solver/game"
)

const selectionSize = len(game.Selection{})

// Selection fills record with the answers for s.
func Selection(s game.Selection, record *game.Record) {
	b := borrowBoard()
	defer boards.Put(b)
	all := bagOf(s[:])
	for _, mask := range masksBySize() {
		if part := all.pick(mask); part != all && all.leads(mask) {
			b.shelf[part] = b.table(b.shelf, part, all.pick(^mask).reach())
		}
	}
	b.record(b.shelf, s, record)
	clear(b.shelf)
	b.spare = b.spare[:0]
}

// Pool returns the record of each selection of p, in the pool's order. It
// calls done, from any goroutine, as each one is solved.
func Pool(ctx context.Context, p game.Pool, workers int, done func()) ([]game.Record, error) {
	tiles := p.Tiles()
	tables := shelf{}
	for size := 1; size < selectionSize; size++ {
		bags := bagsFrom(tiles, size)
		// No partners can do more than the largest tiles of the pool.
		reach := bagOf(tiles[len(tiles)-selectionSize+size:]).reach()
		made := make([]table, len(bags))
		err := each(ctx, len(bags), workers, func(b *board, i int) {
			made[i] = b.table(tables, bags[i], reach)
		})
		if err != nil {
			return nil, err
		}
		for i, tiles := range bags {
			tables[tiles] = made[i]
		}
	}
	selections := p.Selections()
	records := make([]game.Record, len(selections))
	err := each(ctx, len(selections), workers, func(b *board, i int) {
		b.record(tables, selections[i], &records[i])
		done()
	})
	if err != nil {
		return nil, err
	}
	return records, nil
}

// each runs job for 0 to n-1, with a board for each worker.
func each(ctx context.Context, n, workers int, job func(b *board, i int)) error {
	var (
		next  atomic.Int64
		group errgroup.Group
	)
	for range workers {
		group.Go(func() error {
			b := newBoard() // not borrowed: the tables it makes outlive it
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				job(b, i)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

var boards sync.Pool

func borrowBoard() *board {
	if b, ok := boards.Get().(*board); ok {
		return b
	}
	return newBoard()
}

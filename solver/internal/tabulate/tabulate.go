// Package tabulate solves every target of a selection at once.
//
// # Working forwards
//
// The table of a bag of tiles lists the values that take all of them, each with its
// gentlest moves. It comes from joining the tables of every two parts:
//
//	3 → 3    7 → 7    25 → 25
//	3 7    → 4 10 21
//	3 7 25 → 25 with each of 4 10 21; 7 with each value of 3 25; 3 with those of 7 25
//
// Every way to a value is a candidate, packed into a word so that the least is the
// best: shortest, then gentlest, then first by the rule for ties. A workspace with a
// place for each value keeps the least, and only the winners are spelled out as moves.
//
// # The cuts
//
//   - A value that fewer of the tiles can make is left out of a table. Any solution
//     that used it would have a shorter twin.
//   - So is a value that the other tiles could not bring down to a target.
//   - A step is left out if it can be regrouped to end with a smaller part, as that
//     wins the tie and is no less gentle. With R for the larger side: R+(a+b) is
//     (R+a)+b, R×(a×b) is (R×a)×b, and R−(a−b) is (R−a)+b wherever R is more than a.
//   - Joins start from the lowest value that no part makes alone.
//   - The six tiles get no table. Tables are sorted, so their last step stops at
//     the pairs that land past 1008.
//   - The selections of a pool share their smaller tables: 13,243 selections have
//     7,837 different parts, and each part's table is made once.
package tabulate

import (
	"context"
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/bag"
	"github.com/numbers/numbers/solver/record"
)

// Selection fills dst with the answers for s.
func Selection(s record.Selection, dst *record.Record) {
	ws := borrowWorkspace()
	defer workspaces.Put(ws)
	all := bag.Of(s[:])
	for _, mask := range bag.MasksBySize() {
		if part := all.Pick(mask); part != all && all.Leads(mask) {
			ws.library[part] = ws.table(ws.library, part, all.Pick(^mask).Reach())
		}
	}
	ws.record(ws.library, s, dst)
	clear(ws.library)
	ws.spare = ws.spare[:0]
}

// Pool returns the record of each selection of a pool of ascending tiles. It
// calls done, from any goroutine, as each one is solved.
func Pool(ctx context.Context, tiles []int, selections []record.Selection, workers int, done func(),
) ([]record.Record, error) {
	// These workspaces are not shared with Selection: the tables are cut from them, and stay in use.
	tables := library{}
	for size := 1; size < game.Size; size++ {
		bags := bag.From(tiles, size)
		// A table keeps only the values that the pool's largest tiles could bring down to a target.
		reach := bag.Of(tiles[len(tiles)-game.Size+size:]).Reach()
		made := make([]table, len(bags))
		err := bag.Each(ctx, len(bags), workers, newWorkspace, func(ws *workspace, i int) {
			made[i] = ws.table(tables, bags[i], reach)
		})
		if err != nil {
			return nil, err
		}
		for i, b := range bags {
			tables[b] = made[i]
		}
	}
	records := make([]record.Record, len(selections))
	err := bag.Each(ctx, len(selections), workers, newWorkspace, func(ws *workspace, i int) {
		ws.record(tables, selections[i], &records[i])
		done()
	})
	if err != nil {
		return nil, err
	}
	return records, nil
}

var workspaces sync.Pool

func borrowWorkspace() *workspace {
	if ws, ok := workspaces.Get().(*workspace); ok {
		return ws
	}
	return newWorkspace()
}

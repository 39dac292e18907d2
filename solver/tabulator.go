package solver

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/internal/tabulate/rows"
)

// A Tabulator works out the rows of a variant's selections. They share most of their
// work, and the more so when they come in order. It is safe for concurrent use.
type Tabulator struct {
	low, high int
	search    Options
	fast      *rows.Maker // nil where only the search serves
}

// tabulatorMemory is about the most that a tabulator takes, unless it is told otherwise.
const tabulatorMemory = 640 << 20

// NewTabulator returns a tabulator that takes about so many bytes, or with 0 well
// under a gigabyte. Its error matches [game.ErrInvalid].
func NewTabulator(v game.Variant, memory int64) (*Tabulator, error) {
	supply, err := v.Supply()
	if err != nil {
		return nil, err
	}
	low, high, err := v.Span(supply)
	if err != nil {
		return nil, err
	}
	memory = min(cmp.Or(memory, tabulatorMemory), tabulatorMemory)
	return &Tabulator{
		low: low, high: high,
		search: Options{Rules: v.Rules, Workers: 1, Memory: memory / int64(min(cores(0), 2))},
		fast:   rows.NewMaker(v.Rules, supply.Largest(), low, high, memory),
	}, nil
}

// Row fills row with the variant's targets and their near misses, for one of its
// selections. Its errors are those of [Solve].
func (t *Tabulator) Row(ctx context.Context, selection []int, row *game.Row) error {
	if t.fast == nil {
		var err error
		row.Low = t.low
		row.Steps, err = search.Lengths(ctx, game.New(selection, t.high), int64(t.low), t.search.forSearch())
		return err
	}
	t.fast.Row(selection, row)
	return ctx.Err()
}

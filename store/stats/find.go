package stats

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A Query chooses games by their best answers too.
type Query struct {
	Filter
	Steps      *int  // exact in this many steps
	Away       *int  // this far from the target
	Unsolvable bool  // not exact
	None       bool  // nothing within 9
	MinPeak    int64 // exact, with a result at least this large
	// ByPeak puts the largest results first. It takes only exact answers,
	// unless the query asks for others.
	ByPeak bool
	Limit  int // the most games; 0 is all
}

func (q Query) validate() error {
	switch {
	case q.Steps != nil && (*q.Steps < 0 || *q.Steps > game.MaxMoves):
		return game.Invalidf("an answer has 0 to %d steps, not %d", game.MaxMoves, *q.Steps)
	case q.Away != nil && (*q.Away < 0 || *q.Away > game.UsualWithin):
		return game.Invalidf("an answer is 0 to %d away, not %d", game.UsualWithin, *q.Away)
	case q.MinPeak < 0 || q.Limit < 0:
		return game.Invalidf("a peak or a limit cannot be negative")
	}
	return nil
}

// takes judges what a slot shows without replay.
func (q *Query) takes(slot game.Slot) bool {
	if steps, exact := slot.Steps(); exact {
		return !q.Unsolvable && !q.None && (q.Away == nil || *q.Away == 0) && (q.Steps == nil || *q.Steps == steps)
	}
	if q.Steps != nil || q.MinPeak > 0 || q.ByPeak && !q.Unsolvable && !q.None && q.Away == nil {
		return false
	}
	away, found := awayOf(slot)
	return (!q.None || !found) && (q.Away == nil || found && *q.Away == away)
}

// A match is a game that a query takes, and enough of its record to answer it.
type match struct {
	peak           uint32 // set only if the query needs it
	selection      uint16
	target         uint16
	slot, solution game.Slot
}

// rank is least for the highest peak, and then for the first game.
func (m *match) rank() uint64 {
	return uint64(^m.peak)<<32 | uint64(m.selection)<<16 | uint64(m.target)
}

type finder struct {
	Query
	file       *store.File
	selections []game.Selection
}

func newFinder(file *store.File, q Query) (*finder, error) {
	selections, err := q.selections(file.Header().Pool)
	return &finder{q, file, selections}, cmp.Or(err, q.validate())
}

var errEnough = errors.New("the limit is reached")

// Find calls visit with the answer to each game that q takes, in ascending
// order of tiles and target unless q says otherwise, until one call fails. The
// answer is valid only during the call, and memory does not grow with their
// number. An impossible query gives [game.ErrInvalid].
func Find(ctx context.Context, file *store.File, q Query, visit func(game.Answer) error) error {
	f, err := newFinder(file, q)
	if err != nil {
		return err
	}
	var (
		record game.Record
		answer = game.Answer{Game: game.Selection{}.Game(0)}
		count  int
	)
	emit := func(m match) error {
		tiles, target := f.selections[m.selection], int(m.target)
		for i, tile := range tiles {
			answer.Game.Tiles[i] = game.Int(int64(tile))
		}
		answer.Game.Target = game.Int(int64(target))
		offset, _ := m.slot.Offset()
		record.Set(target, m.slot)
		record.Set(target+offset, m.solution)
		if err := record.Answer(&answer, tiles, game.Usual()); err != nil {
			return file.Damaged(err)
		}
		if err := visit(answer); err != nil {
			return err
		}
		if count++; count == q.Limit {
			return errEnough
		}
		return nil
	}
	if q.ByPeak {
		err = f.inPeakOrder(ctx, emit)
	} else {
		err = f.matches(ctx, emit)
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// Count returns how many games [Find] would visit.
func Count(ctx context.Context, file *store.File, q Query) (int, error) {
	f, err := newFinder(file, q)
	if err != nil {
		return 0, err
	}
	count := 0
	err = f.matches(ctx, func(match) error { count++; return nil })
	return min(count, cmp.Or(q.Limit, math.MaxInt)), err
}

func (f *finder) matches(ctx context.Context, visit func(match) error) error {
	low, high := f.Targets()
	return scan(ctx, f.file, f.selections, func(found *[]match, i int, record *game.Record) error {
		for target := low; target <= high; target++ {
			m := match{selection: uint16(i), target: uint16(target), slot: record.Slot(target)}
			if !f.takes(m.slot) {
				continue
			}
			offset, _ := m.slot.Offset()
			if offset > game.UsualWithin {
				return f.file.Damaged(errors.New("a near miss is too far away"))
			}
			m.solution = record.Slot(target + offset)
			if f.MinPeak > 0 || f.ByPeak {
				_, peak, _ := m.solution.Replay(f.selections[i])
				if m.peak = uint32(peak); peak < f.MinPeak {
					continue
				}
			}
			*found = append(*found, m)
		}
		return nil
	}, func(found *[]match) error {
		for _, m := range *found {
			if err := visit(m); err != nil {
				return err
			}
		}
		*found = (*found)[:0]
		return nil
	})
}

// passSize is how many games one pass over the file puts in order.
var passSize = 1 << 20

// inPeakOrder sorts in bounded memory: each pass picks the next games in order.
func (f *finder) inPeakOrder(ctx context.Context, visit func(match) error) error {
	size := min(passSize, cmp.Or(f.Limit, passSize))
	best := make([]match, 0, size+max(size, 1024))
	trim := func() {
		slices.SortFunc(best, func(a, b match) int { return cmp.Compare(a.rank(), b.rank()) })
		best = best[:min(size, len(best))]
	}
	for done := uint64(0); ; done, best = best[size-1].rank(), best[:0] {
		worst := uint64(math.MaxUint64)
		err := f.matches(ctx, func(m match) error {
			if rank := m.rank(); rank <= done || rank > worst {
				return nil
			}
			if best = append(best, m); len(best) == cap(best) {
				trim()
				worst = best[size-1].rank()
			}
			return nil
		})
		if err != nil {
			return err
		}
		trim()
		for _, m := range best {
			if err := visit(m); err != nil {
				return err
			}
		}
		if len(best) < size {
			return nil
		}
	}
}

package stats

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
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

	Order  Order
	Offset int // how many games to pass over first
}

// An Order is a way to sort games. Ties are in ascending order of tiles and target.
type Order string

// The orders.
const (
	Ascending Order = ""
	Peak      Order = "peak"     // as [Query.ByPeak]
	Hardest   Order = "hardest"  // solvable games by chance, and then by solutions
	Easiest   Order = "easiest"  // the other way round
	Furthest  Order = "furthest" // by distance, with none first
	Shuffled  Order = "shuffled" // so that any run is a fair sample; always the same
)

// NeedsGrades reports whether q can be used only on a graded file.
func (q Query) NeedsGrades() bool {
	return q.Order == Hardest || q.Order == Easiest || q.Filter.NeedsGrades()
}

func (q *Query) sieve(file *store.File) (*sieve, error) {
	if q.ByPeak {
		q.Order = Peak
	}
	own := Ranges{Steps: only(q.Steps), Away: only(q.Away), Unsolvable: q.Unsolvable}
	if err := own.validate(0, q.Rules().MaxAway()); err != nil {
		return nil, err
	}
	if q.MinPeak < 0 || q.Limit < 0 || q.Offset < 0 {
		return nil, game.Invalidf("a peak, a limit or an offset cannot be negative")
	}
	if !slices.Contains([]Order{Ascending, Peak, Hardest, Easiest, Furthest, Shuffled}, q.Order) {
		return nil, game.Invalidf("there is no order %.40q", q.Order)
	}
	byChance := q.Order == Hardest || q.Order == Easiest
	if byChance && (q.Unsolvable || q.Only.Unsolvable) {
		return nil, game.Invalidf("unsolvable games have no chance to sort by: sort them by %s", Furthest)
	}
	wantsMisses := q.Unsolvable || q.None || q.Away != nil || q.Only.Unsolvable || q.Only.None || q.Only.Away != nil
	exactOnly := q.MinPeak > 0 || q.Order == Peak && !wantsMisses || byChance
	s, err := newSieve(file, q.Filter, func(away, steps int) bool {
		return own.takes(away, steps) && (!q.None || away < 0) && (!exactOnly || away == 0)
	})
	if err != nil {
		return nil, err
	}
	s.graded = q.NeedsGrades()
	if q.MinPeak > 0 || q.Order == Peak {
		s.needPeaks(q.MinPeak)
	}
	return s, nil
}

// Find calls visit with the answer to each game that q takes, in ascending
// order of tiles and target unless q says otherwise, until one call fails. The
// answer is valid only during the call. Memory does not grow with their number,
// except by eight bytes a game in a sort with no limit. An impossible query gives
// [game.ErrInvalid], and one that needs grades may give [store.ErrUngraded].
func Find(ctx context.Context, file *store.File, q Query, visit func(game.Answer) error) error {
	type batch struct {
		answers []game.Answer
		count   int
	}
	return Each(ctx, file, q, func(b *batch, a *game.Answer, _ game.Grade) {
		if b.count == len(b.answers) {
			b.answers = append(b.answers, game.Answer{})
		}
		// The answer's room is taken, and it gets some that has been visited.
		b.answers[b.count], *a = *a, b.answers[b.count]
		b.count++
	}, func(b *batch) (err error) {
		for i := 0; i < b.count && err == nil; i++ {
			err = visit(b.answers[i])
		}
		b.count = 0
		return err
	})
}

// Each is [Find] on all cores. For each run of games, work fills a T, and then finish
// empties it: one at a time, and in order. A grade is zero unless q needs grades.
func Each[T any](ctx context.Context, file *store.File, q Query, work func(into *T, a *game.Answer, grade game.Grade), finish func(*T) error) error {
	s, err := q.sieve(file)
	if err != nil {
		return err
	}
	type job struct {
		reader
		matches []match
		results T
	}
	var kept []atomic.Pointer[store.Games] // sorted matches come from all over the file
	if q.Order != Ascending {
		kept = make([]atomic.Pointer[store.Games], len(s.selections))
	}
	p := ordered.Start(ctx, 0, func(ctx context.Context, j *job) error {
		j.sieve, j.kept = s, kept
		return j.read(ctx, j.matches, func(a *game.Answer, grade game.Grade) { work(&j.results, a, grade) })
	}, func(j *job) error { return finish(&j.results) })
	skip, left := q.Offset, cmp.Or(q.Limit, math.MaxInt)
	err = s.matches(p.Context(), q, func(matches []match) error {
		skipped := min(skip, len(matches))
		matches, skip = matches[skipped:], skip-skipped
		for some := range slices.Chunk(matches[:min(left, len(matches))], 2048) {
			p.Job.matches, left = append(p.Job.matches[:0], some...), left-len(some)
			if !p.Send() || left == 0 {
				return errEnough
			}
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return cmp.Or(p.Wait(), err)
}

var errEnough = errors.New("no more games are wanted")

// matches gives take the games that pass, in q's order and some at a time.
func (s *sieve) matches(ctx context.Context, q Query, take func([]match) error) error {
	var (
		best  []match
		worst atomic.Uint64 // a match past this can no longer be wanted
	)
	worst.Store(math.MaxUint64)
	const plenty = math.MaxInt / 8
	wanted := min(q.Offset, plenty) + min(cmp.Or(q.Limit, plenty), plenty)
	if q.Order != Ascending && wanted >= plenty {
		best = make([]match, 0, len(s.selections)*game.Targets) // only what is filled takes memory
	}
	err := walk(ctx, s, func(found *[]match, run iter.Seq[*sheet]) {
		for sheet := range run {
			*found = appendMatches(*found, sheet, q.Order, match(worst.Load()))
		}
	}, func(found *[]match) error {
		defer func() { *found = (*found)[:0] }()
		if q.Order == Ascending {
			return take(*found)
		}
		best = append(best, *found...)
		if len(best) > 2*wanted {
			slices.Sort(best)
			best = best[:wanted]
			worst.Store(uint64(best[wanted-1]))
		}
		return nil
	})
	if err != nil {
		return err
	}
	slices.Sort(best)
	return take(best)
}

// Count returns how many games [Find] would visit.
func Count(ctx context.Context, file *store.File, q Query) (int, error) {
	s, err := q.sieve(file)
	if err != nil {
		return 0, err
	}
	s.graded = s.solutions != nil
	parts, err := gather(ctx, s, func(n *int, sheet *sheet) {
		kept := 0
		for _, o := range &sheet.outcomes {
			kept += int(bit(o != dropped))
		}
		*n += kept
	})
	count := 0
	for _, n := range parts {
		count += n
	}
	return min(max(count-q.Offset, 0), cmp.Or(q.Limit, math.MaxInt)), err
}

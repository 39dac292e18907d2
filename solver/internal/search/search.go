package search

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/job"
)

// Best returns the best answer to a valid position. If it is stopped, it returns the
// best so far, unproven, with ctx.Err() or [job.ErrMemory].
func Best(ctx context.Context, g game.Game, opts job.Options) (game.Answer, error) {
	p := newPolicy(opts.Rules, g)
	if narrow, worthTrying := p.forWords(g); worthTrying {
		if answer, err := newWorker[word](ctx, g, narrow, opts).best(); !errors.Is(err, errOverflow) {
			return answer, err
		}
		p.scoutsAll = p.scoutsAll && !narrow.scoutsAll // once is enough
	}
	return withEngine(ctx, g, p, opts, engine.best)
}

// Solutions returns the distinct solutions of a valid game, best first. If it is
// stopped, it returns those of the groups that it had finished, unproven.
func Solutions(ctx context.Context, g game.Game, opts job.Options) ([]game.Answer, error) {
	return withEngine(ctx, g, newPolicy(opts.Rules, g), opts, engine.solutions)
}

// Lengths returns the fewest steps that make each whole value from low, which is
// positive, up to g's target; or -1 for one that cannot be made.
func Lengths(ctx context.Context, g game.Game, low int64, opts job.Options) ([]int8, error) {
	return withEngine(ctx, g, newPolicy(opts.Rules, g), opts, func(e engine) ([]int8, error) { return e.lengths(low) })
}

// An engine is a search over some type of number.
type engine interface {
	best() (game.Answer, error)
	solutions() ([]game.Answer, error)
	lengths(low int64) ([]int8, error)
}

// forWords returns a policy for trying in words a game whose tiles would overflow
// them. That finds a solution from few enough tiles, or one that a scout of them all
// does, and otherwise gives errOverflow.
func (p policy) forWords(g game.Game) (narrow policy, worthTrying bool) {
	if p.fractions || fitsWords(&p, g.Tiles, g.Target) {
		return p, false
	}
	tiles := slices.SortedFunc(slices.Values(g.Tiles), game.Number.Cmp)
	// Since a 1 can gain half again, the largest tiles are counted as at least 2.
	for i, tile := range tiles {
		if tile.Less(game.Int(2)) {
			tiles[i] = game.Int(2)
		}
	}
	for p.fitting > 0 && !fitsWords(&p, tiles[len(tiles)-p.fitting:], g.Target) {
		p.fitting--
	}
	p.scoutsAll = p.scoutsAll && p.fitting >= max(len(tiles)/2, maxTabled) // every table must fit
	return p, p.fitting >= p.fewest || p.scoutsAll
}

func fitsWords(p *policy, tiles []game.Number, target game.Number) bool {
	limit := game.Int(wordLimit)
	return ceiling(p, tiles).Less(limit) && target.Height().Add(game.Int(int64(p.within))).Less(limit) &&
		(!p.fractions || !slices.ContainsFunc(tiles, func(tile game.Number) bool { return !tile.Height().Less(limit) }))
}

// withEngine runs a job in the quickest arithmetic that is exact for the game.
func withEngine[T any](
	ctx context.Context, g game.Game, p policy, opts job.Options, work func(engine) (T, error),
) (T, error) {
	if fitsWords(&p, g.Tiles, g.Target) {
		if !p.fractions {
			return work(newWorker[word](ctx, g, p, opts))
		}
		if result, err := work(newWorker[ratio](ctx, g, p, opts)); !errors.Is(err, errOverflow) {
			return result, err
		}
	}
	return work(newWorker[exact](ctx, g, p, opts))
}

// A search is what the workers on one game share.
type search[N number[N]] struct {
	policy
	ctx       context.Context
	game      game.Game
	opts      job.Options
	target    N
	zero, one N
	largest   N // that a step may give, if the policy has a maxResult

	kinds  []kind
	groups []atomic.Pointer[group[N]] // by id, made on demand
	all    *group[N]

	memory atomic.Int64 // bytes left for what the search keeps
}

// A worker is one goroutine's part of a search.
type worker[N number[N]] struct {
	*search[N]
	work    int64 // roughly, table look-ups so far
	checkAt int64 // the work at which to see whether to stop
	budget  int64 // the work at which a brief look gives up
	// overtaken, if set, reports that another worker has made the question in hand pointless.
	overtaken func() bool
	// steady is set while the answer must not depend on which tables exist.
	steady   bool
	scouting bool

	progress struct{ steps, done, total int }
	report   func(steps, done, total int) // nil but for the caller's own worker

	terms, factors, spare []N // room for making a table
	// Most groups are small, and so are their lists, which are cut from these.
	numberRoom []N
	splitRoom  []split[N]
	ids        []int
}

func newWorker[N number[N]](ctx context.Context, g game.Game, p policy, opts job.Options) *worker[N] {
	s := &search[N]{policy: p, ctx: ctx, game: g, opts: opts}
	s.zero, s.one, s.target = s.zero.from(game.Int(0)), s.zero.from(game.Int(1)), s.zero.from(g.Target)
	s.largest = s.zero.from(game.Int(p.maxResult))
	// The garbage collector lets the heap grow to twice what is kept.
	s.memory.Store(opts.Memory / 2)
	s.sortTiles()
	return &worker[N]{search: s, budget: math.MaxInt64, report: opts.Progress}
}

// helper returns another worker on the same search.
func (w *worker[N]) helper() *worker[N] { return &worker[N]{search: w.search, budget: math.MaxInt64} }

// cut returns an empty list with room for n, from room if it is short.
func cut[T any](room *[]T, n int) []T {
	const roomSize = 128
	if n > roomSize/4 {
		return make([]T, 0, n)
	}
	if len(*room) < n {
		*room = make([]T, roomSize)
	}
	list := (*room)[:0:n]
	*room = (*room)[n:]
	return list
}

// A halt unwinds a worker from any depth. Nothing is shared half made, so the
// search may go on afterwards.
type halt struct{ err error }

// run calls f and returns the reason if it was halted.
func run(f func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case halt:
			err = r.err
		default:
			panic(r)
		}
	}()
	f()
	return nil
}

// errGaveUp ends one question, not the search.
var errGaveUp = errors.New("the question was given up")

// attempt calls f, which may give up.
func attempt(f func()) {
	if err := run(f); err != nil && !errors.Is(err, errGaveUp) {
		panic(halt{err})
	}
}

// spend counts work, and now and then sees whether to stop.
func (w *worker[N]) spend(work int) {
	w.work += int64(work)
	if w.work >= w.checkAt {
		w.check()
	}
}

func (w *worker[N]) check() {
	const interval = 1 << 12
	w.checkAt = w.work + interval
	if err := w.ctx.Err(); err != nil {
		panic(halt{err})
	}
	if w.work > w.budget || w.overtaken != nil && w.overtaken() {
		panic(halt{errGaveUp})
	}
	if w.report != nil {
		w.report(w.progress.steps, w.progress.done, w.progress.total)
	}
}

// keep counts bytes that the search holds on to.
func (s *search[N]) keep(bytes int) {
	if s.memory.Add(-int64(bytes)) < 0 {
		panic(halt{job.ErrMemory})
	}
}

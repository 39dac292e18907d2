package solver

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/forward"
	"github.com/numbers/numbers/solver/internal/job"
	"github.com/numbers/numbers/solver/internal/search"
)

// ErrMemory means that a search was stopped at its memory limit.
var ErrMemory = job.ErrMemory

// DefaultMemory is about how many bytes one search may take.
const DefaultMemory = 2 << 30

// Options are the rules of a search and the limits on it. The zero value is
// the usual game.
type Options struct {
	Rules game.Rules
	// Positions takes any position, as [game.Rules.ValidatePosition] has it, and not only a game.
	Positions bool
	// Quick lets Solve return a nearest answer that is not the shortest.
	Quick bool
	// AnyWay lets it return any of the nearest and shortest, for a caller that will not look at the steps.
	AnyWay bool
	// Targets, if set, are all that will be asked of these tiles, so that a tablebase need not work
	// out others along with them. It does not change the answer.
	Targets *game.Range
	// Limit is the most that Solutions returns; 0 is all.
	Limit int
	// Memory replaces [DefaultMemory], unless it is 0.
	Memory int64
	// Timeout ends a search after so long, unless it is 0.
	Timeout time.Duration
	// Workers is how many cores a long search may use; 0 is all of them. It does
	// not change the answer.
	Workers int
	// Progress, if set, is called many times a second during a long search. It is told the length of
	// the answers now being tried, and how many of the sets of tiles for that length are done.
	Progress func(steps, done, total int)
}

// Validate reports why g cannot be searched with o.
func (o Options) Validate(g game.Game) error {
	if o.Positions {
		return o.Rules.ValidatePosition(g)
	}
	return o.Rules.Validate(g)
}

func (o Options) job() job.Options {
	return job.Options{
		Rules: o.Rules, Quick: o.Quick, AnyWay: o.AnyWay, Limit: max(o.Limit, 0),
		Memory: cmp.Or(o.Memory, DefaultMemory), Workers: cores(o.Workers), Progress: o.Progress,
	}
}

// limit returns a context that ends at the time limit.
func (o Options) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, o.Timeout)
}

func cores(workers int) int {
	if workers <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return workers
}

// Solve returns the best answer to g. If ctx or a limit ends the search, it returns the
// best so far, unproven, with ctx.Err(), [context.DeadlineExceeded] or [ErrMemory].
// Any other error matches [game.ErrInvalid].
func Solve(ctx context.Context, g game.Game, opts Options) (game.Answer, error) {
	if err := opts.Validate(g); err != nil {
		return game.Answer{Game: g}, err
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	if whole, comesFirst := opts.inWholeNumbers(g); comesFirst {
		if answer, err := search.Best(ctx, g, whole.job()); answer.Found || err != nil {
			return answer, err
		}
	}
	if !search.Serves(opts.Rules) {
		return forward.Best(ctx, g, opts.job())
	}
	return search.Best(ctx, g, opts.job())
}

// Glance reports whether g has a solution, if that can be known in a small part of the time that [Solve] takes.
func Glance(g game.Game, rules game.Rules) (solvable, known bool) { return search.Glance(g, rules) }

// inWholeNumbers returns options whose exact answer, if there is one, comes before any other. Where every
// tile is used all answers are equally short, and one in whole numbers is far quicker to find.
func (o Options) inWholeNumbers(g game.Game) (whole Options, comesFirst bool) {
	comesFirst = o.Rules.UseAll && o.Rules.Fractions && o.Rules.IsPlain() && game.Usual().ValidatePosition(g) == nil
	o.Rules.Fractions, o.Rules.Within = false, game.ExactOnly
	return o, comesFirst
}

// Solutions returns the distinct exact solutions of g, shortest and then
// gentlest first; docs/rules.md says when two are the same. Its errors are
// those of [Solve] and [game.Rules.CheckGrades], and a stopped search returns, unproven, the solutions of the
// sets of tiles that it had finished.
func Solutions(ctx context.Context, g game.Game, opts Options) ([]game.Answer, error) {
	if err := cmp.Or(opts.Validate(g), opts.Rules.CheckGrades()); err != nil {
		return nil, err
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	return search.Solutions(ctx, g, opts.job())
}

package solver

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/search"
	"github.com/numbers/numbers/solver/internal/tabulate"
	"github.com/numbers/numbers/solver/record"
)

// ErrMemory means that a search was stopped at its memory limit.
var ErrMemory = search.ErrMemory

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

func (o Options) forSearch() search.Options {
	opts := search.Options{
		Rules: o.Rules, Quick: o.Quick, Limit: max(o.Limit, 0),
		Memory: cmp.Or(o.Memory, DefaultMemory), Workers: cores(o.Workers),
	}
	if o.Progress != nil {
		opts.Progress = func(p search.Progress) { o.Progress(p.Steps, p.Done, p.Total) }
	}
	return opts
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
	answer := game.Answer{Game: g}
	if err := opts.Validate(g); err != nil {
		return answer, err
	}
	if tiles, ok := record.Covers(g, opts.Rules); ok {
		var answers record.Record
		tabulate.Selection(tiles, &answers)
		if err := answers.Answer(&answer, tiles, opts.Rules); err != nil || answer.Proven {
			return answer, err
		}
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	return search.Best(ctx, g, opts.forSearch())
}

// Solutions returns the distinct exact solutions of g, shortest and then
// gentlest first; docs/rules.md says when two are the same. Its errors are
// those of [Solve], and a stopped search returns, unproven, the solutions of the
// sets of tiles that it had finished.
func Solutions(ctx context.Context, g game.Game, opts Options) ([]game.Answer, error) {
	if err := opts.Validate(g); err != nil {
		return nil, err
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	return search.Solutions(ctx, g, opts.forSearch())
}

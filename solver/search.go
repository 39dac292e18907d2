package solver

import (
	"context"
	"math"

	"github.com/numbers/numbers/solver/game"
)

// A search is the state of solving one game. It works on [game.Number], so the
// same code is exact for machine words, big numbers and fractions.
type search struct {
	ctx  context.Context
	game game.Game
	opts Options

	kinds  []kind
	groups []*group // by id, made on demand
	all    *group

	progress Progress
	work     int64 // roughly, table look-ups so far
	checkAt  int64 // the work at which to see whether to stop
	budget   int64 // the work at which a scout gives up
	memory   int64 // bytes left for what the search keeps
}

func newSearch(ctx context.Context, g game.Game, opts Options) *search {
	if opts.Memory == 0 {
		opts.Memory = DefaultMemory
	}
	// The garbage collector lets the heap grow to twice what is kept.
	s := &search{ctx: ctx, game: g, opts: opts, budget: math.MaxInt64, memory: opts.Memory / 2}
	s.sortTiles()
	return s
}

// A halt unwinds a search from any depth. Nothing is cached half made, so the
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

// spend counts work, and now and then sees whether to stop.
func (s *search) spend(work int) {
	if s.work += int64(work); s.work >= s.checkAt {
		s.check()
	}
}

func (s *search) check() {
	const interval = 1 << 12
	s.checkAt = s.work + interval
	if err := s.ctx.Err(); err != nil {
		panic(halt{err})
	}
	if s.work > s.budget {
		panic(halt{errGaveUp})
	}
	if s.opts.Progress != nil {
		s.opts.Progress(s.progress)
	}
}

// keep counts bytes that the search holds on to.
func (s *search) keep(bytes int) {
	if s.memory -= int64(bytes); s.memory < 0 {
		panic(halt{ErrMemory})
	}
}

// sizes returns the fewest and the most tiles that an answer may use.
func (s *search) sizes() (fewest, most int) {
	rules := s.opts.Rules
	fewest, most = 1, s.all.size
	if rules.UseAll {
		fewest = most
	}
	if rules.MaxSteps > 0 {
		most = min(most-1, rules.MaxSteps) + 1
	}
	return fewest, most
}

// eachGroup visits the different groups of this size while visit returns true.
func (s *search) eachGroup(size int, visit func(*group) bool) {
	ids := s.partIDs(s.all, size)
	for i, id := range ids {
		s.progress = Progress{Steps: size - 1, Done: i, Total: len(ids)}
		if !visit(s.group(id)) {
			return
		}
	}
}

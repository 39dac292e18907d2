package lookup

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// sharedAnswers are for the games that no record covers. Once some tiles have been asked about a few
// times, a whole run of their targets is answered together. It is safe for concurrent use.
type sharedAnswers struct {
	runs [1 << runBits]atomic.Pointer[run] // a hash table, in which a new run replaces an old
	// credit counts the games that runs have answered. It pays for answering a run at its first
	// game, so a list that goes through each selection in turn wastes no searches, and any other
	// list wastes no more than it has gained.
	credit atomic.Int64
}

const (
	runBits    = 11 // at about 20 KB each
	mostCredit = 256
)

// A run is some targets of one set of tiles, under some rules.
type run struct {
	runKey
	asked   atomic.Int64
	solving sync.Once
	answers atomic.Pointer[solver.Answers]
}

type runKey struct {
	tiles             [game.MaxTabulatedSize]int64
	size, first, last int
	rules             game.Rules
}

// place fills in the key of a game and returns where its run belongs, or nil if it can have none.
func (s *sharedAnswers) place(g *game.Game, opts *solver.Options, key *runKey) *atomic.Pointer[run] {
	const mixer, mostTarget = 0x9e3779b97f4a7c15, 1 << 60
	target, _ := g.Target.Int64()
	low, high := opts.Targets.Bounds()
	low = max(low, 1)
	if target < int64(low) || target > min(int64(high), mostTarget) || len(g.Tiles) > len(key.tiles) {
		return nil
	}
	key.first = int(target) - (int(target)-low)%solver.MaxTargets
	key.last = min(key.first+solver.MaxTargets-1, high)
	key.size, key.rules = len(g.Tiles), opts.Rules
	for i, n := range g.Tiles {
		tile, small := n.Int64()
		if !small {
			return nil
		}
		key.tiles[i] = tile
	}
	if !opts.Rules.InOrder {
		slices.Sort(key.tiles[:key.size])
	}
	hash := uint64(key.first)
	for _, tile := range key.tiles[:key.size] {
		hash = (hash + uint64(tile)) * mixer
	}
	return &s.runs[hash>>(64-runBits)]
}

// answer fills in the answer to dst.Game, and reports whether a run has settled it.
func (s *sharedAnswers) answer(dst *game.Answer, opts *solver.Options) bool {
	var key runKey
	place := s.place(&dst.Game, opts, &key)
	if place == nil {
		return false
	}
	r := place.Load()
	if r == nil || r.runKey != key || r.answers.Load() == nil || !r.answers.Load().Answer(dst) {
		return false
	}
	if s.credit.Load() < mostCredit {
		s.credit.Add(1)
	}
	return true
}

// prepare notes that a valid game is asked about. If that is the time to answer its run, it does so and
// reports true. If a limit stops that, the games are left to be solved one by one.
func (s *sharedAnswers) prepare(ctx context.Context, g game.Game, opts solver.Options) bool {
	var key runKey
	place, price := s.place(&g, &opts, &key), int64(solver.SharedFrom(len(g.Tiles), opts.Rules))
	if _, covered := record.Covers(g, opts.Rules); covered || place == nil || price == 0 || opts.AnyWay {
		return false
	}
	r := place.Load()
	if r == nil || r.runKey != key {
		r = &run{runKey: key}
		place.Store(r)
	}
	if r.asked.Add(1) <= price && s.credit.Load() < 2*price {
		return false
	}
	r.solving.Do(func() {
		s.credit.Add(-min(2*price, s.credit.Load()))
		answers, err := solver.SolveTargets(ctx, g.Tiles, key.first, key.last, opts)
		if err == nil {
			r.answers.Store(answers)
		}
	})
	return true
}

// A Pace is a guess at how long a game takes to answer.
type Pace int

// The paces.
const (
	AtOnce    Pace = iota // it is read, or has just been worked out
	Brief                 // about a millisecond
	MayBeSlow             // up to its time limit
)

// Pace guesses that of g, if it comes right after previous. A nil tablebase is one with no file.
func (t *Tablebase) Pace(g, previous game.Game, rules *game.Rules) Pace {
	switch {
	// Nearly every such game is stored, and to make sure would mean sorting its tiles.
	case t != nil && t.stored != nil && record.MayCover(&g, rules):
		return AtOnce
	case solver.MayBeSlow(len(g.Tiles), *rules):
		return MayBeSlow
	case slices.EqualFunc(g.Tiles, previous.Tiles, game.Number.Equal):
		return AtOnce
	}
	return Brief
}

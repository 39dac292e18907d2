package stats

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/ordered"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

// A Source is the games that a question is about.
//
// An impossible question, or one past the limits, gives [game.ErrInvalid]. One that needs
// grades which the file could hold, but does not, gives [store.ErrUngraded].
type Source struct {
	Variant game.Variant
	// File may be nil. It is read if it holds the variant.
	File *store.File
	// Memory is about the most bytes for working games out; 0 is well under a gigabyte.
	Memory int64
	// Progress, if set, is told from any goroutine how many selections are done.
	Progress func(done, total int64)
}

// Of returns the source that is a file's own variant.
func Of(file *store.File) Source { return Source{Variant: file.Variant(), File: file} }

// Stored reports whether the games of a valid variant are read from the file.
func (s Source) Stored() bool { return s.File != nil && s.File.Holds(s.Variant) }

// StoresGrades reports whether their grades would be too.
func (s Source) StoresGrades() bool {
	return givesChances(s.Variant.Rules) && s.Stored() && s.File.HasAnswers()
}

// givesChances reports whether a legal game has a chance under these rules. Any one will tell.
func givesChances(rules game.Rules) bool {
	_, gradable := rules.Gradable(game.Selection{1, 1, 2, 2, 3, 3}.Game(game.MinTarget))
	return gradable
}

// A pass goes once through the selections of a source.
type pass struct {
	Source
	Filter
	supply    *game.Supply
	targets   []int
	low, high int // the values that near misses may have

	weighted, needsGrades, needsPeaks bool
	stored, storesGrades              bool
	tabulator                         func() (*solver.Tabulator, error)
	takesSteps                        [game.MaxTabulatedSize]bool // of a solution
	tablebase                         *lookup.Tablebase
}

func (s Source) newPass(f Filter, weighted bool) (p *pass, err error) {
	f = f.modern()
	f.Tiles = slices.Sorted(slices.Values(f.Tiles))
	s.Variant = s.Variant.Filled()
	s.Variant.Rules.Within = cmp.Or(f.Within, s.Variant.Rules.Within)
	supply, err := s.Variant.Supply()
	if err != nil {
		return nil, err
	}
	if err := f.validate(s.Variant, supply); err != nil {
		return nil, err
	}
	s.Variant.Targets = s.Variant.Targets.Within(f.Only.Targets)
	p = &pass{
		Source: s, Filter: f, supply: supply, weighted: weighted, needsGrades: f.NeedsGrades(), needsPeaks: f.Only.Peak != nil,
		stored: s.Stored(), storesGrades: s.StoresGrades(), tablebase: lookup.New(s.File),
		tabulator: sync.OnceValues(func() (*solver.Tabulator, error) { return solver.NewTabulator(s.Variant, s.Memory) }),
	}
	p.low, p.high, err = s.Variant.Span(supply)
	if err != nil {
		return nil, err
	}
	for steps := range p.takesSteps {
		p.takesSteps[steps] = f.Only.takesOutcome(&entry{steps: int32(steps)})
	}
	p.targets = slices.Collect(s.Variant.Targets.All())
	return p, nil
}

// size returns how many selections the pass goes through, or refuses if that is too many.
func (p *pass) size() (int, error) {
	selections, deals := p.supply.Count(p.Only.Large)
	const mostWeight = 1e17 // so that ten points for each can be added up
	if games := deals * float64(len(p.targets)); p.weighted && games > mostWeight {
		return 0, game.Invalidf("%.3g weighted games is past the limit of %.0g", games, mostWeight)
	}
	return int(selections), p.Variant.CheckWork(selections)
}

// walk gives work the games on each selection that the filter takes, on all cores.
// For each run of selections, work fills a T, and then finish empties it: one at a
// time, and in order.
func walk[T any](ctx context.Context, p *pass, selections iter.Seq[[]int], work func(into *T, s *selection), finish func(*T) error) error {
	total, err := p.size()
	if err != nil {
		return err
	}
	var done atomic.Int64
	report := func() {
		if p.Progress != nil {
			p.Progress(done.Add(1), int64(total))
		}
	}
	taken := func(yield func([]int) bool) {
		for tiles := range selections {
			if !contains(tiles, p.Tiles) {
				report()
			} else if !yield(tiles) {
				return
			}
			if ctx.Err() != nil {
				return
			}
		}
	}
	type run struct {
		selection selection
		results   T
	}
	const gamesPerRun = 250_000
	return ordered.Lists(ctx, 0, taken, 1+gamesPerRun/len(p.targets), func(ctx context.Context, r *run, index int, tiles []int) error {
		r.selection.index, r.selection.tiles = index, tiles
		if err := p.fill(ctx, &r.selection); err != nil {
			return err
		}
		work(&r.results, &r.selection)
		report()
		return nil
	}, func(r *run) error { return finish(&r.results) })
}

func (p *pass) selections() iter.Seq[[]int] { return p.supply.Selections(p.Only.Large) }

// readRow takes a selection's row from the file, if that is enough to tell every outcome.
func (p *pass) readRow(ctx context.Context, tiles []int, row *game.Row) error {
	if p.stored {
		if err := p.File.Row(tiles, row); err != nil {
			return err
		}
		row.Shorten(p.Variant.Rules.MaxSteps)
		// Values past an end of the row do not matter if one is made between it and the targets.
		made := func(steps int8) bool { return steps != game.Unmade }
		first, last := p.targets[0]-row.Low, p.targets[len(p.targets)-1]-row.Low
		if (row.Low <= p.low || slices.ContainsFunc(row.Steps[:first+1], made)) && (p.high <= row.High() || slices.ContainsFunc(row.Steps[last:], made)) {
			return nil
		}
	}
	tabulator, err := p.tabulator()
	if err != nil {
		return err
	}
	return tabulator.Row(ctx, tiles, row)
}

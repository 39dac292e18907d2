package stats

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// A selection is some tiles, and the games on them that the filter takes.
type selection struct {
	index     int // among those that the filter takes
	tiles     []int
	weight    int
	games     []entry
	solvable  int // of those
	firstMiss int // among all the targets, or 0

	row game.Row
}

// An entry is how one game turns out. Its grade and peak are zero unless they are needed.
type entry struct {
	target      int32 // its place among the pass's targets
	away, steps int32 // or none; only a solution has steps
	solutions   int32
	ease        game.Ease // only of a game that has a chance
	effort      int16     // in hundredths, of one that has no chance
	band        uint8     // the place in points of what it can score
	peak        int64     // up to the most that this holds
}

const none = -1

func (s *selection) tally() Tally { return Tally{len(s.games) * s.weight, s.solvable * s.weight} }

// fill works out the games on s.tiles. It filters after each stage, since the later cost more.
func (p *pass) fill(ctx context.Context, s *selection) error {
	if err := p.readRow(ctx, s.tiles, &s.row); err != nil {
		return err
	}
	s.weight = 1
	if p.weighted {
		s.weight = p.supply.Deals(s.tiles)
	}
	p.listOutcomes(s)
	only := &p.Only
	if p.needsPeaks && len(s.games) > 0 {
		if err := p.addPeaks(ctx, s); err != nil {
			return err
		}
	}
	if only.Peak != nil {
		s.keep(func(g *entry) bool { return only.Peak.Has(int(g.peak)) })
	}
	if p.needsGrades {
		if err := p.addGrades(ctx, s); err != nil {
			return err
		}
	}
	if only.Solutions != nil || only.Difficulty != nil {
		s.keep(func(g *entry) bool {
			return only.Solutions.Has(int(g.solutions)) && (only.Difficulty == nil || g.ease > 0 && only.Difficulty.Has(g.ease.Difficulty()))
		})
	}
	return nil
}

// listOutcomes lists the games that the filter takes by their distance and steps.
func (p *pass) listOutcomes(s *selection) {
	games, row, sweep := slices.Grow(s.games[:0], len(p.targets))[:len(p.targets)], s.row, s.row.Sweep()
	kept, misses, within, filtered := 0, 0, p.Variant.Rules.MaxAway(), p.Only.HidesGames()
	s.firstMiss = 0
	for i, target := range p.targets {
		g, steps := &games[kept], row.Steps[target-row.Low]
		*g = entry{target: int32(i), steps: int32(steps)}
		if steps != game.Unmade {
			if p.takesSteps[steps] {
				kept++
			}
			continue
		}
		s.firstMiss, g.away = cmp.Or(s.firstMiss, target), none
		if away, _, found := sweep.Nearest(target); found && away <= within {
			g.away = int32(away)
		}
		g.band = bands[min(g.away, 6)+1]
		if !filtered || p.Only.takesOutcome(g) {
			kept, misses = kept+1, misses+1
		}
	}
	s.games, s.solvable = games[:kept], kept-misses
}

func (s *selection) keep(takes func(*entry) bool) {
	kept := s.games[:0]
	s.solvable = 0
	for i := range s.games {
		if g := &s.games[i]; takes(g) {
			if g.away == 0 {
				s.solvable++
			}
			kept = append(kept, *g)
		}
	}
	s.games = kept
}

func (p *pass) options() solver.Options {
	return solver.Options{Rules: p.Variant.Rules, Workers: 1, Memory: p.Memory}
}

func isLegal(target int) bool { return game.MinTarget <= target && target <= game.MaxTarget }

// addPeaks takes them all at once from a record, or else solves each game.
func (p *pass) addPeaks(ctx context.Context, s *selection) error {
	var peaks [game.Targets]int64
	tiles, recorded := p.Variant.Rules.Recordable(game.New(s.tiles, game.MinTarget))
	if recorded {
		var record game.Record
		if _, err := p.tablebase.Record(tiles, &record); err != nil {
			return err
		}
		record.Peaks(tiles, &peaks)
	}
	for i := range s.games {
		g := &s.games[i]
		target, peak := p.targets[g.target], int64(0)
		switch {
		case g.away == none:
		case recorded && isLegal(target) && (g.away == 0 || g.away <= game.UsualWithin && p.Variant.Rules.MaxSteps == 0):
			peak = peaks[target-game.MinTarget]
		default:
			best, err := p.tablebase.Best(ctx, game.New(s.tiles, target), p.options())
			if err != nil {
				return err
			}
			whole, _ := best.Peak().FloorQuo(game.Int(1))
			peak = math.MaxInt64
			if small, fits := whole.Int64(); fits {
				peak = small
			}
		}
		g.peak = peak
	}
	return nil
}

// addGrades takes them all at once from the file or the counter, or else grades each game.
func (p *pass) addGrades(ctx context.Context, s *selection) (err error) {
	var grades game.Grades
	tiles, gradable := p.Variant.Rules.Gradable(game.New(s.tiles, game.MinTarget))
	if p.storesGrades {
		err = p.File.Grades(tiles, &grades)
	} else if gradable && s.solvable > 0 {
		err = solver.GradeSelection(tiles, &grades)
	}
	for i := 0; i < len(s.games) && err == nil; i++ {
		g := &s.games[i]
		if target := p.targets[g.target]; gradable && isLegal(target) {
			grade := grades[target-game.MinTarget]
			g.solutions, g.ease = int32(grade.Solutions), grade.Ease
		} else if g.away == 0 {
			var rating puzzle.Rating
			rating, err = puzzle.Grade(ctx, game.New(s.tiles, target), p.options())
			g.solutions, g.effort = int32(rating.Solutions), int16(100*rating.Effort)
		}
	}
	return err
}

package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/record"
)

// A forecast is what a model says of a round, by the product's own arithmetic.
type forecast struct {
	*round
	ease    record.Grade
	easiest int
}

func forecastsOf(m *effort.Model, rounds []round) (all []forecast) {
	for i := range rounds {
		f, least, prominence := forecast{round: &rounds[i]}, int32(math.MaxInt32), effort.Prominence(0)
		for j, solution := range f.solutions {
			e := m.Weights.Work(solution).Effort
			prominence += effort.ProminenceOf(e)
			if e < least {
				f.easiest, least = j, e
			}
		}
		f.ease = record.NewGrade(0, m.Ease(f.tiles, f.target, prominence))
		all = append(all, f)
	}
	return all
}

// A score says how good some forecasts are.
type score struct {
	rounds, answered int
	auc              float64 // how often a solved round is rated above an unsolved one
	logLoss          float64
	own, shortest    float64 // how often each answer is the contestant's
	tenths           [10]share
	bands            [5]share
}

// A share sets the chance forecast for some rounds beside the part that was solved.
type share struct{ rounds, forecast, solved float64 }

func (s *share) add(f forecast) {
	s.rounds, s.forecast, s.solved = s.rounds+1, s.forecast+f.ease.Chance(), s.solved+count(f.solved)
}

func count(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func scoreOf(all []forecast) score {
	slices.SortStableFunc(all, func(a, b forecast) int { return cmp.Compare(a.ease, b.ease) })
	s := score{rounds: len(all)}
	unsolvedAt := map[record.Grade]float64{}
	for _, f := range all {
		unsolvedAt[f.ease] += count(!f.solved)
	}
	var solved, unsolved, below float64
	for i, f := range all {
		if i > 0 && f.ease != all[i-1].ease {
			below = unsolved
		}
		solved, unsolved = solved+count(f.solved), unsolved+count(!f.solved)
		s.auc += count(f.solved) * (below + unsolvedAt[f.ease]/2)
		s.logLoss -= math.Log(math.Abs(count(!f.solved)-f.ease.Chance())) / float64(len(all))
		s.tenths[i*len(s.tenths)/len(all)].add(f)
		s.bands[f.ease.Difficulty()-1].add(f)
		if f.answered {
			s.answered++
			s.own, s.shortest = s.own+count(f.chosen == f.easiest), s.shortest+count(f.chosen == 0)
		}
	}
	s.auc, s.own, s.shortest = s.auc/(solved*unsolved), s.own/float64(s.answered), s.shortest/float64(s.answered)
	return s
}

func (s *score) worstTenth() (gap float64) {
	for _, tenth := range s.tenths {
		gap = max(gap, math.Abs(tenth.forecast-tenth.solved)/tenth.rounds)
	}
	return gap
}

func (s *score) print(out io.Writer) {
	fmt.Fprintf(out, "%d rounds: AUC %.4f, log loss %.4f, worst tenth %.3f off\n",
		s.rounds, s.auc, s.logLoss, s.worstTenth())
	fmt.Fprintf(out, "%d answers: %.1f%% are the easiest, and %.1f%% the shortest and gentlest\n",
		s.answered, 100*s.own, 100*s.shortest)
	for i, part := range slices.Concat(s.tenths[:], s.bands[:]) {
		name := fmt.Sprint("tenth ", i+1)
		if i >= len(s.tenths) {
			name = fmt.Sprint("difficulty ", i+1-len(s.tenths))
		}
		fmt.Fprintf(out, "%-12s %5.0f rounds, forecast %.3f, solved %.3f\n",
			name, part.rounds, part.forecast/part.rounds, part.solved/part.rounds)
	}
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/effort"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/puzzle"
)

// handRules are those of the 24 game.
var handRules = game.Rules{UseAll: true, Fractions: true}

// A hand is a solvable game under those rules, and how long people took over it.
type hand struct {
	game      game.Game
	solutions []*tree.Tree
	seconds   float64
}

func readHand(ctx context.Context, row []string) (h hand, solvable bool, err error) {
	h.game, err = puzzle.Parse(row[0] + " → " + row[1])
	if err != nil {
		return h, false, err
	}
	h.seconds, err = strconv.ParseFloat(row[2], 64)
	if err != nil || len(h.game.Tiles) > effort.MaxLinks {
		return h, false, fmt.Errorf("%v, %q is not up to six tiles, a target and a time", h.game, row[2])
	}
	solutions, err := solver.Solutions(ctx, h.game, solver.Options{Rules: handRules})
	for _, solution := range solutions {
		h.solutions = append(h.solutions, tree.Of(solution))
	}
	return h, len(solutions) > 0, err
}

func (h *hand) workings(w *effort.ExtraWeights) (workings []effort.Working) {
	for _, solution := range h.solutions {
		workings = append(workings, w.Work(solution, handRules))
	}
	effort.Sort(workings)
	return workings
}

// The parameters are the extras' weights, in doublings, and then the line that turns a
// game's effort into its rank among the times.
const (
	extras    = len(effort.ExtraWeights{})
	intercept = extras
	gradient  = extras + 1
)

// extraShrinkage draws the extras towards 0, and so the model towards the show's.
const extraShrinkage = 0.2

// fitExtras finds, by least squares (Gauss and Newton's method), the weights under which
// effort best foretells the rank of a hand's time. Which working stands for an idea depends
// on the weights, so it fits, chooses again, and fits again.
func fitExtras(hands []hand) (w effort.ExtraWeights) {
	const rounds, turns, stride = 3, 8, 0.6
	p := make([]float64, extras+2)
	p[intercept], p[gradient] = -1, 0.15
	ranks := ranksOf(hands, func(h hand) float64 { return h.seconds })
	for range rounds {
		ideas := make([][]effort.Working, len(hands))
		for i := range hands {
			ideas[i] = effort.Ideas(hands[i].workings(&w))
		}
		for range turns {
			curvature, slope := make([][]float64, len(p)), make([]float64, len(p))
			for i := range p {
				curvature[i] = make([]float64, len(p))
				curvature[i][i], slope[i] = extraShrinkage+0.01, -extraShrinkage*p[i]*count(i < extras)
			}
			for i := range hands {
				// Ranks are spread as times would be on a bell curve.
				wanted := math.Sqrt2 * math.Erfinv(2*(ranks[i]+0.5)/float64(len(hands))-1)
				forecast, own := forecastTime(p, &w, hands[i].game, ideas[i])
				for a, x := range own {
					for b := 0; x != 0 && b < len(own); b++ {
						curvature[a][b] += x * own[b]
					}
					slope[a] += x * (wanted - forecast)
				}
			}
			for i, step := range solve(curvature, slope) {
				p[i] += stride * step
			}
		}
		for i := range w {
			w[i] = int32(math.Round(p[i] * effort.Unit))
		}
	}
	return w
}

// forecastTime also returns how the forecast changes with each parameter. The ideas'
// efforts are under the weights w.
func forecastTime(p []float64, w *effort.ExtraWeights, g game.Game, ideas []effort.Working,
) (forecast float64, changes []float64) {
	changes = make([]float64, len(p))
	prominence := 0.0
	for _, idea := range ideas {
		doublings := float64(idea.Effort-w.Of(idea.Extras)) / effort.Unit
		for _, extra := range idea.Extras {
			doublings += p[extra]
		}
		share := math.Exp2(-doublings)
		prominence += share
		for _, extra := range idea.Extras {
			changes[extra] += share
		}
	}
	total := -math.Log2(prominence)
	for i := range extras {
		changes[i] *= p[gradient] / prominence
	}
	for _, extra := range effort.GameExtras(g) {
		total += p[extra]
		changes[extra] += p[gradient]
	}
	changes[intercept], changes[gradient] = 1, total
	return p[intercept] + p[gradient]*total, changes
}

// A timing sets a hand's effort, by the product's own arithmetic, beside people's time.
type timing struct{ effort, seconds float64 }

func timingsOf(w *effort.ExtraWeights, hands []hand) (all []timing) {
	for _, h := range hands {
		all = append(all, timing{-float64(w.Ease(h.game, h.workings(w))), h.seconds})
	}
	return all
}

// ranksOf returns each item's place from 0. Equal ones share the mean of theirs.
func ranksOf[T any](items []T, value func(T) float64) []float64 {
	sorted, ranks := make([]float64, len(items)), make([]float64, len(items))
	for i, item := range items {
		sorted[i] = value(item)
	}
	slices.SortFunc(sorted, cmp.Compare)
	for i, item := range items {
		first, _ := slices.BinarySearch(sorted, value(item))
		end, _ := slices.BinarySearch(sorted, math.Nextafter(value(item), math.Inf(1)))
		ranks[i] = float64(first+end-1) / 2
	}
	return ranks
}

// spearman returns the correlation of the two ranks.
func spearman(all []timing) float64 {
	xs := ranksOf(all, func(t timing) float64 { return t.effort })
	ys := ranksOf(all, func(t timing) float64 { return t.seconds })
	var xx, xy, yy float64
	for i, mean := 0, float64(len(all)-1)/2; i < len(all); i++ {
		x, y := xs[i]-mean, ys[i]-mean
		xx, xy, yy = xx+x*x, xy+x*y, yy+y*y
	}
	return xy / math.Sqrt(xx*yy)
}

func runOnHands(job string, hands []hand, out io.Writer) {
	if job == "weights" {
		fmt.Fprintln(out, "var FittedExtras = ExtraWeights{")
		for extra, weight := range fitExtras(hands) {
			fmt.Fprintf(out, "\t%v: %d,\n", effort.Extra(extra), weight)
		}
		fmt.Fprintln(out, "}")
		return
	}
	timings := timingsOf(&effort.FittedExtras, hands)
	if job == "cross" {
		timings = crossValidate(hands, func(seen, held []hand) []timing {
			return timingsOf(new(fitExtras(seen)), held)
		})
	}
	fmt.Fprintf(out, "%d hands: Spearman %.4f\n", len(timings), spearman(timings))
}

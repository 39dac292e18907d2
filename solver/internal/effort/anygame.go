package effort

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// Of returns the effort of some extras.
func (w *ExtraWeights) Of(extras []Extra) (effort int32) {
	for _, extra := range extras {
		effort += w[extra]
	}
	return effort
}

// Work regroups a solution of up to six tiles, to a game that is unlike the show's. Its
// effort is that of the show's traits and of the extras.
func (w *ExtraWeights) Work(solution *tree.Tree, rules game.Rules) Working {
	r := regrouper{Weights: &Fitted.Weights, rules: rules, padded: rules.SpendsTiles()}
	worked := r.regroup(solution, true)
	core := coreOf(worked)
	extras := slices.Concat(r.extras, solutionExtras(core))
	for t := range worked.All {
		if t.IsTile() {
			continue
		}
		if result, legal := rules.Apply(t.Left.Value, t.Op, t.Right.Value); !legal || !result.Equal(t.Value) {
			worked = solution // the rules leave no choice of order
			break
		}
	}
	return Working{Tree: worked, Core: core, Traits: r.traits, Extras: extras, Effort: r.ofAll(r.traits) + w.Of(extras)}
}

// Sort puts the easiest first.
func Sort(workings []Working) {
	slices.SortStableFunc(workings, func(a, b Working) int { return cmp.Compare(a.Effort, b.Effort) })
}

// Ideas returns the first working with each different core.
func Ideas(sorted []Working) (ideas []Working) {
	seen := map[string]bool{}
	for _, w := range sorted {
		if form := w.Core.Form(); !seen[form] {
			seen[form], ideas = true, append(ideas, w)
		}
	}
	return ideas
}

// Ease is [Model.Ease] for a solvable game that is unlike the show's, from its sorted workings.
// It is on the same scale, but is not known to give a chance.
func (w *ExtraWeights) Ease(g game.Game, sorted []Working) int {
	var prominence Prominence
	least := sorted[0].Effort
	for _, idea := range Ideas(sorted) {
		prominence += ProminenceOf(idea.Effort - least)
	}
	return Fitted.easeOf(prominence, least+w.Of(GameExtras(g)))
}

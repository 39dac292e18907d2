package search

import (
	"cmp"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// A solution is a form and its gentlest grouping.
type solution struct {
	*form
	tree *tree.Tree
}

// A collector collects the distinct solutions of a game. It follows every way to
// the target, and remembers the solutions of each goal that it meets.
type collector[N number[N]] struct {
	*worker[N]
	known  map[goalKey][]solution
	forms  map[string]*form
	values []N // of the forms
	// enough, unless it is 0, is how many of its gentlest solutions a goal keeps. With a
	// limit of n, nothing built on an operand's n+1st solution can be among the first n.
	enough int

	links []link // scratch
	name  []byte // scratch
}

func (w *worker[N]) solutions() ([]game.Answer, error) {
	c := &collector[N]{worker: w, known: map[goalKey][]solution{}, forms: map[string]*form{}}
	limit := w.opts.Limit
	if w.padding {
		// Without padding, the first n might all be dropped later as padded. The limit is
		// doubled because two forms may be one solution.
		c.enough = 2 * min(limit, 1<<20)
	}
	var all []solution
	sorted := 0
	err := run(func() {
		for size := w.fewest; size <= w.most && (limit == 0 || len(all) < limit); size++ {
			w.eachGroup(size, func(g *group[N]) {
				if w.makes(goal[N]{g, w.target}) {
					found := withoutTwins(c.solutions(goal[N]{g, w.target}))
					w.keep(min(len(found), cmp.Or(limit, len(found))) * (answerBytes + stepBytes*size))
					all = append(all, found...)
				}
			})
			sortByPeak(all[sorted:])
			sorted = len(all)
			if size == 1 && len(all) > 0 && !w.padding {
				return // any other solution would be padding around this tile
			}
		}
	})
	sortByPeak(all[sorted:])
	return w.answers(all, err == nil), err
}

// answers writes out solutions, up to the limit.
func (w *worker[N]) answers(all []solution, proven bool) []game.Answer {
	if len(all) == 0 {
		return []game.Answer{}
	}
	// The list starts with the game's best answer, which is what its plain steps read as.
	answers := []game.Answer{all[0].tree.Plain(w.game)}
	if first := tree.Of(answers[0]).Form(); first == all[0].tree.Form() {
		all = all[1:]
	} else {
		all = slices.DeleteFunc(all, func(s solution) bool { return s.tree.Form() == first })
	}
	for _, s := range all {
		if len(answers) == w.opts.Limit {
			break
		}
		answers = append(answers, s.tree.Answer(w.game))
	}
	for i := range answers {
		answers[i].Proven = proven
	}
	return answers
}

// withoutTwins drops the second form of each solution that has two.
func withoutTwins(solutions []solution) []solution {
	seen := make(map[int]bool, len(solutions))
	return slices.DeleteFunc(slices.Clone(solutions), func(s solution) bool {
		twin := seen[s.id]
		seen[s.id] = true
		return twin
	})
}

func sortByPeak(solutions []solution) {
	slices.SortStableFunc(solutions, func(a, b solution) int { return a.tree.Peak.Cmp(b.tree.Peak) })
}

// solutions returns the distinct solutions of a goal that can be met, gentlest first.
func (c *collector[N]) solutions(g goal[N]) []solution {
	key, value := g.key(), g.value.public()
	found, ok := c.known[key]
	if ok {
		return found
	}
	if g.group.size == 1 {
		found = []solution{{c.newForm(g.group.id, g.value), tree.Tile(value)}}
	}
	best := map[*form]*tree.Tree{}
	tidy := func() {
		found = slices.DeleteFunc(found, func(s solution) bool { return s.links != nil && best[s.form] != s.tree })
		sortByPeak(found)
	}
	var last *tree.Tree // the one to beat, once there are enough
	for step := range c.ways(g) {
		beaten := last != nil && step.reaches(last)
		if beaten || !c.possible(step) || c.pads(step.left.value, step.right.value, g.value) {
			continue
		}
		lefts, rights := c.solutions(step.left), c.solutions(step.right)
		for _, left := range lefts {
			for _, right := range rights {
				c.spend(4)
				peak := tree.PeakOf(left.tree, right.tree, value)
				if last != nil && !peak.Less(last.Peak) {
					break
				}
				f := c.chain(left.form, step.op, right.form, g.value)
				if rival := best[f]; !f.padded && (rival == nil || peak.Less(rival.Peak)) {
					c.keep(treeBytes)
					best[f] = tree.Join(left.tree, step.op, right.tree, value)
					found = append(found, solution{f, best[f]})
				}
			}
		}
		if c.enough > 0 && len(best) >= c.enough {
			tidy()
			found = found[:c.enough]
			last = found[c.enough-1].tree
			if last.Peak.Equal(value) {
				break
			}
		}
	}
	tidy()
	c.keep(goalBytes)
	c.known[key] = found
	return found
}

// About what each of these takes, with its share of the maps.
const (
	treeBytes   = 80
	formBytes   = 128
	goalBytes   = 96
	answerBytes = 104
	stepBytes   = 56
)

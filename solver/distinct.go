package solver

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/numbers/numbers/solver/game"
)

// A form is a solution without the order and grouping of its chains. Two
// solutions are the same exactly when they have the same form.
type form struct {
	id     int
	value  game.Number
	op     game.Op // Add or Multiply, for a chain
	links  []link  // by id; none for a tile
	padded bool
}

// A link is an operand in a chain. An inverse one is subtracted or divided by.
type link struct {
	*form
	inverse bool
}

func (l link) code() int {
	if l.inverse {
		return 2*l.id + 1
	}
	return 2 * l.id
}

// A solution is a form and its gentlest grouping.
type solution struct {
	*form
	tree *tree
}

// A census collects the distinct solutions of a game.
type census struct {
	*search
	known map[goalKey][]solution
	forms map[string]*form
	links []link // scratch
	name  []byte // scratch
}

func (s *search) solutions() ([]game.Answer, error) {
	c := &census{search: s, known: map[goalKey][]solution{}, forms: map[string]*form{}}
	var all []solution
	sorted := 0
	err := run(func() {
		fewest, most := s.sizes()
		for size := fewest; size <= most && (s.opts.Limit == 0 || len(all) < s.opts.Limit); size++ {
			s.eachGroup(size, func(g *group) bool {
				if s.makes(g, s.game.Target) {
					found := c.solutions(goal{g, s.game.Target})
					s.keep(min(len(found), cmp.Or(s.opts.Limit, len(found))) * (answerBytes + stepBytes*size))
					all = append(all, found...)
				}
				return true
			})
			sortByPeak(all[sorted:])
			sorted = len(all)
			if size == 1 && len(all) > 0 {
				return // any other solution would be padding around this tile
			}
		}
	})
	sortByPeak(all[sorted:])
	if s.opts.Limit > 0 {
		all = all[:min(len(all), s.opts.Limit)]
	}
	answers := make([]game.Answer, len(all))
	for i, solution := range all {
		answers[i] = s.answer(solution.tree, err == nil)
	}
	return answers, err
}

func sortByPeak(solutions []solution) {
	slices.SortStableFunc(solutions, func(a, b solution) int { return a.tree.peak.Cmp(b.tree.peak) })
}

// solutions returns the distinct solutions of a goal that can be met,
// gentlest first.
func (c *census) solutions(g goal) []solution {
	found, ok := c.known[g.key()]
	if ok {
		return found
	}
	if g.group.size == 1 {
		found = []solution{{&form{id: g.group.id, value: g.value}, &tree{value: g.value}}}
	}
	best := map[*form]*tree{}
	for w := range c.ways(g) {
		if c.pads(w.left.value, w.right.value, g.value) || !c.possible(w) {
			continue
		}
		lefts, rights := c.solutions(w.left), c.solutions(w.right)
		for _, left := range lefts {
			for _, right := range rights {
				c.spend(4)
				f := c.chain(left.form, w.op, right.form, g.value)
				rival := best[f]
				if f.padded || rival != nil && !larger(g.value, larger(left.tree.peak, right.tree.peak)).Less(rival.peak) {
					continue
				}
				c.keep(treeBytes)
				best[f] = join(left.tree, w.op, right.tree, g.value)
				found = append(found, solution{f, best[f]})
			}
		}
	}
	found = slices.DeleteFunc(found, func(s solution) bool { return s.links != nil && best[s.form] != s.tree })
	sortByPeak(found)
	c.keep(goalBytes)
	c.known[g.key()] = found
	return found
}

// About what each of these takes, with its share of the maps.
const (
	treeBytes   = 80
	formBytes   = 112
	goalBytes   = 96
	answerBytes = 96
	stepBytes   = 56
)

// chain returns the form of a step on two forms.
func (c *census) chain(left *form, op game.Op, right *form, value game.Number) *form {
	inverse := op == game.Subtract || op == game.Divide
	if inverse {
		op--
	}
	c.links = appendLinks(appendLinks(c.links[:0], left, op, false), right, op, inverse)
	slices.SortFunc(c.links, func(a, b link) int { return cmp.Compare(a.code(), b.code()) })
	c.name = append(c.name[:0], byte(op))
	for _, l := range c.links {
		c.name = binary.AppendUvarint(c.name, uint64(l.code()))
	}
	f := c.forms[string(c.name)]
	if f == nil {
		c.keep(formBytes + numberBytes*len(c.links))
		// A tile's id is its group's, so chains are numbered from past those.
		f = &form{id: len(c.groups) + len(c.forms), value: value, op: op, links: slices.Clone(c.links)}
		f.padded = c.hidesPadding(f)
		c.forms[string(c.name)] = f
	}
	return f
}

// appendLinks adds f to a chain of op: link by link, if it is such a chain too.
func appendLinks(links []link, f *form, op game.Op, inverse bool) []link {
	if f.links == nil || f.op != op {
		return append(links, link{f, inverse})
	}
	for _, l := range f.links {
		links = append(links, link{l.form, l.inverse != inverse})
	}
	return links
}

package puzzle

import (
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// An Explanation tells how a person would find an answer.
type Explanation struct {
	Method string // one of [WayNames]
	// Idea is a nudge that gives little away, and calls no number a tile, so it serves for
	// a position too. Sentences start with it, unless the answer is a near miss, and go
	// on to the whole working.
	Idea      string
	Sentences []string
	Trick     string // one of [WayNames], or ""
}

// Explain reads the thinking from the shape of an answer, as [Study] gives it under these rules.
// Under rules that are not plain, it takes any answer, and gives just the working.
func Explain(a game.Answer, rules Rules) Explanation {
	terms := rules.Restrictions()
	if terms != "" {
		terms = " under these rules (" + terms + ")"
	}
	impossible := fmt.Sprintf("%v cannot be made%s", a.Game.Target, terms)
	if !a.Found {
		idea := fmt.Sprintf("%s, nor can anything within %d of it.", impossible, rules.MaxAway())
		if rules.MaxAway() == 0 {
			idea = impossible + ", and a near miss does not count."
		}
		return Explanation{Method: methodNone, Idea: idea, Sentences: []string{idea}}
	}
	c := &coach{goal: a.Value, rules: rules}
	if rules.IsPlain() {
		whole := tree.AsWritten(a)
		core := whole.Unpadded()
		c.explain(core)
		c.useUp(whole, core)
	} else {
		c.working(a)
	}
	if c.dividedLarges && c.Method != methodSplit && c.Method != methodDivideBack {
		c.Method, c.Idea = methodDivideLarges, "Divide one large number by another to get a small one. "+c.Idea
	}
	c.Sentences = slices.Insert(c.Sentences, 0, c.Idea)
	if !a.Exact() {
		miss := fmt.Sprintf("%s, so go for %v, which is %v away.", impossible, a.Value, a.Away())
		c.Sentences = slices.Insert(c.Sentences, 0, miss)
	}
	return c.Explanation
}

// A coach writes an explanation.
type coach struct {
	Explanation
	goal          game.Number
	rules         Rules
	dividedLarges bool
}

// suggest sets the method and the idea.
func (c *coach) suggest(method, format string, args ...any) {
	c.Method, c.Idea = method, fmt.Sprintf(format, args...)
}

func (c *coach) say(format string, args ...any) {
	c.Sentences = append(c.Sentences, fmt.Sprintf(format, args...))
}

func (c *coach) explain(t *tree.Tree) {
	main, terms := mainOf(t)
	switch {
	case t.IsTile():
		c.suggest(methodTile, "Look before you work: %v is already there.", t.Value)
		return
	case !isPlain(t):
		c.stepByStep(t)
		return
	case main.IsTile() && !slices.ContainsFunc(terms, func(term tree.Link) bool { return !term.IsTile() }):
		c.addUp(t)
		return
	case c.tell9375(main):
	case main.Op == game.Divide && c.goal.Less(main.Left.Value):
		c.divideBack(main)
	case c.goal.Less(distance(main.Value, c.goal).Mul(game.Int(3))):
		c.suggest(methodSteps, "Build %v from separate pieces, starting with %v.", c.goal, main.Value)
		c.make(main)
	case c.splits(main):
		c.split(main)
	case main == t && t.Op == game.Multiply:
		c.factorise(t)
	default:
		c.approach(main)
	}
	if main != t {
		c.make(treesOf(terms)...)
		if len(terms) == 2 && terms[0].Inverse != terms[1].Inverse && c.Method != methodSteps {
			c.say("%v and %v differ by %v.", terms[0].Value, terms[1].Value, distance(terms[0].Value, terms[1].Value))
		}
		c.say("%s: %s = %v.", c.adjustment(main), writtenSum(t), t.Value)
	}
}

// working is for rules of which the methods know nothing.
func (c *coach) working(a game.Answer) {
	if len(a.Steps) == 0 {
		c.suggest(methodTile, "Look before you work: %s is already there.", a.AppendAlone(nil))
		return
	}
	c.suggest(methodSteps, "Work backwards: the last step can be %s.", a.Steps[len(a.Steps)-1].Operation())
	for _, step := range a.Steps {
		c.say("%s = %v.", step.Operation(), step.Result)
	}
}

// addUp goes one step at a time, as a child would.
func (c *coach) addUp(t *tree.Tree) {
	c.suggest(methodAdd, "There is no need to multiply: adding and subtracting will do.")
	if c.rules.Operators.Has(game.Multiply) {
		c.say("%s = %v.", writtenOut(t), t.Value)
		return
	}
	first := t
	for !first.IsTile() {
		first = first.Left
	}
	c.Idea = fmt.Sprintf("Start from %v, and take one step at a time.", first.Value)
	c.steps(t)
}

// stepByStep is for working with fractions, negatives or zeros, of which the methods know nothing.
func (c *coach) stepByStep(t *tree.Tree) {
	c.suggest(methodSteps, "Work backwards: the last step can be %s.", writtenOut(t, t.Left, t.Right))
	if !t.Left.Value.IsWhole() || !t.Right.Value.IsWhole() {
		c.Idea = fmt.Sprintf("Try a fraction: the last step can be %s.", writtenOut(t, t.Left, t.Right))
	}
	c.steps(t)
}

func (c *coach) steps(t *tree.Tree) {
	for step := range t.All {
		if !step.IsTile() {
			c.say("%s = %v.", writtenOut(step, step.Left, step.Right), step.Value)
		}
	}
}

// useUp tells of the steps after the core, which leave its value as it is.
func (c *coach) useUp(whole, core *tree.Tree) {
	if whole == core {
		return
	}
	var parts []*tree.Tree
	for t := whole; t != core; t = t.Left {
		parts = slices.Insert(parts, 0, t.Right)
	}
	var spare []game.Number
	for _, part := range parts {
		for t := range part.All {
			if t.IsTile() {
				spare = append(spare, t.Value)
			}
		}
	}
	c.say("That leaves %s, which must be used too, but must change nothing.", listed(spare))
	for _, part := range parts {
		if !part.IsTile() {
			c.say("Make %v from %s.", part.Value, writtenOut(part))
		}
	}
	c.say("Then %s = %v.", writtenOut(whole, append(parts, core)...), whole.Value)
}

func (c *coach) adjustment(main *tree.Tree) string {
	switch {
	case c.Method == methodSteps || main.Value.Equal(c.goal):
		return "Put them together"
	case main.Value.Less(c.goal):
		return fmt.Sprintf("Make up the last %v", distance(main.Value, c.goal))
	}
	return fmt.Sprintf("Take off the extra %v", distance(main.Value, c.goal))
}

func (c *coach) approach(main *tree.Tree) {
	c.suggest(methodAdjust, "Get near and adjust: aim for %v first.", main.Value)
	if main.IsTile() {
		c.Idea = fmt.Sprintf("Get near and adjust: %v is a good start.", main.Value)
		return
	}
	if main.Value.Equal(c.goal) { // a quotient
		c.suggest(methodSteps, "Look for a division that gives %v.", c.goal)
	}
	factors := factorsOf(main)
	c.make(factors...)
	c.say("%s = %v%s.", writtenOut(main, factors...), main.Value, c.standing(main.Value))
}

func (c *coach) factorise(t *tree.Tree) {
	c.suggest(methodFactorise, "Factorise: %v is a multiple of %v.", t.Value, t.Right.Value)
	factors := factorsOf(t)
	if !slices.ContainsFunc(factors, isMade) {
		c.say("The factors are all among the tiles: %s = %v.", writtenOut(t), t.Value)
		return
	}
	c.say("%s = %v, so those are the numbers to look for.", writtenOut(t, factors...), t.Value)
	c.make(factors...)
}

// splits reports whether a product is of a round number that has been nudged a little, so
// as to land nearer. A player who must move it further does not start from it.
func (c *coach) splits(product *tree.Tree) bool {
	if product.IsTile() || product.Op != game.Multiply {
		return false
	}
	round, _ := mainOf(product.Left)
	_, isRound := round.Value.FloorQuo(game.Int(25))
	nudge, plain := distance(product.Left.Value, round.Value), round.Value.Mul(product.Right.Value)
	isLittle := nudge.Less(game.Int(16)) && !round.Value.Less(nudge.Mul(game.Int(5)))
	miss := distance(plain, c.goal)
	return isRound && isLittle && !game.Int(75).Less(miss) && distance(product.Value, c.goal).Less(miss)
}

func (c *coach) split(product *tree.Tree) {
	sum, by := product.Left, product.Right
	round, terms := mainOf(sum)
	plain, nudge := round.Value.Mul(by.Value), distance(sum.Value, round.Value)
	c.suggest(methodSplit, "Split the multiplication: think of %v×%v, but change the %[1]v before you multiply.",
		round.Value, by.Value)
	c.make(round, by)
	c.say("%v×%v = %v%s.", round.Value, by.Value, plain, c.standing(plain))
	c.say("%s %v×%v = %v.", change(round.Value, sum.Value), nudge, by.Value, nudge.Mul(by.Value))
	c.make(treesOf(terms)...)
	c.say("So take %s = %v, and then %[2]v×%v = %v.", writtenSum(sum), sum.Value, by.Value, product.Value)
}

// change starts a sentence on what it does to turn one number into another.
func change(from, to game.Number) string {
	if to.Less(from) {
		return fmt.Sprintf("Taking %v from the %v first takes off", distance(from, to), from)
	}
	return fmt.Sprintf("Adding %v to the %v first adds", distance(from, to), from)
}

// make says how to make each part that is not a tile.
func (c *coach) make(parts ...*tree.Tree) {
	for _, part := range parts {
		if part.IsTile() {
			continue
		}
		small := largeQuotients(part)
		for _, q := range small {
			c.dividedLarges = true
			c.say("One large tile goes into another: %s = %v.", writtenOut(q), q.Value)
		}
		if !slices.Contains(small, part) {
			c.say("Make %v from %s.", part.Value, writtenOut(part, small...))
		}
	}
}

// standing ends a sentence with how a value lies beside the goal.
func (c *coach) standing(value game.Number) string {
	switch value.Cmp(c.goal) {
	case -1:
		return fmt.Sprintf(", which is %s short of %v", spoken(distance(value, c.goal)), c.goal)
	case 1:
		return fmt.Sprintf(", which is %s over %v", spoken(distance(value, c.goal)), c.goal)
	}
	return ""
}

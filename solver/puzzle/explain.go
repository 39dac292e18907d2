package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/notation"
)

// A Method is a fixed word for a way of thinking.
type Method string

// The methods.
const (
	MethodNone         Method = "none"          // nothing is near enough
	MethodTile         Method = "tile"          // the answer is on the board
	MethodAdd          Method = "add"           // + and − are enough
	MethodAdjust       Method = "adjust"        // get near, and adjust
	MethodSplit        Method = "split"         // split the multiplication
	MethodFactorise    Method = "factorise"     // factorise the target
	MethodDivideLarges Method = "divide-larges" // divide two large tiles to get a small one
	MethodDivideBack   Method = "divide-back"   // go past, and divide back
	MethodSteps        Method = "steps"         // none of those: just the working
)

// An Explanation tells how a person would find an answer.
type Explanation struct {
	Method Method
	// Idea is a nudge that gives little away. Sentences start with it, unless the
	// answer is a near miss, and go on to the whole working.
	Idea      string
	Sentences []string
}

// Explain reads the thinking from the shape of an answer in whole numbers, as
// [Easiest] gives it.
func Explain(a Answer) Explanation {
	if !a.Found {
		idea := fmt.Sprintf("These tiles cannot make %v, or anything near it.", a.Game.Target)
		return Explanation{MethodNone, idea, []string{idea}}
	}
	c := &coach{goal: a.Value}
	c.explain(tree.Of(a))
	if c.dividedLarges && c.Method != MethodSplit && c.Method != MethodDivideBack {
		c.Method, c.Idea = MethodDivideLarges, "Divide two large tiles to get a small one. "+c.Idea
	}
	c.Sentences = slices.Insert(c.Sentences, 0, c.Idea)
	if !a.Exact() {
		c.Sentences = slices.Insert(c.Sentences, 0, fmt.Sprintf("%v cannot be made, so go for %v, which is %v away.", a.Game.Target, a.Value, a.Away()))
	}
	return c.Explanation
}

// A coach writes an explanation.
type coach struct {
	Explanation
	goal          game.Number
	dividedLarges bool
}

func (c *coach) say(format string, args ...any) {
	c.Sentences = append(c.Sentences, fmt.Sprintf(format, args...))
}

func (c *coach) explain(t *tree.Tree) {
	if t.IsTile() {
		c.Method, c.Idea = MethodTile, fmt.Sprintf("Look at the tiles first: %v is one of them.", t.Value)
		return
	}
	main, terms := mainOf(t)
	gap := distance(main.Value, c.goal)
	switch {
	case main.IsTile() && !slices.ContainsFunc(terms, func(term tree.Link) bool { return isMade(term.Tree) }):
		c.Method, c.Idea = MethodAdd, "There is no need to multiply: adding and subtracting will do."
		c.say("%s = %v.", sumFrom(main, terms), t.Value)
		return
	case main.Op == game.Divide && c.goal.Less(main.Left.Value):
		c.divideBack(main)
	case c.goal.Less(gap.Mul(game.Int(3))):
		c.Method, c.Idea = MethodSteps, fmt.Sprintf("Build %v from separate pieces, starting with %v.", c.goal, main.Value)
		c.make(main)
	case c.splits(main):
		c.split(main)
	case main == t && t.Op == game.Multiply:
		c.factorise(t)
	default:
		c.approach(main)
	}
	if main != t {
		c.makeTerms(terms)
		c.say("%s: %s = %v.", c.adjustment(main), sumFrom(main, terms), t.Value)
	}
}

// mainOf returns the largest part that a sum adds, and its other terms. Anything
// but a sum is its own main part.
func mainOf(t *tree.Tree) (main *tree.Tree, terms []tree.Link) {
	if t.IsTile() || tree.ChainOp(t.Op) != game.Add {
		return t, nil
	}
	terms = t.Links()
	for _, term := range terms {
		if !term.Inverse && (main == nil || main.Value.Less(term.Value)) {
			main = term.Tree
		}
	}
	return main, slices.DeleteFunc(terms, func(term tree.Link) bool { return term.Tree == main })
}

// sumFrom writes a sum from its main part. Adding comes first, so nothing goes below 0.
func sumFrom(main *tree.Tree, terms []tree.Link) string {
	added, taken := main.Value.String(), ""
	for _, term := range terms {
		if term.Inverse {
			taken += "-" + term.Value.String()
		} else {
			added += "+" + term.Value.String()
		}
	}
	return added + taken
}

func (c *coach) adjustment(main *tree.Tree) string {
	if c.Method == MethodSteps {
		return "Put them together"
	}
	if main.Value.Less(c.goal) {
		return fmt.Sprintf("Make up the last %v", distance(main.Value, c.goal))
	}
	return fmt.Sprintf("Take off the extra %v", distance(main.Value, c.goal))
}

func (c *coach) approach(main *tree.Tree) {
	c.Method, c.Idea = MethodAdjust, fmt.Sprintf("Get near and adjust: aim for %v first.", main.Value)
	if main.IsTile() {
		c.Idea = fmt.Sprintf("Get near and adjust: the tile %v is a good start.", main.Value)
		return
	}
	factors := factorsOf(main)
	c.make(factors...)
	c.say("%s = %v, which is %s.", written(main, factors), main.Value, c.standing(main.Value))
}

func (c *coach) factorise(t *tree.Tree) {
	c.Method, c.Idea = MethodFactorise, fmt.Sprintf("Factorise: %v is a multiple of %v.", t.Value, t.Right.Value)
	factors := factorsOf(t)
	if !slices.ContainsFunc(factors, isMade) {
		c.say("The factors are all among the tiles: %s = %v.", written(t, nil), t.Value)
		return
	}
	c.say("%s = %v, so those are the numbers to look for.", written(t, factors), t.Value)
	c.make(factors...)
}

// splits reports whether a product is of a round number that has been nudged, so
// as to land nearer.
func (c *coach) splits(product *tree.Tree) bool {
	if product.IsTile() || product.Op != game.Multiply {
		return false
	}
	round, _ := mainOf(product.Left)
	_, isRound := round.Value.FloorQuo(game.Int(25))
	nudge, plain := distance(product.Left.Value, round.Value), round.Value.Mul(product.Right.Value)
	return isRound && nudge.Less(game.Int(16)) && nudge.Add(nudge).Less(round.Value) && distance(product.Value, c.goal).Less(distance(plain, c.goal))
}

func (c *coach) split(product *tree.Tree) {
	sum, by := product.Left, product.Right
	round, terms := mainOf(sum)
	plain, nudge := round.Value.Mul(by.Value), distance(sum.Value, round.Value)
	c.Method, c.Idea = MethodSplit, fmt.Sprintf("Split the multiplication: think of %v×%v, but change the %[1]v before you multiply.", round.Value, by.Value)
	c.make(round, by)
	c.say("%v×%v = %v, which is %s.", round.Value, by.Value, plain, c.standing(plain))
	change := fmt.Sprintf("Adding %v to the %v first adds", nudge, round.Value)
	if sum.Value.Less(round.Value) {
		change = fmt.Sprintf("Taking %v from the %v first takes off", nudge, round.Value)
	}
	c.say("%s %v×%v = %v.", change, nudge, by.Value, nudge.Mul(by.Value))
	c.makeTerms(terms)
	c.say("So take %s = %v, and then %[2]v×%v = %v.", sumFrom(round, terms), sum.Value, by.Value, product.Value)
}

func (c *coach) divideBack(main *tree.Tree) {
	c.Method, c.Idea = MethodDivideBack, fmt.Sprintf("Go past the target and divide back: save %v to divide by.", main.Right.Value)
	c.make(main.Right)
	c.say("%v×%v = %v, so aim for %[3]v.", main.Value, main.Right.Value, main.Left.Value)
	c.make(main.Left)
	c.say("Then %v÷%v = %v.", main.Left.Value, main.Right.Value, main.Value)
}

// make says how to make each part that is not a tile.
func (c *coach) make(parts ...*tree.Tree) {
	for _, part := range parts {
		if part.IsTile() {
			continue
		}
		small := largeQuotients(part, nil)
		for _, q := range small {
			c.dividedLarges = true
			c.say("One large tile goes into another: %s = %v.", written(q, nil), q.Value)
		}
		if !slices.Contains(small, part) {
			c.say("Make %v from %s.", part.Value, written(part, small))
		}
	}
}

func (c *coach) makeTerms(terms []tree.Link) {
	for _, term := range terms {
		c.make(term.Tree)
	}
}

func largeQuotients(t *tree.Tree, found []*tree.Tree) []*tree.Tree {
	isLarge := func(t *tree.Tree) bool { return t.IsTile() && game.Int(game.MaxSmall).Less(t.Value) }
	if t.IsTile() {
		return found
	}
	if t.Op == game.Divide && isLarge(t.Left) && isLarge(t.Right) {
		return append(found, t)
	}
	return largeQuotients(t.Right, largeQuotients(t.Left, found))
}

// factorsOf returns the numbers that a product's own steps start from, with any
// quotient among them taken whole.
func factorsOf(t *tree.Tree) (factors []*tree.Tree) {
	for _, operand := range [...]*tree.Tree{t.Left, t.Right} {
		if !operand.IsTile() && operand.Op == game.Multiply && !slices.ContainsFunc(factorsOf(operand), isMade) {
			factors = append(factors, factorsOf(operand)...)
		} else {
			factors = append(factors, operand)
		}
	}
	return factors
}

func (c *coach) standing(value game.Number) string {
	if value.Less(c.goal) {
		return fmt.Sprintf("%v short of %v", distance(value, c.goal), c.goal)
	}
	return fmt.Sprintf("%v over %v", distance(value, c.goal), c.goal)
}

func isMade(t *tree.Tree) bool { return !t.IsTile() }

func distance(a, b game.Number) game.Number { return Game{Target: a}.Away(b) }

// written returns t as an expression, with each of the known parts as its value.
func written(t *tree.Tree, known []*tree.Tree) string {
	expression := notation.AppendExpression(nil, withKnown(t, known).Answer(Game{}))
	return strings.NewReplacer("*", "×", "/", "÷").Replace(string(expression))
}

func withKnown(t *tree.Tree, known []*tree.Tree) *tree.Tree {
	if t.IsTile() || slices.Contains(known, t) {
		return tree.Tile(t.Value)
	}
	return tree.Join(withKnown(t.Left, known), t.Op, withKnown(t.Right, known), t.Value)
}

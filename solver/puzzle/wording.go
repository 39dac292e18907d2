package puzzle

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
	"github.com/numbers/numbers/solver/notation"
)

// How an explanation takes a tree apart, and writes the pieces.

// mainOf returns the largest part that a sum adds, and its other terms. Anything
// but a sum is its own main part.
func mainOf(t *tree.Tree) (main *tree.Tree, terms []tree.Link) {
	if t.IsTile() || t.Op.Chain() != game.Add {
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

func largeQuotients(t *tree.Tree) (found []*tree.Tree) {
	isLarge := func(t *tree.Tree) bool { return t.IsTile() && game.Int(game.MaxSmall).Less(t.Value) }
	for step := range t.All {
		divides := !step.IsTile() && step.Op == game.Divide
		if divides && isLarge(step.Left) && isLarge(step.Right) && !step.Left.Value.Equal(step.Right.Value) {
			found = append(found, step)
		}
	}
	return found
}

// isPlain reports whether every number in t is whole and positive.
func isPlain(t *tree.Tree) bool {
	for step := range t.All {
		if step.Value.Sign() <= 0 || !step.Value.IsWhole() {
			return false
		}
	}
	return true
}

func isMade(t *tree.Tree) bool { return !t.IsTile() }

func treesOf(links []tree.Link) (trees []*tree.Tree) {
	for _, link := range links {
		trees = append(trees, link.Tree)
	}
	return trees
}

func without(trees []*tree.Tree, one *tree.Tree) []*tree.Tree {
	return slices.DeleteFunc(slices.Clone(trees), func(t *tree.Tree) bool { return t == one })
}

func distance(a, b game.Number) game.Number { return a.Sub(b).Abs() }

// writtenOut returns t as an expression that takes its very steps, with each of the known
// parts as its value.
func writtenOut(t *tree.Tree, known ...*tree.Tree) string {
	if !t.IsTile() && slices.Contains(known, t.Left) && slices.Contains(known, t.Right) {
		return game.Step{Left: t.Left.Value, Op: t.Op, Right: t.Right.Value}.Operation() // which keeps a fraction's /
	}
	ascii := notation.AppendExpression(nil, withKnown(t, known).Answer(Game{}), true)
	return strings.NewReplacer("*", "×", "/", "÷").Replace(string(ascii))
}

// writtenSum is writtenOut for a sum whose terms are all known.
func writtenSum(sum *tree.Tree) string { return writtenOut(sum, treesOf(sum.Links())...) }

func withKnown(t *tree.Tree, known []*tree.Tree) *tree.Tree {
	if t.IsTile() || slices.Contains(known, t) {
		return tree.Tile(t.Value)
	}
	return tree.Step(withKnown(t.Left, known), t.Op, withKnown(t.Right, known), t.Value)
}

func product(factors []*tree.Tree) string {
	var texts []string
	for _, factor := range factors {
		texts = append(texts, factor.Value.String())
	}
	return strings.Join(texts, "×")
}

// listed returns "1", "5 and 5" or "2, 3 and 5".
func listed(numbers []game.Number) string {
	last := len(numbers) - 1
	if last == 0 {
		return numbers[0].String()
	}
	others := string(notation.AppendNumbers(nil, numbers[:last], ','))
	return strings.ReplaceAll(others, ",", ", ") + " and " + numbers[last].String()
}

// spoken writes a positive number, and a half or a quarter as a decimal.
func spoken(n game.Number) string {
	whole, _ := n.FloorQuo(game.Int(1))
	if quarters, exact := n.Sub(whole).Mul(game.Int(4)).Int64(); exact {
		return whole.String() + [...]string{"", ".25", ".5", ".75"}[quarters]
	}
	return n.String()
}

package puzzle

import (
	"fmt"
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// Working that goes past the target and divides back has large numbers in it that no player
// aims for. They think of what the whole comes to, and of what a change inside it is worth.

// A quotient is a chain of × and ÷, seen as its largest factor times all the rest.
type quotient struct {
	*tree.Tree
	links   []*tree.Tree
	largest *tree.Tree
	// If the largest is a sum, head is its main part and terms are the others.
	head  *tree.Tree
	terms []tree.Link
	// The rest multiply by above, and divide by below.
	above, below game.Number
}

func quotientOf(t *tree.Tree) quotient {
	links := t.Links()
	q := quotient{Tree: t, links: treesOf(links), above: game.Int(1), below: game.Int(1)}
	for _, link := range links {
		if !link.Inverse && (q.largest == nil || q.largest.Value.Less(link.Value)) {
			q.largest = link.Tree
		}
	}
	for _, link := range links {
		if link.Inverse {
			q.below = q.below.Mul(link.Value)
		} else if link.Tree != q.largest {
			q.above = q.above.Mul(link.Value)
		}
	}
	q.head, q.terms = mainOf(q.largest)
	return q
}

// scaled returns what the rest turn n into, and that as a sum, as in "1875×50÷100".
func (q quotient) scaled(n game.Number) (value game.Number, text string) {
	text = n.String()
	if !q.above.Equal(game.Int(1)) {
		text += "×" + q.above.String()
	}
	return n.Mul(q.above).Quo(q.below), text + "÷" + q.below.String()
}

func (c *coach) divideBack(main *tree.Tree) {
	q := quotientOf(main)
	c.suggest(methodDivideBack, "Go past the target and divide back: save %v to divide by.", q.below)
	if c.sharedDivision(q) {
		return
	}
	c.make(without(q.links, q.largest)...)
	whole := fmt.Sprintf("%s = %v%s.", writtenOut(main, q.links...), main.Value, c.standing(main.Value))
	if q.terms == nil {
		c.make(q.largest)
		c.say("Multiplying before you divide keeps it whole: %s", whole)
		return
	}
	if q.head.Value.Less(distance(q.head.Value, q.largest.Value).Mul(game.Int(2))) {
		// The terms change the head by over half, so it gives no estimate.
		c.make(q.largest)
		c.say("%s", whole)
		return
	}
	c.make(q.head)
	estimate, text := q.scaled(q.head.Value)
	if estimate.IsWhole() {
		c.say("%s = %v%s.", text, estimate, c.standing(estimate))
	} else {
		floor, _ := estimate.FloorQuo(game.Int(1))
		near := ""
		if distance(floor, c.goal).Mul(game.Int(10)).Less(c.goal) {
			near = fmt.Sprintf("near %v, but ", c.goal)
		}
		c.say("%s is between %v and %v. That is %snot whole, so change the %v first.",
			text, floor, floor.Add(game.Int(1)), near, q.head.Value)
	}
	c.finishQuotient(q)
}

// finishQuotient tells the steps from the head on.
func (c *coach) finishQuotient(q quotient) {
	c.make(treesOf(q.terms)...)
	c.soTake(q, writtenSum(q.largest))
}

func (c *coach) soTake(q quotient, largest string) {
	c.say("So take %s = %v, and then %s = %v.", largest, q.largest.Value, writtenOut(q.Tree, q.links...), q.Value)
}

// sharedDivision tells of (a×b ± c)÷d where d goes into both b and c, if that is what q is.
func (c *coach) sharedDivision(q quotient) bool {
	if q.terms == nil || q.head.Op != game.Multiply || q.head.IsTile() || !q.above.Equal(game.Int(1)) {
		return false
	}
	nudge := distance(q.largest.Value, q.head.Value)
	adjustment, shared := nudge.FloorQuo(q.below)
	// The number that the player multiplies is the largest factor that the division can spare.
	var base *tree.Tree
	factors := q.head.Links()
	for _, factor := range factors {
		others := q.head.Value.Quo(factor.Value).Quo(q.below)
		if !factor.Inverse && others.IsWhole() && (base == nil || base.Value.Less(factor.Value)) {
			base = factor.Tree
		}
	}
	if !shared || base == nil || slices.ContainsFunc(factors, func(l tree.Link) bool { return l.Inverse }) {
		return false
	}
	estimate, others := q.head.Value.Quo(q.below), without(treesOf(factors), base)
	times := estimate.Quo(base.Value)
	c.Trick = trickSharedDivision
	c.suggest(methodDivideBack, "Share a division: think of %v×%v, and let one %v divide two things.",
		base.Value, times, q.below)
	c.make(treesOf(factors)...)
	c.make(without(q.links, q.largest)...)
	c.say("%v×%v = %v%s.", base.Value, times, estimate, c.standing(estimate))
	if !q.Value.Equal(c.goal) { // or the adjustment would come from nowhere
		c.say("A change of %v would give %v%s.", adjustment, q.Value, c.standing(q.Value))
	}
	c.make(treesOf(q.terms)...)
	c.say("%v is %s÷%v, and %v is %v÷%[3]v, so one %[3]v serves both if you divide last.",
		times, product(others), q.below, adjustment, nudge)
	c.soTake(q, writtenOut(q.largest, append(treesOf(factors), treesOf(q.terms)...)...))
	return true
}

// tell9375 tells of (a×b ± c)×d÷100, where a, b and d are 25, 50 and 75, if that is what main is.
func (c *coach) tell9375(main *tree.Tree) bool {
	if main.IsTile() || main.Op.Chain() != game.Multiply {
		return false
	}
	q := quotientOf(main)
	if q.terms == nil || q.head.Op != game.Multiply || q.head.IsTile() || !q.below.Equal(game.Int(100)) {
		return false
	}
	used := append(without(q.links, q.largest), q.head.Left, q.head.Right)
	var tiles []game.Number
	for _, t := range used {
		tiles = append(tiles, t.Value)
	}
	if slices.ContainsFunc(used, isMade) || game.Lock(tiles...) != fourLarge {
		return false
	}
	c.Trick = trick9375
	c.suggest(methodDivideBack, "Use the 937.5 trick: change %s before you multiply by %v and divide by 100.",
		writtenOut(q.head), q.above)
	estimate, _ := q.scaled(q.head.Value)
	worth, text := q.scaled(distance(q.head.Value, q.largest.Value))
	c.say("%s×%v÷100 = %s%s.", writtenOut(q.head), q.above, spoken(estimate), c.standing(estimate))
	c.make(q.head)
	c.say("%s %s = %s.", change(q.head.Value, q.largest.Value), text, spoken(worth))
	c.finishQuotient(q)
	return true
}

var fourLarge = game.Lock(game.New([]int{25, 50, 75, 100}, 0).Tiles...)

// mightUse9375 is a quick test that every game passes whose answer uses the trick: it has the
// four large tiles, and the others can take 937.5 to its target.
func mightUse9375(g Game, rules Rules) bool {
	if _, lacking := fourLarge.Lacking(g.Tiles); lacking {
		return false
	}
	reach := game.Int(1)
	for _, tile := range g.Tiles {
		reach = reach.Mul(tile.Add(game.Int(1)))
	}
	reach = reach.Quo(game.Int(26 * 51 * 76 * 101)) // leaves out the large tiles
	return !reach.Add(game.Int(int64(min(rules.MaxAway(), 1000)))).Less(distance(g.Target, game.Int(937)))
}

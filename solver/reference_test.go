package solver_test

import (
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// The reference solvers try every legal move and prune nothing. They share no
// arithmetic with the product.

// cost is what makes one way to a value better than another.
type cost struct {
	steps int
	peak  int64
}

func (c cost) less(d cost) bool { return c.steps < d.steps || c.steps == d.steps && c.peak < d.peak }

// referenceCosts returns the least cost of every value up to limit, in words.
func referenceCosts(tiles record.Selection, limit int64) map[int64]cost {
	best := make([]*cost, limit+1)
	note := func(value int64, c cost) {
		if value <= limit && (best[value] == nil || c.less(*best[value])) {
			best[value] = &cost{c.steps, c.peak}
		}
	}
	var play func(hand [6]int64, size int, c cost)
	play = func(hand [6]int64, size int, c cost) {
		for i := range size {
			for j := range i {
				a, b := max(hand[i], hand[j]), min(hand[i], hand[j])
				results := []int64{a + b, a - b, a * b, -1}
				if b != 0 && a%b == 0 {
					results[3] = a / b
				}
				for _, result := range results {
					if result >= 0 {
						next, nextCost := hand, cost{c.steps + 1, max(c.peak, result)}
						next[j], next[i] = result, hand[size-1]
						note(result, nextCost)
						play(next, size-1, nextCost)
					}
				}
			}
		}
	}
	var hand [6]int64
	for i, tile := range tiles {
		hand[i] = int64(tile)
		note(hand[i], cost{})
	}
	play(hand, len(hand), cost{})
	costs := map[int64]cost{}
	for value, c := range best {
		if c != nil {
			costs[int64(value)] = *c
		}
	}
	return costs
}

// An expression is one way to combine some tiles, in big fractions.
type expression struct {
	value, peak *big.Rat
	steps       int
	op          byte
	left, right *expression
}

// expressions returns every legal expression that the rules accept as a whole.
// It leaves out negative results where they only mirror positive ones.
func expressions(tiles []*big.Rat, rules game.Rules) (all []*expression) {
	bySet := make([][]*expression, 1<<len(tiles))
	for i, tile := range tiles {
		bySet[1<<i] = []*expression{{value: tile, peak: new(big.Rat)}}
	}
	for set := range bySet {
		for part := (set - 1) & set; part > 0; part = (part - 1) & set {
			for _, a := range bySet[part] {
				for _, b := range bySet[set^part] {
					bySet[set] = append(bySet[set], combine(a, b, part < set^part, rules)...)
				}
			}
		}
		for _, e := range bySet[set] {
			if e.value.IsInt() && e.value.Sign() > 0 && (!rules.UseAll || set == len(bySet)-1) &&
				(rules.MaxSteps == 0 || e.steps <= rules.MaxSteps) && holdsLocked(tiles, set, rules) {
				all = append(all, e)
			}
		}
	}
	return all
}

func holdsLocked(tiles []*big.Rat, set int, rules game.Rules) bool {
	used := map[string]int{}
	for i, tile := range tiles {
		used[tile.RatString()] += set >> i & 1
	}
	for _, tile := range rules.MustUse.Tiles() {
		used[tile.String()]--
		if used[tile.String()] < 0 {
			return false
		}
	}
	return true
}

// combine returns the legal steps from a and b, with + and × if commuting.
func combine(a, b *expression, commuting bool, rules game.Rules) (steps []*expression) {
	step := func(op byte, value *big.Rat) {
		negatives := rules.Fractions && !rules.Operators.Has(game.Add)
		allowed := rules.Operators.Has(game.Op(strings.IndexByte("+-*/", op)))
		fits := rules.MaxResult == 0 || new(big.Rat).Abs(value).Cmp(big.NewRat(int64(rules.MaxResult), 1)) <= 0
		if allowed && fits && (value.Sign() >= 0 || negatives) && (rules.Fractions || value.IsInt()) {
			peak := slices.MaxFunc([]*big.Rat{value, a.peak, b.peak}, (*big.Rat).Cmp)
			steps = append(steps, &expression{value, peak, a.steps + b.steps + 1, op, a, b})
		}
	}
	step('-', new(big.Rat).Sub(a.value, b.value))
	if b.value.Sign() != 0 {
		step('/', new(big.Rat).Quo(a.value, b.value))
	}
	if commuting {
		step('+', new(big.Rat).Add(a.value, b.value))
		step('*', new(big.Rat).Mul(a.value, b.value))
	}
	return steps
}

// form writes e with each chain flattened and sorted.
func (e *expression) form() string {
	if e.left == nil {
		return e.value.RatString()
	}
	signs := "+-"
	if e.op == '*' || e.op == '/' {
		signs = "*/"
	}
	var links []string
	var flatten func(e *expression, sign int)
	flatten = func(e *expression, sign int) {
		if inverse := strings.IndexByte(signs, e.op); inverse >= 0 {
			flatten(e.left, sign)
			flatten(e.right, sign^inverse)
		} else {
			links = append(links, signs[sign:sign+1]+e.form())
		}
	}
	flatten(e, 0)
	slices.Sort(links)
	form := strings.Join(links, "")
	if signs == "+-" && e.value.Sign() == 0 || signs == "*/" && e.value.RatString() == "1" {
		links = nil
		flatten(e, 1)
		slices.Sort(links)
		form = min(form, strings.Join(links, ""))
	}
	return "(" + form + ")"
}

func (e *expression) pads(target *big.Rat) bool {
	if e.left == nil {
		return false
	}
	for _, operand := range []*expression{e.left, e.right} {
		if operand.value.Cmp(e.value) == 0 || operand.value.Cmp(target) == 0 || operand.pads(target) {
			return true
		}
	}
	return e.value.Sign() == 0
}

// referenceCount counts the forms that make target and have no padded member.
func referenceCount(all []*expression, target *big.Rat, rules game.Rules) (count int) {
	padded, padding := map[string]bool{}, rules.UseAll || rules.MustUse != game.Locked{}
	for _, e := range all {
		if e.value.Cmp(target) == 0 {
			if e.left == nil && !padding {
				return 1
			}
			padded[e.form()] = padded[e.form()] || !padding && e.pads(target)
		}
	}
	for _, isPadded := range padded {
		if !isPadded {
			count++
		}
	}
	return count
}

type ratio struct{ num, den int }

// results returns what one step makes of a and b, in either order.
func (a ratio) results(b ratio, fractions bool) (results []ratio) {
	x, y, den := a.num*b.den, b.num*a.den, a.den*b.den
	for _, r := range [...]ratio{{x + y, den}, {max(x-y, y-x), den}, {a.num * b.num, den}, {x, y}, {y, x}} {
		gcd, rest := r.num, r.den
		for rest != 0 {
			gcd, rest = rest, gcd%rest
		}
		if r.den != 0 && (fractions || gcd == r.den) {
			results = append(results, ratio{r.num / gcd, r.den / gcd})
		}
	}
	return results
}

// forwardSearch returns the fewest steps to each whole value: under false with
// any of the tiles, and under true with all of them.
func forwardSearch(tiles []int, fractions bool) map[bool]map[int]int {
	steps := map[bool]map[int]int{false: {}, true: {}}
	made := make([]map[ratio]bool, 1<<len(tiles))
	for set := 1; set < len(made); set++ {
		made[set] = map[ratio]bool{}
		n := bits.OnesCount(uint(set)) - 1
		if n == 0 {
			made[set][ratio{tiles[bits.TrailingZeros(uint(set))], 1}] = true
		}
		for part := (set - 1) & set; part > set^part; part = (part - 1) & set {
			for a := range made[part] {
				for b := range made[set^part] {
					for _, r := range a.results(b, fractions) {
						made[set][r] = true
					}
				}
			}
		}
		for r := range made[set] {
			for _, useAll := range []bool{false, set == len(made)-1} {
				if known, ok := steps[useAll][r.num]; r.den == 1 && (!ok || n < known) {
					steps[useAll][r.num] = n
				}
			}
		}
	}
	return steps
}

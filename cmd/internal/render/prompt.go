package render

import (
	"fmt"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// prompt puts a game as a task for a model. It has no example, so a reply that echoes it earns nothing,
// and it reads the same whether or not there is a solution.
func prompt(g game.Game, r game.Rules) string {
	var tiles, signs []string
	for _, tile := range g.Tiles {
		tiles = append(tiles, tile.String())
	}
	for op := range r.Operators.All() {
		signs = append(signs, op.Row().ASCII)
	}
	often := "at most once"
	if r.UseAll {
		often = "exactly once"
	}
	sentences := []string{fmt.Sprintf("Make %v from the numbers %s. Use each number %s, with brackets and %s.",
		g.Target, strings.Join(tiles, ", "), often, strings.Join(signs, " "))}
	say := func(holds bool, sentence string) {
		if holds {
			sentences = append(sentences, sentence)
		}
	}
	say(r.Fractions, "A step may give a fraction or a negative number.")
	say(!r.Fractions, "No step may give a fraction or a negative number.")
	say(r.MustUse != game.Locked{}, fmt.Sprintf("You must use %v.", r.MustUse))
	say(r.MaxSteps > 0, fmt.Sprintf("Use at most %d of the numbers.", r.MaxSteps+1))
	say(r.MaxResult > 0, fmt.Sprintf("No step may give more than %d in size.", r.MaxResult))
	say(r.IsBounded(), "No numerator or denominator may pass 10^12.")
	say(!r.Mirrors(g), "A minus sign needs a number before it.")
	say(r.Join, "The given numbers may be written side by side as one.")
	say(r.Decimals, "They may have a decimal point, and last digits that recur go in brackets.")
	say(r.InOrder, "The numbers must keep their order.")
	return strings.Join(sentences, " ") +
		` Put one expression inside <answer></answer>, or the words "no solution" if there is none.`
}

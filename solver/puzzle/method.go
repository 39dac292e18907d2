package puzzle

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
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

// A Trick is a pattern that players have a name for.
type Trick string

// The tricks.
const (
	// Trick9375 starts from 25×75×50÷100, and changes part of it before dividing.
	Trick9375 Trick = "937.5"
	// TrickSharedDivision divides both a product and its adjustment by one number.
	TrickSharedDivision Trick = "shared-division"
)

// Ways is a set of methods and tricks. The zero value stands for any way at all.
type Ways uint16

var wayNames = []string{
	string(MethodTile), string(MethodAdd), string(MethodAdjust), string(MethodFactorise), string(MethodSplit),
	string(MethodDivideLarges), string(MethodDivideBack), string(MethodSteps), string(MethodNone),
	string(TrickSharedDivision), string(Trick9375),
}

// WayNames returns the words for the methods and then the tricks.
func WayNames() []string { return slices.Clone(wayNames) }

// WaysOf returns the set of the methods and tricks with these words.
func WaysOf(words ...string) (ways Ways, err error) {
	for _, word := range words {
		if !slices.Contains(wayNames, word) {
			return 0, game.Invalidf("there is no method or trick %.40q", word)
		}
		ways |= wayOf(word)
	}
	return ways, nil
}

func wayOf[Word ~string](word Word) Ways {
	if at := slices.Index(wayNames, string(word)); at >= 0 {
		return 1 << at
	}
	return 0
}

// Has reports whether an explanation's method or trick is in the set.
func (w Ways) Has(e Explanation) bool { return w == 0 || w&(wayOf(e.Method)|wayOf(e.Trick)) != 0 }

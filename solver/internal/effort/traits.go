// Package effort is the model of how people solve a game.
//
// Each step of a solution has some traits, and each trait has a weight. Their sum
// is the solution's effort: 102×7, with its 100+2, has
//
//	100+2    Adding, EarlySum
//	102×7    Multiplying, TimesSixToEight
//
// A solution's prominence halves with each [Unit] of effort. The easiest solution is the
// one with the most prominence, and a game's chance rises with the prominence of them all.
//
// A solution has one effort however it is grouped. A sum starts from its largest
// number, and a product is taken in whichever grouping is easiest. Everything is in
// whole numbers, so a grade is the same on every machine.
//
// Any other game of up to six tiles has these traits and some more (extras.go).
//
// The program in fit makes weights.go, and docs/chance.md says how good the model is.
package effort

import (
	"math/bits"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
)

// A Trait is something about a solution or a game that makes it harder or easier.
type Trait uint8

// The traits. A round number is a multiple of 25, and a small one is at most 10.
const (
	// Of each number that is added to, or taken from, the largest in a sum.
	Adding Trait = iota
	Subtracting
	TermIsOne
	TermIsRound    // it is round
	BothRound      // so is the largest
	TakenFromLarge // it is subtracted from a large tile
	OnMadeNumber   // the largest is not a tile
	// Of a whole sum: one that is used in a product, or else the last.
	EarlySum      // it is used in a product
	LongEarlySum  // and has three numbers or more
	AdjustsOver50 // it is the last, and its largest is over 50 from the target
	AdjustsOver100
	// Of each multiplication of x by a smaller y. The times tables (x up to 12, or y of 10) have none marked †.
	Multiplying
	TinyProduct       // it comes to 20 or less
	TimesLargeTile    // x is a large tile
	HundredTimes      // † x is 100
	TensTimesSmall    // † y is under 10, and x is a multiple of 10 but not round
	AwkwardTimesSmall // † y is under 10, and x is neither of those, nor from 90 to 110
	NearlyRound       // x is 1 to 3 from 25, 50 or 75
	BothAwkward       // † y is over 10, and neither is round
	TimesSixToEight   // y is 6, 7 or 8
	// Of each division.
	Dividing
	DividesSmall // of 10 or less
	RoundByRound // of 100 or less, by a round number
	DividesOver100
	// Of the game.
	NoLarge
	TwoOrMoreLarge
	TargetOver500

	traitCount
)

var traitNames = [traitCount]string{
	"Adding", "Subtracting", "TermIsOne", "TermIsRound", "BothRound", "TakenFromLarge", "OnMadeNumber",
	"EarlySum", "LongEarlySum", "AdjustsOver50", "AdjustsOver100",
	"Multiplying", "TinyProduct", "TimesLargeTile", "HundredTimes", "TensTimesSmall",
	"AwkwardTimesSmall", "NearlyRound", "BothAwkward", "TimesSixToEight",
	"Dividing", "DividesSmall", "RoundByRound", "DividesOver100",
	"NoLarge", "TwoOrMoreLarge", "TargetOver500",
}

func (t Trait) String() string { return traitNames[t] }

// Traits is a set of traits.
type Traits uint32

func (t Trait) when(has bool) Traits {
	if has {
		return 1 << t
	}
	return 0
}

// Weights are the effort of each trait.
type Weights [traitCount]int32

// Of returns the effort of some traits.
func (w *Weights) Of(traits Traits) (effort int32) {
	for ; traits != 0; traits &= traits - 1 {
		effort += w[bits.TrailingZeros32(uint32(traits))]
	}
	return effort
}

// An Operand is a number in a chain.
type Operand struct {
	Value   uint64
	Tile    bool
	Inverse bool // it is subtracted or divided by
}

func (o Operand) isRound() bool     { return o.Value%25 == 0 }
func (o Operand) isLargeTile() bool { return o.Tile && o.Value > game.MaxSmall }

func termTraits(head, term Operand) Traits {
	return Adding.when(!term.Inverse) | Subtracting.when(term.Inverse) | TermIsOne.when(term.Value == 1) |
		TermIsRound.when(term.isRound()) | BothRound.when(term.isRound() && head.isRound()) |
		TakenFromLarge.when(term.Inverse && head.isLargeTile()) | OnMadeNumber.when(!head.Tile)
}

func sumTraits(head Operand, links int, value uint64, last bool) Traits {
	if !last {
		return 1<<EarlySum | LongEarlySum.when(links > 2)
	}
	gap := max(head.Value, value) - min(head.Value, value)
	return AdjustsOver50.when(gap > 50) | AdjustsOver100.when(gap > 100)
}

func timesTraits(a, b Operand) Traits {
	if a.Value < b.Value || a.Value == b.Value && b.Tile {
		a, b = b, a
	}
	x, y := a.Value, b.Value
	traits := 1<<Multiplying | TinyProduct.when(x*y <= 20) | TimesLargeTile.when(a.isLargeTile()) |
		TimesSixToEight.when(6 <= y && y <= 8) |
		NearlyRound.when(x < 90 && x > 15 && !a.isRound() && (x+3)%25 <= 6)
	switch {
	case x <= 12 || y == 10: // the times tables
		return traits
	case x == 100:
		return traits | 1<<HundredTimes
	case y > 10:
		return traits | BothAwkward.when(!a.isRound() && !b.isRound())
	case a.isRound():
		return traits
	case x%10 == 0:
		return traits | 1<<TensTimesSmall
	}
	return traits | AwkwardTimesSmall.when(x < 90 || x > 110)
}

func divideTraits(a, b Operand) Traits {
	return 1<<Dividing | DividesSmall.when(a.Value <= 10) | DividesOver100.when(a.Value > 100) |
		RoundByRound.when(b.isRound() && a.Value <= 100)
}

// GameTraits returns the traits of a game itself, whatever the solution.
func GameTraits(tiles record.Selection, target int) Traits {
	large := 0
	for _, tile := range tiles {
		if tile > game.MaxSmall {
			large++
		}
	}
	return NoLarge.when(large == 0) | TwoOrMoreLarge.when(large >= 2) | TargetOver500.when(target > 500)
}

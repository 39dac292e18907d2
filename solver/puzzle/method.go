package puzzle

// The methods: ways of thinking.
const (
	methodNone         = "none"          // nothing is near enough
	methodTile         = "tile"          // the answer is on the board
	methodAdd          = "add"           // + and − are enough
	methodAdjust       = "adjust"        // get near, and adjust
	methodSplit        = "split"         // split the multiplication
	methodFactorise    = "factorise"     // factorise the target
	methodDivideLarges = "divide-larges" // divide two large tiles to get a small one
	methodDivideBack   = "divide-back"   // go past, and divide back
	methodSteps        = "steps"         // none of those: just the working
)

// The tricks: patterns that players have a name for.
const (
	// trick9375 starts from 25×75×50÷100, and changes part of it before dividing.
	trick9375 = "937.5"
	// trickSharedDivision divides both a product and its adjustment by one number.
	trickSharedDivision = "shared-division"
)

// WayNames returns the words for the methods and then the tricks.
func WayNames() []string {
	return []string{
		methodTile, methodAdd, methodAdjust, methodFactorise, methodSplit, methodDivideLarges, methodDivideBack,
		methodSteps, methodNone, trickSharedDivision, trick9375,
	}
}

package effort

// Fitted is the model that [game.GradeModel] names. Change that name with it, so
// that stored grades are known to be stale.
var Fitted = Model{
	Base: 2277, Slopes: [3]int32{47, 76, 118},
	Weights: Weights{
		Adding:            39,
		Subtracting:       50,
		TermIsOne:         -34,
		TermIsRound:       71,
		BothRound:         -69,
		TakenFromLarge:    21,
		OnMadeNumber:      18,
		EarlySum:          59,
		LongEarlySum:      38,
		AdjustsOver50:     33,
		AdjustsOver100:    69,
		Multiplying:       138,
		TinyProduct:       -38,
		TimesLargeTile:    -39,
		HundredTimes:      -53,
		TensTimesSmall:    37,
		AwkwardTimesSmall: 81,
		NearlyRound:       -39,
		BothAwkward:       115,
		TimesSixToEight:   16,
		Dividing:          163,
		DividesSmall:      -79,
		RoundByRound:      -120,
		DividesOver100:    85,
		NoLarge:           -74,
		TwoOrMoreLarge:    47,
		TargetOver500:     -21,
	},
}

// FittedExtras are not stored in any file, so they may change without a new name.
var FittedExtras = ExtraWeights{
	SpareOne:           -43,
	SpareTwins:         -70,
	SpareMade:          -31,
	SpareDivides:       15,
	SpareEarly:         5,
	SmallDivision:      82,
	DividesMade:        31,
	PastTarget:         -38,
	MakesOne:           -134,
	Carries:            27,
	MakesFactor:        -65,
	TileFactor:         -54,
	LargerFactorIsTile: -43,
	ThreeDeep:          40,
	EndsSubtracting:    56,
	NearProduct:        -39,
	FewerTiles:         -46,
	EachOne:            -41,
}

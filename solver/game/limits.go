package game

// Limits on a variant whose games are all to be worked out, and not just dealt.
const (
	MaxTabulatedSize  = 8
	mostTabulatedTile = 65_535
	// MaxSpan is how far apart the lowest and highest values of interest may be: the
	// targets, and their near misses.
	MaxSpan = 200_000
	// mostSelections and mostGames are several hours' work.
	mostSelections = 200_000_000
	mostGames      = 200_000_000_000
)

// Span returns the lowest and highest values that can be answers to v's games: its
// targets and their near misses. It gives an error if that is past [MaxSpan].
func (v Variant) Span(supply *Supply) (low, high int, err error) {
	first, last := v.Filled().Targets.Bounds()
	within := min(v.Rules.MaxAway(), mostValue)
	if !v.Rules.UseAll {
		within = min(within, max(last, supply.Largest()[0])) // any tile is that near
	}
	low, high = max(first-within, 1), last+within
	if high-low >= MaxSpan {
		return 0, 0, Invalidf("the targets and their near misses span %d values, which is past the limit of %d", high-low+1, MaxSpan)
	}
	return low, high, nil
}

// CheckWork refuses to go through so many selections of v, if that is past the limits.
func (v Variant) CheckWork(selections float64) error {
	if selections > mostSelections {
		return Invalidf("%.0f selections is past the limit of %d", selections, mostSelections)
	}
	if games := selections * float64(v.Filled().Targets.Len()); games > mostGames {
		return Invalidf("%.0f games is past the limit of %d", games, int64(mostGames))
	}
	return nil
}

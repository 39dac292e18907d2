package game

// Limits on a variant whose games are all to be worked out, and not just dealt.
const (
	MaxTabulatedSize  = 8
	mostTabulatedTile = 65_535
	// mostSpan is how far apart the lowest and highest values of interest may be: the
	// targets, and their near misses.
	mostSpan = 200_000
	// mostSelections and mostGames are several hours' work.
	mostSelections = 200_000_000
	mostGames      = 200_000_000_000
)

// Span returns the lowest and highest values that can be answers to the variant's games:
// its targets and their near misses. It gives an error if they are too far apart.
func (s *Supply) Span() (low, high int, err error) {
	first, last := s.variant.Targets.Bounds()
	within := min(s.variant.Rules.MaxAway(), mostValue)
	if !s.variant.Rules.UseAll {
		within = min(within, max(last, s.Largest()[0])) // any tile is that near
	}
	low, high = max(first-within, 1), last+within
	if high-low >= mostSpan {
		const past = "the targets and their near misses span %d values, which is past the limit of %d"
		return 0, 0, Invalidf(past, high-low+1, mostSpan)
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

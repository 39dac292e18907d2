package game

// mostSigned is the most numbers in a position that has a negative one, or a negative
// target. The search can then rule out little, and is slow.
const mostSigned = 6

// ValidatePosition reports why g is not a position under r: some numbers in hand, and a
// target. Unlike a game, it may have a single number, and 0; and with fractions allowed,
// numbers that are negative or not whole.
func (r Rules) ValidatePosition(g Game) error { return r.validate(g, g.validatePosition(r.Fractions)) }

func (g Game) validatePosition(fractions bool) error {
	switch n := len(g.Tiles); {
	case n < 1:
		return Invalidf("a position needs at least one number and a target")
	case n > MaxTiles:
		return Invalidf("%d tiles is past the limit of %d", n, MaxTiles)
	}
	for i := range len(g.Tiles) + 1 {
		role, n := "target", g.Target
		if i < len(g.Tiles) {
			role, n = "tile", g.Tiles[i]
		}
		if n.word > 0 {
			continue
		}
		switch {
		case !fractions && (n.Sign() < 0 || !n.IsWhole()):
			return Invalidf("%s %v is not a positive whole number or 0: it needs the rule that allows fractions",
				role, n)
		case !n.Height().Less(tooLong()):
			return Invalidf("a %s is past the limit of %d digits", role, MaxDigits)
		case n.Sign() < 0 && len(g.Tiles) > mostSigned:
			return Invalidf("with a negative number, %d tiles is past the limit of %d", len(g.Tiles), mostSigned)
		}
	}
	return nil
}

package main

import (
	"slices"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// classicGames are those that the Crystal program takes: six tiles of the standard pool or the
// file's, and a legal target.
type classicGames struct {
	large, usual []int // the large tiles of the file's pool, and of the standard one
	targetGiven  bool
}

func newClassicGames(file *store.File, targetGiven bool) *classicGames {
	_, usual := game.Variant{}.Piles()
	c := &classicGames{usual, usual, targetGiven}
	if file != nil && file.Header().HasSteps() {
		_, c.large = file.Header().Variant.Piles()
	}
	return c
}

func (c *classicGames) isTile(n game.Number) bool {
	word, small := n.Int64()
	tile := int(word)
	return small && (tile <= game.MaxSmall || slices.Contains(c.usual, tile) || slices.Contains(c.large, tile))
}

func isLegalTarget(n game.Number) bool {
	target, small := n.Int64()
	return small && game.MinTarget <= target && target <= game.MaxTarget
}

// allowAnarchy takes any game but one with a 0, as the Crystal program does.
func allowAnarchy(g game.Game) error {
	if slices.ContainsFunc(g.Tiles, game.Int(0).Equal) {
		return game.Invalidf("tile 0 is not a positive whole number; lookup takes it")
	}
	return nil
}

func (c *classicGames) allow(g game.Game) error {
	if err := allowAnarchy(g); err != nil {
		return err
	}
	const advice = "; use -a for any game"
	switch stray := slices.IndexFunc(g.Tiles, func(n game.Number) bool { return !c.isTile(n) }); {
	case len(g.Tiles) != game.Size:
		return game.Invalidf("a game has %d tiles and a target, not %d%s", game.Size, len(g.Tiles), advice)
	case stray < 0 && isLegalTarget(g.Target):
		return nil
	case !c.targetGiven && isLegalTarget(g.Tiles[0]) && c.isTile(g.Target):
		return game.Invalidf("the target goes last: if it is %v, give --target-first or --target %[1]v", g.Tiles[0])
	case stray >= 0:
		return game.Invalidf("tile %v is not 1 to 10 or one of %v%s", g.Tiles[stray], c.large, advice)
	}
	return game.Invalidf("target %v is not from %d to %d%s", g.Target, game.MinTarget, game.MaxTarget, advice)
}

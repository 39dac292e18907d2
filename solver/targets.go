package solver

import (
	"context"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/forward"
)

// Answers are those of [Solve] for some tiles, to each of a run of targets.
type Answers struct {
	whole, all *forward.Answers // whole may be nil
}

// MaxTargets is the longest run of targets that [SolveTargets] takes.
const MaxTargets = 1024

// SolveTargets answers the targets from first to last, all from one set of tables. Its errors are
// those of [Solve], with no answers.
func SolveTargets(ctx context.Context, tiles []game.Number, first, last int, opts Options) (a *Answers, err error) {
	g := game.Game{Tiles: tiles, Target: game.Int(int64(last))}
	if err := opts.Validate(g); err != nil {
		return nil, err
	}
	if first < 1 || first > last || last-first >= MaxTargets || last > game.Endless/4 {
		return nil, game.Invalidf("a run of targets cannot go from %d to %d", first, last)
	}
	ctx, cancel := opts.limit(ctx)
	defer cancel()
	// Past six tiles, or where a peak may not fit a word, the search breaks ties in a way of its own.
	most := game.Size
	if _, fits := opts.Rules.Most(tiles).Int64(); !fits && len(tiles) <= game.Size && opts.Rules.IsPlain() &&
		(!opts.Rules.Fractions || opts.Rules.UseAll) {
		most = 0
	}
	a = new(Answers)
	if whole, comesFirst := opts.inWholeNumbers(g); comesFirst {
		a.whole, err = forward.Tabulate(ctx, g, int64(first), most, whole.job())
	}
	if err == nil {
		a.all, err = forward.Tabulate(ctx, g, int64(first), most, opts.job())
	}
	return a, err
}

// Answer fills in dst, and reuses its Steps. Its game must have the same tiles, and one of the targets.
// It reports whether that is settled: an answer that is very long or very far off is left to [Solve].
func (a *Answers) Answer(dst *game.Answer) (settled bool) {
	return a.whole != nil && a.whole.Answer(dst) && dst.Found || a.all.Answer(dst)
}

// SharedFrom returns about how many games on so many tiles take [Solve] as long as [SolveTargets] takes
// for them all, or 0 if it would settle none.
func SharedFrom(tiles int, rules game.Rules) int {
	if tiles > game.MaxTabulatedSize || tiles > game.Size && rules.UseAll {
		return 0
	}
	games := 2 << (2 * max(tiles-game.Size, 0))
	if rules.Fractions {
		games *= 4
	}
	if !rules.IsPlain() && tiles > 4 {
		games *= 16
	}
	return games
}

// MayBeSlow reports whether a game on so many tiles may take long enough for a person to notice.
func MayBeSlow(tiles int, rules game.Rules) bool {
	return tiles > game.Size || tiles == game.Size && rules.Fractions || tiles > 4 && !rules.IsPlain()
}

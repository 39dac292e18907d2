package stats

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

// Short ways to ask about a file's own variant. Their errors are those of a [Source].

// Tabulate counts the games of file that filter takes by one or two keys, and returns the
// rows that have any in ascending order. If weighted, each selection counts as often
// as the pool can deal it.
func Tabulate(ctx context.Context, file *store.File, filter Filter, weighted bool, keys ...Key) ([]Row, error) {
	survey, err := Of(file).Survey(ctx, Question{Filter: filter, Weighted: weighted, Tables: [][]Key{keys}})
	if err != nil {
		return nil, err
	}
	return survey.Tables[0], nil
}

// Count returns how many games [Find] would visit.
func Count(ctx context.Context, file *store.File, q Query) (int, error) {
	return Of(file).Count(ctx, q)
}

// Find calls visit with the answer to each game that q takes, in ascending order of tiles
// and target unless q says otherwise, until one call fails. The answer is valid only
// during the call.
func Find(ctx context.Context, file *store.File, q Query, visit func(game.Answer) error) error {
	return Search(ctx, Of(file), q, func(answers *[]game.Answer, result *lookup.Result) error {
		*answers = append(*answers, result.Answer)
		result.Steps = nil // or its room would be reused
		return nil
	}, func(answers *[]game.Answer) (err error) {
		for i := 0; i < len(*answers) && err == nil; i++ {
			err = visit((*answers)[i])
		}
		*answers = (*answers)[:0]
		return err
	})
}

// Each is [Find] on all cores. For each run of games, work fills a T, and then finish
// empties it: one at a time, and in order. A grade is zero unless q needs grades, which
// must then be in the file.
func Each[T any](ctx context.Context, file *store.File, q Query, work func(into *T, a *game.Answer, grade game.Grade), finish func(*T) error) error {
	cache, graded := new(solver.Cache[game.Grades]), q.NeedsGrades()
	return Search(ctx, Of(file), q, func(into *T, result *lookup.Result) error {
		var grade game.Grade
		if graded {
			tiles, _ := result.Game.Selection()
			grades, err := cache.Get(tiles, file.Grades)
			if err != nil {
				return err
			}
			target, _ := result.Game.Target.Int64()
			grade = grades[target-game.MinTarget]
		}
		work(into, &result.Answer, grade)
		return nil
	}, finish)
}

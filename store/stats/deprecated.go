package stats

import (
	"cmp"

	"github.com/numbers/numbers/solver/game"
)

// The deprecated fields of a filter and a query are read here alone.

func only(n *int) *game.Range {
	if n == nil {
		return nil
	}
	return game.Of(*n)
}

// modern returns f with all that it asks in Only.
func (f Filter) modern() Filter {
	f.Only.Large = f.Only.Large.Within(only(f.Large))
	if f.MinTarget != 0 || f.MaxTarget != 0 {
		f.Only.Targets = f.Only.Targets.Within(game.Between(cmp.Or(f.MinTarget, game.MinTarget), cmp.Or(f.MaxTarget, game.Endless)))
	}
	f.Large, f.MinTarget, f.MaxTarget = nil, 0, 0
	return f
}

// modern returns q with all that it asks in Only and Order.
func (q Query) modern() (Query, error) {
	if q.MinPeak < 0 {
		return q, game.Invalidf("a peak cannot be negative")
	}
	r := &q.Only
	r.Steps, r.Unsolvable = r.Steps.Within(only(q.Steps)), r.Unsolvable || q.Unsolvable
	if q.MinPeak > 0 {
		r.Peak = r.Peak.Within(game.Between(int(q.MinPeak), game.Endless))
	}
	noDistance := new(game.Range)
	if q.Away != nil && r.None && r.Away == nil {
		r.Away, r.None = noDistance, false
	} else if q.Away != nil {
		r.Away, r.None = r.Away.Within(only(q.Away)), false
	}
	if q.None {
		r.Away, r.None = noDistance, r.None || r.Away == nil
	}
	if q.ByPeak {
		q.Order = Peak
	}
	return Query{Filter: q.Filter, Order: q.Order, Limit: q.Limit, Offset: q.Offset}, nil
}

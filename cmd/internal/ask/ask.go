// Package ask joins the libraries' calls into what the commands and the HTTP
// API both offer, so that the two cannot drift apart.
package ask

import (
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store/lookup"
)

// A Question is what to find out about a game.
type Question struct {
	Options solver.Options
	Many    bool // every distinct solution
	Grade   bool
}

// A Reply has at least one result, even if its search was stopped.
type Reply struct {
	Results []lookup.Result
	Rating  *puzzle.Rating // nil unless it was asked for and finished
}

// Ask puts the question about g. Its errors are those of [lookup.Tablebase.Best].
func (q Question) Ask(ctx context.Context, base *lookup.Tablebase, g game.Game) (reply Reply, err error) {
	if q.Many {
		reply.Results, err = base.All(ctx, g, q.Options)
	} else {
		reply.Results = make([]lookup.Result, 1)
		reply.Results[0], err = base.Best(ctx, g, q.Options)
	}
	if err != nil || !q.Grade {
		return reply, err
	}
	var rating puzzle.Rating
	if reply.Results[0].Exact() {
		if rating, err = puzzle.Grade(ctx, g, q.Options); err != nil {
			return reply, err
		}
	}
	reply.Rating = &rating
	return reply, nil
}

// Deal deals games, and solves each only if its answer or grade is wanted.
func Deal(ctx context.Context, opts puzzle.DealOptions, answers, grade bool, visit func(Reply) error) error {
	// With no file, a seed gives the same key whatever has been imported.
	live := lookup.New(nil)
	return puzzle.Deal(ctx, opts, func(g game.Game) (err error) {
		reply := Reply{Results: []lookup.Result{{Answer: game.Answer{Game: g}}}}
		if answers || grade {
			if reply, err = (Question{Grade: grade}).Ask(ctx, live, g); err != nil {
				return err
			}
		}
		return visit(reply)
	})
}

// Mark reads and marks an answer. One that cannot be read is just not valid.
func Mark(g game.Game, rules game.Rules, answer string) puzzle.Verdict {
	attempt, err := notation.ParseAttempt(answer)
	if err != nil {
		return puzzle.Verdict{Reason: err.Error()}
	}
	return puzzle.Mark(g, rules, attempt)
}

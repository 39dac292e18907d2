package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// Marked is a verdict and, if it was asked for, what was possible.
type Marked struct {
	puzzle.Verdict
	Best  *game.Answer
	Steps []game.Step // of a valid answer, if they were asked for
}

// Check marks an entry's answer. If the error is [Stopped], the verdict stands but
// the best answer is unproven.
func (s *Service) Check(ctx context.Context, r *Request, entry *notation.Entry) (Marked, error) {
	if entry.Answer == nil {
		return Marked{}, game.Invalidf("the line has no %q: name the answer's field with %s", cmp.Or(r.List.AnswerField, "answer"), r.name("answer-field"))
	}
	if r.Search.Rules.MustUse != (game.Locked{}) {
		if err := r.Search.Rules.Validate(entry.Game); err != nil {
			return Marked{}, err
		}
	}
	answer := *entry.Answer
	if r.Check.Extract {
		answer = notation.Extract(answer)
	}
	marked := Marked{Verdict: puzzle.Check(entry.Game, r.Search.Rules, answer)}
	if r.Check.Extract && marked.Code == game.FoulUnreadable && answer == *entry.Answer {
		marked.Reason = "no answer is marked, so all of the text was read: " + marked.Reason
	}
	if r.Check.Working && marked.Valid {
		attempt, _ := notation.ParseAttempt(answer) // it has just been judged valid
		_, marked.Steps, _ = r.Search.Rules.Working(entry.Game, attempt)
	}
	if !r.Check.Best {
		return marked, nil
	}
	var reply Reply
	nearest := *r
	nearest.Search.Quick = r.Search.Quick || r.door == CommandLine // only the distance matters
	err := s.Lookup(ctx, &nearest, entry.Game, &reply)
	if len(reply.Results) > 0 {
		marked.Best = &reply.Results[0].Answer
	}
	return marked, err
}

// Advice is the best way on from a player's hand.
type Advice struct {
	game.Answer
	// Idea is a nudge towards it, under Easiest, if it takes any steps.
	Idea string
}

// Hint finds the way on from the values in hand, which stand in for a game's tiles.
func (s *Service) Hint(ctx context.Context, r *Request, hand game.Game) (advice Advice, err error) {
	err = s.search(ctx, r, len(hand.Tiles), func(ctx context.Context, opts solver.Options) (err error) {
		advice.Answer, err = puzzle.HintWith(ctx, hand, puzzle.HintOptions{Search: opts, Easiest: r.Want.Easiest})
		return err
	})
	rules := r.Search.Rules
	if err == nil && r.Want.Easiest && len(advice.Steps) > 0 && rules == (game.Rules{Within: rules.Within}) {
		advice.Idea = puzzle.Explain(advice.Answer).Idea
	}
	return advice, err
}

package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// Marked is a verdict, and whatever else was asked about the answer.
type Marked struct {
	puzzle.Verdict
	Sample int // its place among the game's answers
	Best   *game.Answer
	Review *puzzle.Review // nil also if the search was stopped
	Steps  []game.Step    // of a valid answer
}

// Check marks an entry's answer, or each of its samples. If the error is [Stopped], the
// verdicts stand, but the best answer is unproven and a review may be missing.
func (s *Service) Check(ctx context.Context, r *Request, entry *notation.Entry) ([]Marked, error) {
	answers, err := r.answersOf(entry)
	if err != nil {
		return nil, err
	}
	if err := r.Search.Validate(entry.Game); err != nil && (r.Search.Rules.MustUse != game.Locked{} || r.List.Scope.Validate(entry.Game) != nil) {
		return nil, err
	}
	var best *game.Answer
	if r.Check.Best {
		var reply Reply
		nearest := *r
		nearest.Search.Quick = r.Search.Quick || r.door == CommandLine // only the distance matters
		err = s.Lookup(ctx, &nearest, entry.Game, &reply)
		if len(reply.Results) > 0 {
			best = &reply.Results[0].Answer
		}
	}
	all := make([]Marked, len(answers))
	for i, answer := range answers {
		all[i].Sample, all[i].Best = i, best
		err = cmp.Or(err, s.mark(ctx, r, entry.Game, answer, &all[i]))
	}
	return all, err
}

func (r *Request) answersOf(entry *notation.Entry) ([]string, error) {
	switch {
	case entry.Answer == nil:
		return nil, game.Invalidf("the line has no %q: name the answer's field with %s", cmp.Or(r.List.AnswerField, "answer"), r.name("answer-field"))
	case r.Check.Samples && entry.Samples() == nil:
		return nil, game.Invalidf("with %s, the answer must be a JSON array", r.name("samples"))
	case r.Check.Samples:
		return entry.Samples(), nil
	case r.Check.Extract && entry.Parts != nil:
		return nil, game.Invalidf("the answer is an array: if it holds separate answers, give %s", r.name("samples"))
	}
	return []string{*entry.Answer}, nil
}

func (s *Service) mark(ctx context.Context, r *Request, g game.Game, text string, marked *Marked) error {
	answer := text
	if r.Check.Extract {
		answer = notation.Extract(text)
	}
	marked.Verdict = puzzle.Check(g, r.Search.Rules, answer)
	if r.Check.Extract && marked.Code == game.FoulUnreadable && answer == text {
		marked.Reason = "no answer is marked, so all of the text was read: " + marked.Reason
	}
	if r.Check.Working && marked.Valid {
		attempt, _ := notation.ParseAttempt(answer) // it has just been judged valid
		_, marked.Steps, _ = r.Search.Rules.Working(g, attempt)
	}
	if !r.Check.Review {
		return nil
	}
	return s.search(ctx, r, len(g.Tiles), func(ctx context.Context, opts solver.Options) error {
		review, err := puzzle.ReviewOf(ctx, g, answer, opts)
		if err == nil {
			marked.Review = &review
		}
		return err
	})
}

// Moves lists the steps from a position, best first.
func (s *Service) Moves(ctx context.Context, r *Request, position game.Game) (moves []puzzle.Move, err error) {
	err = s.search(ctx, r, len(position.Tiles), func(ctx context.Context, opts solver.Options) (err error) {
		moves, err = puzzle.Moves(ctx, position, opts)
		return err
	})
	return moves, err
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
	if err == nil && r.Want.Easiest && len(advice.Steps) > 0 && len(hand.Tiles) <= puzzle.MaxStudied {
		advice.Idea = puzzle.ExplainUnder(advice.Answer, r.Search.Rules).Idea
	}
	return advice, err
}

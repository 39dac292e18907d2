package service

import (
	"cmp"
	"context"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/prose"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/notation"
	"github.com/numbers/numbers/solver/puzzle"
)

// A CheckRequest says how to read an answer, and what to add to its verdict.
type CheckRequest struct {
	Search              Search
	AnswerField         string
	Extract, Samples    bool
	Best, Review, Steps bool
	Grade               bool
	Pattern             string
}

// Searches reports whether each game takes a search, which a plain check does not.
func (r *CheckRequest) Searches() bool { return r.Best || r.Review }

// Marked is a verdict, and whatever else was asked about the answer.
type Marked struct {
	puzzle.Verdict
	Rules  game.Rules
	Sample int // its place among the game's answers
	Best   *game.Answer
	Review *puzzle.Review // nil also if the search was stopped
}

// Check marks an entry's answer, or each of its samples. If the error is [Stopped], the
// verdicts stand, but the best answer is unproven and a review may be missing.
func (s *Service) Check(ctx context.Context, r *CheckRequest, entry *list.Entry) ([]Marked, error) {
	answers, err := r.answersOf(entry)
	if err != nil {
		return nil, err
	}
	if err := r.allow(entry.Game); err != nil {
		return nil, err
	}
	var best *game.Answer
	if r.Best {
		var reply Reply
		nearest := LookupRequest{r.Search, Wanted{Answers: true}}
		nearest.Search.Quick = r.Search.Quick || r.Search.Door == CommandLine // only the distance matters
		err = s.Lookup(ctx, &nearest, entry.Game, &reply)
		if err != nil && !IsStopped(err) {
			return nil, err
		}
		best = &reply.Results[0].Answer
	}
	all := make([]Marked, len(answers))
	for i, answer := range answers {
		all[i] = Marked{Rules: r.Search.Rules, Sample: i, Best: best}
		err = cmp.Or(err, s.mark(ctx, r, entry.Game, answer, &all[i]))
	}
	return all, err
}

// allow takes any position that can be written, even one that the solver would refuse, unless it
// lacks a tile that must be used.
func (r *CheckRequest) allow(g game.Game) error {
	rules := &r.Search.Rules
	written := list.Options{Syntax: notation.Syntax{Positions: true, Fractions: rules.Fractions}}
	if err := r.Search.Validate(g); err != nil && (rules.MustUse != game.Locked{} || written.Validate(g) != nil) {
		return err
	}
	return nil
}

func (r *CheckRequest) answersOf(entry *list.Entry) ([]string, error) {
	spell := r.Search.Door.Spell
	switch {
	case entry.Answer == nil:
		field := cmp.Or(r.AnswerField, "answer")
		return nil, game.Invalidf("the line has no %q: name the answer's field with %s", field, spell("answer-field"))
	case r.Samples && entry.Samples() == nil:
		return nil, game.Invalidf("with %s, the answer must be a JSON array", spell("samples"))
	case r.Samples:
		return entry.Samples(), nil
	case r.Extract && entry.Parts != nil:
		return nil, game.Invalidf("the answer is an array: if it holds separate answers, give %s", spell("samples"))
	}
	return []string{*entry.Answer}, nil
}

func (s *Service) mark(ctx context.Context, r *CheckRequest, g game.Game, text string, marked *Marked) error {
	answer := text
	if r.Extract {
		answer = prose.Extract(text)
	}
	marked.Verdict = puzzle.Check(g, r.Search.Rules, answer)
	if r.Extract && marked.Code == "unreadable" && answer == text {
		marked.Reason = "no answer is marked, so all of the text was read: " + marked.Reason
	}
	if !r.Review {
		return nil
	}
	return s.runOn(ctx, g.Tiles, r.Search, func(ctx context.Context, opts solver.Options) error {
		review, err := puzzle.ReviewOf(ctx, g, answer, opts)
		if err == nil {
			marked.Review = &review
		}
		return err
	})
}

package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/pattern"
	"github.com/numbers/numbers/cmd/internal/prose"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
)

// A CheckRequest says how to read an answer, and what to add to its verdict.
type CheckRequest struct {
	Search              Search
	AnswerField         string
	Extract, Samples    bool
	Best, Review, Steps bool
	Grade               bool
	Sheet               bool             // each row answers several games
	Pattern             *pattern.Pattern // nil for the usual marks
	// Reward marks for a trainer. An answer that is only given in passing is not marked, and a
	// claim that cannot be settled is just not correct.
	Reward bool
}

// Searches reports whether each game takes a search, which a plain check does not.
func (r *CheckRequest) Searches() bool { return r.Best || r.Review || r.Grade }

// Marked is a verdict, and whatever else was asked about the answer.
type Marked struct {
	puzzle.Verdict
	// Correct means exact, or right that there is no solution. Unproven means that the search
	// for one was stopped, so nobody knows.
	Correct, Unproven bool
	Answer            *string // what was extracted, or nil if nothing is marked
	Tagged            bool    // it cannot be read as it is, but has an answer to extract
	Rules             game.Rules
	Question, Sample  int // its game's number on a sheet, from 1, and its own place among that game's answers
	Best              *game.Answer
	Rating            *puzzle.Rating // nil also if the search was stopped
	Review            *puzzle.Review // the same
}

func (m *Marked) claimsImpossible() bool { return m.Code == puzzle.CodeClaim }

// Check marks an entry's answer, or each of its samples. If the error is [Stopped], the
// verdicts stand, but whatever takes a search may be unproven or missing.
func (s *Service) Check(ctx context.Context, r *CheckRequest, entry *list.Entry) ([]Marked, error) {
	answers, err := r.answersOf(entry)
	if err != nil {
		return nil, err
	}
	if err := r.allow(entry.Game); err != nil {
		return nil, err
	}
	var stopped error
	all := make([]Marked, len(answers))
	searches := r.Best || r.Grade
	for i, text := range answers {
		m := &all[i]
		m.Sample = i
		answer := r.mark(entry.Game, text, m)
		searches = searches || m.claimsImpossible()
		if !r.Review {
			continue
		}
		m.Review, err = s.review(ctx, r.Search, entry.Game, answer)
		if err != nil && !IsStopped(err) {
			return nil, err
		}
		stopped = cmp.Or(stopped, err)
	}
	if searches {
		err = s.setAgainstBest(ctx, r, entry.Game, all)
	}
	if r.Reward && !r.Searches() && (IsStopped(err) || errors.Is(err, game.ErrInvalid)) {
		return all, ctx.Err()
	}
	return all, cmp.Or(err, stopped)
}

// allow takes any position that can be written, even one that the solver would refuse, unless it
// lacks a tile that must be used.
func (r *CheckRequest) allow(g game.Game) error {
	rules := &r.Search.Rules
	written := game.Rules{Fractions: rules.Fractions, Decimals: rules.Decimals, Operators: rules.Operators}
	if rules.MustUse == (game.Locked{}) && written.ValidatePosition(g) == nil {
		return nil
	}
	return r.Search.Validate(g)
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

// mark fills in what takes no search, and returns the answer that it read.
func (r *CheckRequest) mark(g game.Game, text string, m *Marked) string {
	if r.Extract {
		reading := prose.Read(text, r.Pattern)
		text = reading.Answer
		if reading.Marked && (!r.Reward || !reading.InPassing) {
			m.Answer = &reading.Answer
		}
	}
	m.Rules = r.Search.Rules
	m.Verdict = puzzle.Check(g, m.Rules, text)
	if m.Answer != nil && m.Code == puzzle.CodeUnreadable && strings.Contains(text, " or ") {
		if guess, v := worstGuess(g, m.Rules, text); v.Code != puzzle.CodeClaim {
			text, m.Verdict = guess, v
		}
	}
	m.Correct = m.Exact
	switch {
	case m.Code != puzzle.CodeUnreadable:
	case !r.Extract:
		m.Tagged = prose.Read(text, nil).Marked
	case m.Answer == nil:
		m.Reason = "no answer is marked, so all of the text was read: " + m.Reason
	}
	return text
}

// worstGuess marks "A or B", of which both must be right.
func worstGuess(g game.Game, rules game.Rules, answer string) (guess string, worst puzzle.Verdict) {
	for i, each := range strings.Split(answer, " or ") {
		each = strings.TrimSuffix(each, ",")
		if v := puzzle.Check(g, rules, each); i == 0 || worst.Valid && (!v.Valid || worst.Away.Less(v.Away)) {
			guess, worst = each, v
		}
	}
	return guess, worst
}

func (s *Service) review(ctx context.Context, search Search, g game.Game, answer string) (*puzzle.Review, error) {
	var review puzzle.Review
	search.Rules.Within = cmp.Or(search.Rules.Within, game.FurthestScored)
	err := s.runOn(ctx, g.Tiles, search, func(ctx context.Context, opts solver.Options) (err error) {
		review, err = puzzle.ReviewOf(ctx, g, answer, opts)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &review, nil
}

// setAgainstBest looks g up, once for all its answers, and settles any claim that it has no solution.
func (s *Service) setAgainstBest(ctx context.Context, r *CheckRequest, g game.Game, all []Marked) error {
	nearest := LookupRequest{r.Search, Wanted{Answers: true, Grade: r.Grade}}
	nearest.Search.Quick = r.Search.Quick || r.Search.Door == CommandLine || !r.Best // only the distance matters
	nearest.Search.Rules.Within = game.ExactOnly
	if r.Best {
		nearest.Search.Rules.Within = min(cmp.Or(r.Search.Rules.Within, game.FurthestScored), game.FurthestScored)
	}
	var reply Reply
	err := s.Lookup(ctx, &nearest, g, &reply)
	if err != nil && !IsStopped(err) {
		return err
	}
	best := &reply.Results[0].Answer
	for i := range all {
		m := &all[i]
		m.Rating = reply.Rating
		if r.Best {
			m.Best = best
		}
		switch {
		case !m.claimsImpossible():
		case best.Exact():
			m.Reason += ", but there is one"
		case best.Proven:
			m.Correct = true
			m.Reason += ", which is right"
		default:
			m.Unproven = true
			m.Reason += fmt.Sprint(", which is unproven: ", err)
		}
	}
	return err
}

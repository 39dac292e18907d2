package render

import (
	"fmt"

	"github.com/numbers/numbers/solver/puzzle"
)

var reviewColumns = []verdictColumn{
	{"review", ifReviewed(writeReviewed)},
	{"lost_at", ifReviewed(func(m *verdictRow) { m.optional(m.Review.LostAt, m.Review.LostAt > 0) })},
	{"instead", ifReviewed(func(m *verdictRow) {
		if m.present(m.Review.Instead != nil) {
			m.word(m.Review.Instead.String())
		}
	})},
	{"solution", ifReviewed(func(m *verdictRow) { m.optionalText(m.Review.Solution) })},
}

func ifReviewed(write func(*verdictRow)) func(*verdictRow) {
	return func(m *verdictRow) {
		if m.present(m.Review != nil) {
			write(m)
		}
	}
}

// writeReviewed writes what each step left possible. In CSV, that is JSON in one cell.
func writeReviewed(m *verdictRow) {
	var items []byte
	for _, move := range m.Review.Moves {
		item := newEncoder(items, InlineItems)
		item.field("step").word(move.Step.String())
		item.field("away").optionalNumber(move.Best.Away(), move.Best.Found)
		item.field("steps_left").optional(len(move.Best.Steps), move.Best.Found)
		items = item.end()
	}
	m.array(items)
}

func appendReviewText(dst []byte, review *puzzle.Review) []byte {
	switch {
	case review == nil:
		return dst
	case len(review.Moves) == 0:
		return append(dst, "There is no legal step to review.\n"...)
	case !review.Best.Found:
		return append(dst, "Nothing near enough could be made, so no step lost anything.\n"...)
	case review.LostAt == 0:
		best := review.Moves[len(review.Moves)-1].Best
		if len(best.Steps) == 0 {
			return append(dst, "No step lost anything.\n"...)
		}
		return fmt.Appendf(dst, "No step lost anything: %v is still there, in %s more.\n",
			best.Value, Count(len(best.Steps), "step"))
	}
	was, now := review.Lost, review.Moves[review.LostAt-1].Best
	if now.Found {
		dst = fmt.Appendf(dst, "Step %d lost it: the best is now %v.", review.LostAt, now.Value)
	} else {
		dst = fmt.Appendf(dst, "Step %d lost it: nothing near enough is left.", review.LostAt)
	}
	if len(was.Steps) == 0 || review.Instead == nil {
		return fmt.Appendf(dst, " %v was already in hand.\n", was.Value)
	}
	return fmt.Appendf(dst, " %s would have kept %v.\n", review.Instead.Operation(), was.Value)
}

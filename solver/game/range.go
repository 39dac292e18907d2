package game

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
)

// A Range is a set of whole numbers, such as 1-10,25,50. Where an option is a
// range, nil leaves it open.
type Range struct {
	listed []span // as given
	spans  []span // ascending and apart
}

type span struct{ low, high int }

// Endless is the top of a range that has none.
const Endless = math.MaxInt

// Between returns the range from low to high, ends included.
func Between(low, high int) *Range { return new(Range).With(low, high) }

// Of returns the range that lists these numbers.
func Of(numbers ...int) *Range {
	r := new(Range)
	for _, n := range numbers {
		r = r.With(n, n)
	}
	return r
}

// With returns r and the numbers from low to high.
func (r *Range) With(low, high int) *Range {
	if low > high {
		return r
	}
	with := &Range{listed: append(slices.Clip(r.listed), span{low, high})}
	byLow := func(a, b span) int { return cmp.Compare(a.low, b.low) }
	for _, s := range slices.SortedFunc(slices.Values(with.listed), byLow) {
		if last := len(with.spans) - 1; last >= 0 && s.low-1 <= with.spans[last].high {
			with.spans[last].high = max(with.spans[last].high, s.high)
		} else {
			with.spans = append(with.spans, s)
		}
	}
	return with
}

// Intersect returns the numbers that are in both r and other. It is nil only if both are.
func (r *Range) Intersect(other *Range) *Range {
	if r == nil || other == nil {
		return cmp.Or(r, other)
	}
	var both []span
	for _, a := range r.spans {
		for _, b := range other.spans {
			if low, high := max(a.low, b.low), min(a.high, b.high); low <= high {
				both = append(both, span{low, high})
			}
		}
	}
	return &Range{listed: both, spans: both}
}

// Has reports whether n is in r. A nil range has every number.
func (r *Range) Has(n int) bool {
	return r == nil || slices.ContainsFunc(r.spans, func(s span) bool { return s.low <= n && n <= s.high })
}

func (r *Range) equal(other *Range) bool { return slices.Equal(r.spans, other.spans) }

// Bounds returns the least and the greatest number of r. If r is empty, low is the larger.
func (r *Range) Bounds() (low, high int) {
	if r == nil {
		return 0, Endless
	}
	if len(r.spans) == 0 {
		return 0, -1
	}
	return r.spans[0].low, r.spans[len(r.spans)-1].high
}

// Len returns how many numbers r has, or [Endless].
func (r *Range) Len() (n int) {
	if _, high := r.Bounds(); high == Endless {
		return Endless
	}
	for _, s := range r.spans {
		n += s.high - s.low + 1
	}
	return n
}

// All yields the numbers of r in ascending order, each once.
func (r *Range) All() iter.Seq[int] { return numbersOf(r.spans) }

// Spans yields the least and the greatest number of each unbroken part of r, in ascending order.
func (r *Range) Spans() iter.Seq2[int, int] {
	return func(yield func(low, high int) bool) {
		for _, s := range r.spans {
			if !yield(s.low, s.high) {
				return
			}
		}
	}
}

func numbersOf(spans []span) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, s := range spans {
			for n := s.low; n <= s.high; n++ {
				if !yield(n) {
					return
				}
			}
		}
	}
}

// first returns up to n of the numbers as they were given, so one that was given twice comes twice.
func (r *Range) first(n int) (numbers []int) {
	for number := range numbersOf(r.listed) {
		if len(numbers) == n {
			break
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// String returns r as in "1-10,25,50-".
func (r *Range) String() string {
	if r == nil {
		return "0-"
	}
	return spell(r.spans)
}

func spell(spans []span) string {
	var text []byte
	for i, s := range spans {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(s.low), 10)
		if s.high == Endless {
			text = append(text, '-')
		} else if s.high > s.low {
			text = strconv.AppendInt(append(text, '-'), int64(s.high), 10)
		}
	}
	return string(text)
}

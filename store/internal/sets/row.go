package sets

import (
	"slices"

	"github.com/numbers/numbers/solver/record"
)

// Shorten takes out of a row the values that need more steps than maxSteps, unless that is 0.
func Shorten(r *record.Row, maxSteps int) {
	for i := 0; maxSteps > 0 && i < len(r.Made); i++ {
		longer := Above([]uint64{r.Steps[0][i], r.Steps[1][i], r.Steps[2][i]}, maxSteps)
		r.Made[i] &^= longer
		for _, set := range r.Steps {
			set[i] &^= longer
		}
	}
}

// Outcomes returns that of each value of a row as a target, where a miss may be so far away.
// Of two values that are as near, the answer is the one with fewer steps.
func Outcomes(r *record.Row, within int) []record.Outcome {
	outcomes := make([]record.Outcome, r.High-r.Low+1)
	digits := slices.Concat(r.Steps[:], r.More)
	var last record.Outcome // as seen from the value in hand
	visit := func(place int) {
		word, bit := place/64, place%64
		last.Away++
		if r.Made[word]>>bit&1 != 0 {
			last = record.Outcome{Found: true}
			for i, set := range digits {
				last.Steps |= int(set[word]>>bit&1) << i
			}
		}
		best := &outcomes[place]
		better := !best.Found || last.Away < best.Away || last.Away == best.Away && last.Steps < best.Steps
		if last.Found && last.Away <= within && better {
			*best = last
		}
	}
	for place := range outcomes {
		visit(place)
	}
	last = record.Outcome{}
	for place := range slices.Backward(outcomes) {
		visit(place)
	}
	return outcomes
}

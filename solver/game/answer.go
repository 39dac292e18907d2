package game

import (
	"fmt"
	"strings"
)

// An Answer is the best way found to play a game.
type Answer struct {
	Game Game
	// Found is false if nothing comes near enough; then there is no value.
	Found bool
	Value Number
	// Steps make the value. A tile by itself needs none.
	Steps []Step
	// Proven is false if the search was stopped before it ruled out better.
	Proven bool
	// Joins is how many tiles are written after another, as part of one number. Numeral is
	// the text of such a number, if that is the whole answer.
	Joins   int    `json:",omitempty"`
	Numeral string `json:",omitempty"`
	// AsTile is nearly always 0. It marks each operand that is a tile although an
	// equal result is in hand: bit 2i for the left of step i, and 2i+1 for the right.
	AsTile uint64 `json:",omitempty"`
}

// Away returns how far a found answer is from the target.
func (a Answer) Away() Number { return a.Value.Sub(a.Game.Target).Abs() }

// Exact reports whether a reaches the target.
func (a Answer) Exact() bool { return a.Found && a.Value.Equal(a.Game.Target) }

// StepCount returns how long a is: the tiles that it uses, less one.
func (a Answer) StepCount() int {
	count := a.Joins
	for i := range a.Steps {
		if !a.Steps[i].Op.IsUnary() {
			count++
		}
	}
	return count
}

// AppendAlone appends the number that an answer of no steps is, as it is written.
func (a *Answer) AppendAlone(dst []byte) []byte {
	if a.Numeral != "" {
		return append(dst, a.Numeral...)
	}
	return a.Value.Append(dst)
}

// Peak returns the largest result of any step, or 0 if there are no steps.
func (a Answer) Peak() Number {
	var peak Number
	for _, step := range a.Steps {
		if peak.Less(step.Result) {
			peak = step.Result
		}
	}
	return peak
}

// String returns the answer as in "50 3 7 → 144: 50×3=150; 150-7=143 (1 away)".
func (a Answer) String() string {
	steps := make([]string, len(a.Steps))
	for i, step := range a.Steps {
		steps[i] = step.String()
	}
	switch {
	case !a.Found && a.Proven:
		return a.Game.String() + ": none"
	case !a.Found:
		return a.Game.String() + ": unknown"
	case len(steps) == 0:
		steps = []string{fmt.Sprintf("%s=%v", a.AppendAlone(nil), a.Value)}
	}
	text := a.Game.String() + ": " + strings.Join(steps, "; ")
	if !a.Exact() {
		text += fmt.Sprintf(" (%v away)", a.Away())
	}
	if !a.Proven {
		text += " (unproven)"
	}
	return text
}

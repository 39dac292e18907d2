package game

// A Row tells how each target turns out for one selection. It holds the fewest steps
// that make each value, since how near a miss is follows from which values are made.
type Row struct {
	Low   int    // the first value
	Steps []int8 // for each value from Low, or Unmade
}

// Unmade stands in a [Row] for a value that the tiles cannot make.
const Unmade = -1

// Reset makes r a row of the values from low to high, reusing its room. What it then
// holds is left over from before.
func (r *Row) Reset(low, high int) {
	r.Low = low
	if cap(r.Steps) <= high-low {
		r.Steps = make([]int8, high-low+1)
	}
	r.Steps = r.Steps[:high-low+1]
}

// High returns the last value.
func (r *Row) High() int { return r.Low + len(r.Steps) - 1 }

// A Sweep finds the best answers to ascending targets, in one pass along a row.
type Sweep struct {
	row          *Row
	below, above int // the places of the nearest made values, or past the ends
}

// Sweep starts one from r's first value.
func (r *Row) Sweep() Sweep { return Sweep{row: r, below: -1} }

// Nearest returns how far off the nearest value in the row is, and its steps: the fewer,
// if there are two. The target must be in the row, and no lower than the last.
func (s *Sweep) Nearest(target int) (away, steps int, found bool) {
	at, all := target-s.row.Low, s.row.Steps
	if s.above < at {
		// Most values are made, so the one below is found by looking back.
		for i := at - 1; i >= s.above; i-- {
			if all[i] != Unmade {
				s.below = i
				break
			}
		}
		s.above = at
	}
	for s.above < len(all) && all[s.above] == Unmade {
		s.above++
	}
	for _, made := range [...]int{s.below, s.above} {
		if made < 0 || made == len(all) {
			continue
		}
		if gap := max(made-at, at-made); !found || gap < away || gap == away && int(all[made]) < steps {
			away, steps, found = gap, int(all[made]), true
		}
	}
	return away, steps, found
}

// Row fills dst with the values that r holds.
func (r *Record) Row(dst *Row) {
	dst.Reset(MinValue, MaxValue)
	table := outcomeTable()
	for i := range dst.Steps {
		dst.Steps[i] = max(int8(table[r.Slot(MinValue+i).outcomeIndex()])-int8(firstExact), Unmade)
	}
}

// Shorten takes out the values that need more steps than maxSteps, unless that is 0.
func (r *Row) Shorten(maxSteps int) {
	for i := 0; maxSteps > 0 && i < len(r.Steps); i++ {
		if int(r.Steps[i]) > maxSteps {
			r.Steps[i] = Unmade
		}
	}
}

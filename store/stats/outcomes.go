package stats

import "github.com/numbers/numbers/solver/game"

// The counts of a record's solutions, by steps, share one word.
const countBits = 10

// countByTopByte is what a slot adds to that word, if the last of its three
// bytes is enough to tell. For six slots in seven it is.
var countByTopByte = func() (counts [256]uint64) {
	for top := 1; top < len(counts); top++ {
		if steps, exact := game.Slot(top << 16).Steps(); exact {
			counts[top] = 1 << (steps * countBits)
		}
	}
	return counts
}()

// outcomesOf counts the targets from low, and adds to each one's unsolvable.
func outcomesOf(record *game.Record, low, weight int, unsolvable []int) (o Outcomes) {
	var rest [1 << countBits]uint16
	bySteps, left := skim(record[3*(low-game.MinValue):][:3*len(unsolvable)], &rest)
	for _, i := range rest[:left] {
		slot := record.Slot(low + int(i))
		if steps, exact := slot.Steps(); exact {
			bySteps += 1 << (steps * countBits)
			continue
		}
		unsolvable[i] += weight
		if away, found := awayOf(slot); found && away < len(o.Away) {
			o.Away[away] += weight
		} else {
			o.None += weight
		}
	}
	for steps := range o.Steps {
		o.Steps[steps] = weight * int(bySteps>>(steps*countBits)&(1<<countBits-1))
		o.Solvable += o.Steps[steps]
	}
	o.Games, o.Away[0] = weight*len(unsolvable), o.Solvable
	return o
}

// skim counts the slots that their top byte settles, and lists the rest. It
// meets every game, so it is kept free of branches.
func skim(slots []byte, rest *[1 << countBits]uint16) (bySteps uint64, left int) {
	for i, at := uint16(0), 2; at < len(slots); i, at = i+1, at+3 {
		count := countByTopByte[slots[at]]
		bySteps += count
		rest[left&(len(rest)-1)] = i
		left += int((count - 1) >> 63)
	}
	return bySteps, left
}

func awayOf(slot game.Slot) (away int, found bool) {
	offset, found := slot.Offset()
	return max(offset, -offset), found
}

func (o *Outcomes) add(more *Outcomes) {
	o.Games += more.Games
	o.Solvable += more.Solvable
	o.None += more.None
	for i, n := range more.Away {
		o.Away[i] += n
	}
	for i, n := range more.Steps {
		o.Steps[i] += n
	}
}

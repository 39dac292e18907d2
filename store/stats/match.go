package stats

import (
	"context"
	"sync/atomic"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// A match is a game that a query takes, packed so that matches sort as integers.
// From the top: its rank in the order, its selection's place in the sieve, its
// target's index, and its distance if that is beyond the record.
type match uint64

const (
	targetShift    = 10
	selectionShift = targetShift + 10
	rankShift      = selectionShift + 16 // the largest pool has 46,000 selections
	lastRank       = 1<<(64-rankShift) - 1
)

func appendMatches(found []match, sheet *sheet, order Order, worst match) []match {
	easiest, byPeak, byDistance, shuffled := order == Easiest, order == Peak, order == Furthest, order == Shuffled
	byGrade := easiest || order == Hardest
	for i, o := range sheet.outcomes[:] {
		if o == dropped {
			continue
		}
		m := match(sheet.Index)<<selectionShift | match(i)<<targetShift
		var rank int64
		switch {
		case byGrade:
			rank = int64(sheet.Grades[i].Ease)*gradeValues + int64(sheet.Grades[i].Solutions)
			if easiest {
				rank = lastRank - rank
			}
		case byPeak:
			rank = lastRank - min(sheet.peaks[i], lastRank)
		case byDistance:
			if away := sheet.distance(i); away >= 0 {
				rank = lastRank - int64(away)
			}
		case shuffled:
			rank = int64(scramble(uint64(m)) >> rankShift)
		}
		m |= match(rank) << rankShift
		if m > worst {
			continue
		}
		if o == beyond {
			m |= match(sheet.away[i])
		}
		found = append(found, m)
	}
	return found
}

// scramble is the last stage of SplitMix64.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// A reader turns matches into answers.
type reader struct {
	*sieve
	kept   []atomic.Pointer[store.Games] // shared with other readers, or nil
	last   *store.Games
	far    farSolver
	answer game.Answer
}

func (r *reader) read(ctx context.Context, matches []match, visit func(*game.Answer, game.Grade)) error {
	for _, m := range matches {
		selection := int(m >> selectionShift & (1<<(rankShift-selectionShift) - 1))
		games, err := r.games(selection)
		if err != nil {
			return err
		}
		i, away := int(m>>targetShift&(1<<(selectionShift-targetShift)-1)), int(m&(1<<targetShift-1))
		a := &r.answer
		a.Game.Tiles, a.Game.Target = a.Game.Tiles[:0], game.Int(int64(game.MinTarget+i))
		for _, tile := range r.selections[selection] {
			a.Game.Tiles = append(a.Game.Tiles, game.Int(int64(tile)))
		}
		if away > 0 {
			err = r.far.answer(ctx, a, games.Tiles, game.MinTarget+i, away)
		} else {
			err = games.Answer(a, game.Rules{Within: min(r.rules.Within, game.UsualWithin)})
		}
		if err != nil {
			return err
		}
		var grade game.Grade
		if r.graded {
			grade = games.Grades[i]
		}
		visit(a, grade)
	}
	return nil
}

func (r *reader) games(selection int) (*store.Games, error) {
	if r.kept != nil {
		if games := r.kept[selection].Load(); games != nil {
			return games, nil
		}
	} else if r.last != nil && r.last.Index == selection {
		return r.last, nil
	}
	if r.kept != nil || r.last == nil {
		r.last = new(store.Games)
		if r.graded {
			r.last.Grades = new(game.Grades)
		}
	}
	games := r.last
	games.Index = selection
	err := r.file.Read(r.selections[selection], games)
	if err == nil && r.graded {
		err = r.file.Grades(games.Tiles, games.Grades)
	}
	if err == nil && r.kept != nil {
		r.kept[selection].Store(games)
	}
	return games, err
}

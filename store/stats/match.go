package stats

import (
	"context"
	"errors"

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
	for i, o := range &sheet.outcomes {
		if o == dropped {
			continue
		}
		m := match(sheet.Index)<<selectionShift | match(i)<<targetShift
		var rank int64
		switch order {
		case Ascending:
		case Hardest, Easiest:
			if rank = int64(sheet.Grades[i].Ease)*gradeValues + int64(sheet.Grades[i].Solutions); order == Easiest {
				rank = lastRank - rank
			}
		case Peak:
			rank = lastRank - min(sheet.Record().Peak(sheet.Tiles, game.MinTarget+i), lastRank)
		case Furthest:
			if away := sheet.distance(i); away >= 0 {
				rank = lastRank - int64(away)
			}
		case Shuffled:
			rank = int64(scramble(uint64(m)) >> rankShift)
		}
		if m |= match(rank) << rankShift; o == beyond {
			m |= match(sheet.away[i])
		}
		if m <= worst {
			found = append(found, m)
		}
	}
	return found
}

// scramble is the last stage of SplitMix64.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

var errEnough = errors.New("the limit is reached")

// A reader turns matches into answers.
type reader struct {
	*sieve
	ctx        context.Context
	visit      func(*game.Answer, game.Grade) error
	skip, left int

	// Matches that are sorted come from all over the file, so all that is read is kept.
	keepAll bool
	kept    []*store.Games
	last    *store.Games

	far    farSolver
	answer game.Answer
}

func (r *reader) read(matches []match) error {
	skipped := min(r.skip, len(matches))
	r.skip -= skipped
	for n, m := range matches[skipped:] {
		if n%1024 == 0 && r.ctx.Err() != nil {
			return r.ctx.Err()
		}
		games, err := r.games(int(m >> selectionShift & (1<<(rankShift-selectionShift) - 1)))
		if err != nil {
			return err
		}
		i, away := int(m>>targetShift&(1<<(selectionShift-targetShift)-1)), int(m&(1<<targetShift-1))
		a := &r.answer
		a.Game.Tiles, a.Game.Target = a.Game.Tiles[:0], game.Int(int64(game.MinTarget+i))
		for _, tile := range games.Tiles {
			a.Game.Tiles = append(a.Game.Tiles, game.Int(int64(tile)))
		}
		if away > 0 {
			err = r.far.answer(r.ctx, a, games.Tiles, game.MinTarget+i, away)
		} else {
			err = games.Answer(a, game.Rules{Within: min(r.rules.Within, game.UsualWithin)})
		}
		var grade game.Grade
		if r.graded {
			grade = games.Grades[i]
		}
		if err == nil {
			err = r.visit(a, grade)
		}
		if r.left--; err == nil && r.left == 0 {
			err = errEnough
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) games(selection int) (*store.Games, error) {
	if r.kept == nil {
		r.kept = make([]*store.Games, len(r.selections))
	}
	if games := r.kept[selection]; games != nil && games.Index == selection {
		return games, nil
	}
	if r.keepAll || r.last == nil {
		if r.last = new(store.Games); r.graded {
			r.last.Grades = new(game.Grades)
		}
	}
	games := r.last
	games.Index, r.kept[selection] = selection, games
	if err := r.file.Read(r.selections[selection], games); err != nil || !r.graded {
		return games, err
	}
	return games, r.file.Grades(games.Tiles, games.Grades)
}

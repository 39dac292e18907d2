package search

import (
	"sync"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/internal/tree"
)

// A lead is the best that a group is known to make so far.
type lead[N number[N]] struct {
	goal[N]
	away N
	// steps is some way to the goal, in case the search is stopped.
	steps *tree.Tree
}

// A game of smallGame tiles or fewer is over too soon to need that.
const smallGame = 5

// A contest keeps the best lead of all the workers.
type contest[N number[N]] struct {
	*search[N]
	mu   sync.Mutex
	best *lead[N]
}

// window returns the values with which a group would beat the best lead: by
// being nearer, or as near with tiles that come first, or just with a lower value.
func (c *contest[N]) window(g *group[N]) window[N] {
	c.mu.Lock()
	defer c.mu.Unlock()
	below := c.zero.from(game.Int(int64(c.within)))
	above := below
	if best := c.best; best != nil {
		below, above = best.away.sub(c.one), best.away.sub(c.one)
		if g.size == best.group.size && g.id < best.group.id {
			below, above = best.away, best.away
		} else if g == best.group && c.target.less(best.value) {
			below = best.away
		}
	}
	in := window[N]{c.target.sub(below), c.target.add(above)}
	if in.low.less(c.one) && !c.exactOnly {
		in.low = c.one
	}
	return in
}

func (c *contest[N]) enter(l *lead[N]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	best := c.best
	if best == nil || l.away.less(best.away) || !best.away.less(l.away) && l.group.size == best.group.size &&
		(l.group.id < best.group.id || l.group == best.group && l.value.less(best.value)) {
		c.best = l
	}
}

func (c *contest[N]) exact() bool { return c.best != nil && c.best.away.sign() == 0 }

// best tries ever larger groups, so the first answer at any distance is the
// shortest. After each answer it looks only for nearer ones.
func (w *worker[N]) best() (game.Answer, error) {
	c := &contest[N]{search: w.search}
	var chosen, scouted *tree.Tree
	err := run(func() {
		chosen = w.scoutAll()
		if chosen != nil {
			return
		}
		for size := w.fewest; size <= w.most && !c.exact(); size++ {
			if size == scoutSize && w.most >= scoutTiles {
				scouted = w.scout()
				if scouted != nil && w.opts.Quick {
					return
				}
				if scouted != nil {
					w.within, c.best = 0, nil
				} else if w.fitting < w.most {
					panic(halt{errOverflow}) // a scout of more tiles may do better
				}
			}
			if size > w.fitting {
				panic(halt{errOverflow})
			}
			w.compete(c, size)
		}
		if c.best != nil && w.wantsGentlest(w.all.size) && !w.opts.AnyWay {
			chosen = w.gentlestAt(c.best.away, c.best.group.size)
		} else if c.best != nil {
			chosen = w.stepsFor(c.best.goal)
		}
	})
	switch {
	case chosen != nil:
	case c.best != nil && c.best.steps != nil:
		chosen = c.best.steps
	case scouted != nil:
		chosen = scouted
	default:
		return game.Answer{Game: w.game, Proven: err == nil}, err
	}
	answer := chosen.Plain(w.game)
	answer.Proven = err == nil
	return answer, err
}

// pursue keeps asking g for a value that beats the best lead, and enters each in the contest.
func (w *worker[N]) pursue(c *contest[N], g *group[N], find func(window[N]) *sketch[N]) {
	for {
		found := w.findWhole(c.window(g), find)
		if found == nil {
			return
		}
		found.group = g
		away := found.value.sub(w.target)
		if away.sign() < 0 {
			away = w.target.sub(found.value)
		}
		l := &lead[N]{goal: goal[N]{g, found.value}, away: away}
		if w.all.size > smallGame {
			l.steps = w.expand(found)
		}
		c.enter(l)
	}
}

package search

import (
	"sync"
	"sync/atomic"
)

// A question is a piece of one group's search: one first peel, or if the group
// is small enough to have a table, all of it.
type question[N number[N]] struct {
	group *group[N]
	split split[N]
	peel  peel
}

// An agenda hands out the questions about the groups of one size, in order.
type agenda[N number[N]] struct {
	mu      sync.Mutex
	size    int
	ids     []int
	started int // how many of ids
	group   *group[N]
	part    int // the size of the parts now being peeled
	waiting []question[N]
}

// next makes its lists as late as it can: of 20 tiles, the first few questions
// often settle the game, and the lists would take longer.
func (a *agenda[N]) next(w *worker[N], c *contest[N]) (q question[N], ok bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for len(a.waiting) == 0 || c.settled(a.group) {
		if a.group == nil || a.part >= a.size/2 || c.settled(a.group) {
			if a.started == len(a.ids) || a.group != nil && c.settled(a.group) {
				return q, false
			}
			a.group, a.part = w.group(a.ids[a.started]), 0
			a.started++
		}
		in := c.window(a.group)
		if w.rulesOut(a.group, in) {
			a.part = a.size
			continue
		}
		if a.size <= maxTabled || w.negatives {
			a.part, a.waiting = a.size, append(a.waiting, question[N]{group: a.group, peel: noPeel})
			continue
		}
		a.part++
		splits := w.splits(a.group, a.part)
		for _, p := range w.peels {
			for i := range splits {
				if split := nthSplit(splits, p, i); !w.outOfReach(p, split, in) {
					a.waiting = append(a.waiting, question[N]{a.group, split, p})
				}
			}
		}
	}
	q, a.waiting = a.waiting[0], a.waiting[1:]
	w.progress.steps, w.progress.done, w.progress.total = a.size-1, a.started-1, len(a.ids)
	return q, true
}

// settled reports that neither g nor any later group can beat the best lead.
func (c *contest[N]) settled(g *group[N]) bool {
	in := c.window(g)
	return in.high.less(in.low)
}

// helpAfter is the work, about a millisecond of it, that makes more workers worth starting.
const helpAfter = 50_000

// compete asks every question about the groups of one size.
func (w *worker[N]) compete(c *contest[N], size int) {
	a := &agenda[N]{size: size, ids: w.candidates(size)}
	// Small groups are worth sharing among cores only in a large game. Sharing makes it
	// a matter of timing which tables exist when the scout runs, and so what it finds.
	// Under Quick that would be the answer, so they are not shared then.
	shared := size > maxTabled || w.all.size >= scoutTiles && !w.opts.Quick
	var (
		helpers sync.WaitGroup
		failure atomic.Pointer[halt] // a panic cannot stop another goroutine
		ask     func(w *worker[N], spare int)
	)
	ask = func(w *worker[N], spare int) {
		defer func() { w.overtaken = nil }()
		err := run(func() {
			for q, ok := a.next(w, c); ok && failure.Load() == nil; q, ok = a.next(w, c) {
				for ; spare > 0 && shared && w.work > helpAfter; spare-- {
					helper := w.helper()
					helpers.Go(func() { ask(helper, 0) })
				}
				w.overtaken = func() bool { return failure.Load() != nil || c.settled(q.group) }
				attempt(func() { w.pursue(c, q.group, func(in window[N]) *sketch[N] { return w.answer(q, in) }) })
				w.overtaken = nil
			}
		})
		if err != nil {
			failure.CompareAndSwap(nil, &halt{err})
		}
	}
	ask(w, w.opts.Workers-1)
	helpers.Wait()
	if failure.Load() != nil {
		panic(*failure.Load())
	}
}

func (w *worker[N]) answer(q question[N], in window[N]) *sketch[N] {
	if q.peel == noPeel {
		return w.find(q.group, in, noTrail)
	}
	in = w.clip(q.group, in)
	if in.high.less(in.low) {
		return nil
	}
	return w.peelPart(q.split, q.peel, in)
}

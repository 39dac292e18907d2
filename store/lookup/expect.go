package lookup

import (
	"runtime"

	"github.com/numbers/numbers/solver/game"
)

// Expect says that this goroutine is about to look these games up. It changes no
// answer, but makes a list in random order much quicker. A few dozen at a time is best.
//
// A lookup spends much of its time waiting for memory: for a place, then its entry,
// and then the record. A processor can wait for many things at once if none depends
// on another, so each of those is read here for all the games in turn.
func (t *Tablebase) Expect(games []game.Game) {
	var (
		keys    [64]key
		records [len(keys)]*game.Record
		read    int
	)
	for ; len(games) > len(keys); games = games[len(keys):] {
		t.Expect(games[:len(keys)])
	}
	for i := range games {
		tiles, _ := games[i].Selection()
		keys[i] = keyOf(&tiles)
	}
	for i := range games {
		if e := t.records.place(keys[i], 0).Load(); e != nil {
			read += int(e.key)
		}
	}
	for i := range games {
		if e, _ := t.records.find(keys[i]); e != nil {
			records[i] = e.value.record
		}
	}
	for i := range games {
		if target, _ := games[i].Target.Int64(); records[i] != nil {
			away, _, _ := records[i].Outcome(int(target))
			read += away
		}
	}
	runtime.KeepAlive(read) // or the compiler would drop the reads
}

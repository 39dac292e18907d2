package service

import (
	"fmt"
	"maps"
	"slices"

	"github.com/numbers/numbers/solver/notation"
)

// unseenFields are the fields to keep that have been null in every entry so far. JSON has
// no header to check a name against, so only the end of a list shows that it is mistyped.
type unseenFields struct {
	names   map[int]string // by place among the kept fields
	entries bool           // whether any have come
}

func newUnseenFields(keep []string) *unseenFields {
	return &unseenFields{names: maps.Collect(slices.All(keep))}
}

func (u *unseenFields) sift(items []notation.Item) {
	for i := 0; i < len(items) && len(u.names) > 0; i++ {
		entry, _ := items[i].Entry()
		for place, field := range entry.Kept {
			u.entries = true
			if field != (notation.Field{Text: "null", JSON: true}) {
				delete(u.names, place)
			}
		}
	}
}

func (u *unseenFields) tell(r *Request, note func(string)) {
	if !u.entries || note == nil {
		return
	}
	for _, place := range slices.Sorted(maps.Keys(u.names)) {
		note(fmt.Sprintf("%s names %q, but no line has a value for it", r.name("keep"), u.names[place]))
	}
}

package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/numbers/numbers/cmd/internal/list"
)

// unseenFields are the fields to keep that have been null in every entry so far. JSON has
// no header to check a name against, so only the end of a list shows that it is mistyped.
type unseenFields struct {
	names   map[int]string // by place among the kept fields
	entries bool           // whether any have come
}

func newUnseenFields(o *list.Options) *unseenFields {
	names := maps.Collect(slices.All(o.Keep))
	maps.DeleteFunc(names, func(_ int, name string) bool { return name == o.Optional })
	return &unseenFields{names: names}
}

func (u *unseenFields) sift(items []list.Item) {
	for i := 0; i < len(items) && len(u.names) > 0; i++ {
		entry, _ := items[i].Entry()
		for place, field := range entry.Kept {
			u.entries = true
			if field != list.Null {
				delete(u.names, place)
			}
		}
	}
}

func (u *unseenFields) tell(m *meter) {
	if !u.entries {
		return
	}
	for _, place := range slices.Sorted(maps.Keys(u.names)) {
		m.note(fmt.Sprintf("no line has a value for the field %q", u.names[place]))
	}
}

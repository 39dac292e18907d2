package store

import (
	"io"
	"strings"

	"github.com/numbers/numbers/solver/game"
)

// InMemory returns a file that needs no file system, from what [Create] takes.
// It has no grades, and no contents.
func InMemory(header Header, records []game.Record) (*File, error) {
	selections, err := header.selectionsFor(records)
	if err != nil {
		return nil, err
	}
	m := make(memory, len(records))
	for i, s := range selections {
		m[string(recordKey(s))] = seal(recordKey(s), records[i][:])
	}
	return &File{path: "memory", header: header, version: recordFormat, source: m}, nil
}

type memory map[string][]byte

func (m memory) locate(_ string, key []byte) ([]byte, error) { return m[string(key)], nil }

func (memory) view(read func() error) error { return read() }
func (memory) gradeModel() (string, error)  { return "", nil }
func (memory) contents() *io.SectionReader  { return io.NewSectionReader(strings.NewReader(""), 0, 0) }
func (memory) close() error                 { return nil }

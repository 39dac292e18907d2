package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// writeGraded writes the sparse pool with true grades, as changed by falsify.
func writeGraded(t *testing.T, falsify func(*record.Grades)) (string, record.Grades) {
	t.Helper()
	grades := make([]record.Grades, len(selections))
	solver.GradeSelection(solvedTiles, &grades[solvedPlace])
	falsify(&grades[solvedPlace])
	path := filepath.Join(t.TempDir(), "graded.db")
	check(t, store.Create(path, header, sparse(), grades))
	return path, grades[solvedPlace]
}

// readGrades returns the solved selection's grades, and what reading and verifying say.
func readGrades(t *testing.T, path string) (grades record.Grades, read, verify error) {
	t.Helper()
	file := must(store.Open(path))
	defer file.Close()
	read = file.Read(solved, &store.Entry{Grades: &grades})
	return grades, read, ingest.Verify(t.Context(), file, ingest.Options{})
}

func TestGradesComeBackAsWritten(t *testing.T) {
	t.Parallel()
	path, want := writeGraded(t, func(*record.Grades) {})
	got, read, verify := readGrades(t, path)
	if got != want || want[0].Solutions() == 0 || read != nil || verify != nil {
		t.Errorf("first grade %v, want %v; %v; %v", got[0], want[0], read, verify)
	}
}

func TestGradesThatContradictTheAnswers(t *testing.T) {
	t.Parallel()
	path, _ := writeGraded(t, func(g *record.Grades) { g[0] = 0 })
	if _, _, verify := readGrades(t, path); !errors.Is(verify, store.ErrDamaged) {
		t.Errorf("got %v", verify)
	}
}

func TestEveryValueOfASelectionIsChecked(t *testing.T) {
	t.Parallel()
	path, _ := writeGraded(t, func(*record.Grades) {})
	key := must(binary.Append(nil, binary.BigEndian, solvedTiles))
	sound, caught := must(os.ReadFile(path)), map[string]bool{}
	for at := bytes.LastIndex(sound, key); at >= 0; at = bytes.LastIndex(sound[:at], key) {
		contents := slices.Clone(sound)
		contents[at+len(key)+100] ^= 1
		check(t, os.WriteFile(path, contents, 0o644))
		_, read, verify := readGrades(t, path)
		if errors.Is(verify, store.ErrDamaged) {
			caught[verify.Error()] = true
		}
		if verify != nil && strings.Contains(verify.Error(), "grade record") && !errors.Is(read, store.ErrDamaged) {
			t.Errorf("a damaged grade was read: %v", read)
		}
	}
	if len(caught) != 5 { // the record, the grades and the three kinds of set
		t.Errorf("only these were caught: %v", caught)
	}
}

func TestGradesOfAnotherModelAreLeftUnread(t *testing.T) {
	t.Parallel()
	path, _ := writeGraded(t, func(*record.Grades) {})
	for bucket, key := range map[string]string{"numbers": "grades", "game-grades": "model"} {
		sum := crc32.ChecksumIEEE([]byte(key + "other"))
		update(t, path, bucket, key, binary.LittleEndian.AppendUint32([]byte("other"), sum))
	}
	for _, path := range []string{path, writeSparse(t)} {
		if _, read, verify := readGrades(t, path); !errors.Is(read, game.ErrInvalid) || verify != nil {
			t.Errorf("got %v and %v", read, verify)
		}
	}
}

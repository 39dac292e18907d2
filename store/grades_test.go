package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// writeGraded writes the sparse pool with true grades, as changed by falsify.
func writeGraded(t *testing.T, falsify func(*game.Grades)) (string, game.Grades) {
	t.Helper()
	header, records := sparse()
	grades := make([]game.Grades, len(records))
	solved := &grades[slices.Index(header.Pool.Selections(), solvedTiles)]
	check(t, solver.GradeSelection(solvedTiles, solved))
	falsify(solved)
	path := filepath.Join(t.TempDir(), "graded.db")
	check(t, store.CreateGraded(path, header, records, grades))
	return path, *solved
}

// readGrades returns the solved selection's grades, and what reading and verifying say.
func readGrades(t *testing.T, path string) (grades game.Grades, read, verify error) {
	t.Helper()
	file := must(store.Open(path))
	defer file.Close()
	read = file.Grades(solvedTiles, &grades)
	return grades, read, ingest.Verify(t.Context(), file, ingest.VerifyOptions{})
}

func TestGradesComeBackAsWritten(t *testing.T) {
	path, want := writeGraded(t, func(*game.Grades) {})
	if got, read, verify := readGrades(t, path); got != want || want[0].Solutions == 0 || read != nil || verify != nil {
		t.Errorf("first grade %v, want %v; %v; %v", got[0], want[0], read, verify)
	}
}

func TestGradesThatContradictTheAnswers(t *testing.T) {
	path, _ := writeGraded(t, func(g *game.Grades) { g[0] = game.Grade{} })
	if _, _, verify := readGrades(t, path); !errors.Is(verify, store.ErrDamaged) {
		t.Errorf("got %v", verify)
	}
}

func TestDamagedGrades(t *testing.T) {
	path, _ := writeGraded(t, func(*game.Grades) {})
	key := must(binary.Append(nil, binary.BigEndian, solvedTiles))
	contents := must(os.ReadFile(path))
	contents[bytes.LastIndex(contents, key)+len(key)+100] ^= 1
	check(t, os.WriteFile(path, contents, 0o644))
	if _, read, verify := readGrades(t, path); !errors.Is(read, store.ErrDamaged) || !errors.Is(verify, store.ErrDamaged) {
		t.Errorf("got %v and %v", read, verify)
	}
}

func TestGradesOfAnotherModelAreLeftUnread(t *testing.T) {
	path, _ := writeGraded(t, func(*game.Grades) {})
	for bucket, key := range map[string]string{"numbers": "grades", "game-grades": "model"} {
		update(t, path, bucket, key, binary.LittleEndian.AppendUint32([]byte("other"), crc32.ChecksumIEEE([]byte(key+"other"))))
	}
	for _, path := range []string{path, writeSparse(t)} {
		if _, read, verify := readGrades(t, path); !errors.Is(read, store.ErrUngraded) || verify != nil {
			t.Errorf("got %v and %v", read, verify)
		}
	}
}

func TestInMemoryAnswersAsAFileDoes(t *testing.T) {
	file, memory := must(store.Open(writeSparse(t))), must(store.InMemory(sparse()))
	defer file.Close()
	var got, want game.Record
	check(t, errors.Join(memory.Record(solvedTiles, &got), file.Record(solvedTiles, &want)))
	if got != want {
		t.Error("the records differ")
	}
}

package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/numbers/numbers/solver/game"
)

// Get returns the answer, under the usual rules, for tiles in any order. A game
// outside the file's pool or the legal targets gives [ErrNotCovered].
func (f *File) Get(tiles []int, target int) (game.Answer, error) {
	answer := game.Answer{Game: game.New(tiles, target)}
	selection, ok := game.Usual().Recordable(answer.Game)
	if !ok {
		return answer, ErrNotCovered
	}
	var record game.Record
	if err := f.Record(selection, &record); err != nil {
		return answer, err
	}
	if err := record.Answer(&answer, selection, game.Usual()); err != nil {
		return game.Answer{Game: answer.Game}, f.Damaged(err)
	}
	return answer, nil
}

// Damaged returns an [ErrDamaged] that names the file, for a fault that a
// caller has found in one of its records.
func (f *File) Damaged(fault error) error { return f.wrap(damaged("%v", fault)) }

// Record copies the record of s into dst, or gives [ErrNotCovered].
func (f *File) Record(s game.Selection, dst *game.Record) error {
	f.mapped.RLock()
	defer f.mapped.RUnlock()
	if f.records == nil {
		return f.wrap(fs.ErrClosed)
	}
	return f.read(s, dst, func(key []byte) []byte {
		f.mu.Lock()
		defer f.mu.Unlock()
		stored, known := f.located[s]
		if !known {
			stored = f.records.Get(key)
			f.located[s] = stored
		}
		return stored
	})
}

// Scan calls visit with the record of each of these selections, until one call
// fails. It is quickest when they ascend, as [game.Pool.Selections] do. The
// record is valid only during the call.
func (f *File) Scan(ctx context.Context, selections []game.Selection, visit func(game.Selection, *game.Record) error) error {
	var (
		tx     *bolt.Tx
		cursor *bolt.Cursor
		record game.Record
	)
	err := guarded(func() (err error) { tx, err = f.db.Begin(false); return err })
	if errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
		return f.wrap(fs.ErrClosed)
	} else if err != nil {
		return f.wrap(err)
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing
	locate := func(key []byte) (stored []byte) {
		var at []byte
		if cursor == nil {
			cursor = tx.Bucket([]byte(recordBucket)).Cursor()
		} else if at, stored = cursor.Next(); bytes.Equal(at, key) {
			return stored
		}
		_, stored = cursor.Seek(key) // another key's value fails the checksum
		return stored
	}
	for _, s := range selections {
		if err := cmp.Or(ctx.Err(), f.read(s, &record, locate)); err != nil {
			return err
		}
		if err := visit(s, &record); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) read(s game.Selection, dst *game.Record, locate func(key []byte) []byte) error {
	if f.header.Pool.Deals(s) == 0 {
		return ErrNotCovered
	}
	err := guarded(func() error {
		// Every file is complete for its pool, so an absent key is damage too.
		key := recordKey(s)
		record := unseal(key, locate(key))
		if len(record) != len(dst) {
			return damaged("the record for %v is missing or fails its checksum", s)
		}
		copy(dst[:], record)
		return nil
	})
	if err != nil {
		return f.wrap(err)
	}
	return nil
}

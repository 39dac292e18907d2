// Package store keeps the answer file: every legal game of one pool, solved and
// perhaps graded; or how each game of any other variant turns out.
//
// [Open] a file, then [File.Get] one game or [Walk] through them all. [Create]
// makes a file; package ingest is the usual way to call it. Where there is no
// file system, as in a browser, [InMemory] stands in for one. To answer games
// that a file does not cover as well, use package lookup.
//
// A damaged file gives a right answer or [ErrDamaged], never a wrong answer or
// a crash. docs/format.md describes the bytes.
package store

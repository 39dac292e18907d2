// Package store keeps the answer file: every legal game of one pool, solved and
// perhaps graded; or how each game of any other variant turns out.
//
// Most programs only [Open] a file, and hand it to package lookup, which answers any game.
// [File.Read] reads what is stored for one selection, and [Walk] goes through them all.
// Package ingest is the usual way to make a file.
//
// A damaged file gives a right answer or [ErrDamaged], never a wrong answer or
// a crash. docs/format.md describes the bytes.
package store

// Package stats answers questions about all the games of a variant.
//
// A [Source] is a variant, and perhaps an answer file. [Source.Survey] counts its games
// by any keys, [Source.Pools] ranks its pools, and [Search] lists the games themselves.
// [Summarize], [Tabulate], [Find] and [Count] do the like for a file's own variant. All
// take a [Filter]. "Solvable" always means exactly.
//
// Every question is one pass over the selections (source.go). Each gets a row of
// outcomes, from the file if that holds it and otherwise from the solver. The row
// becomes a list of the games that the filter takes (games.go), and that list is
// counted (counter.go) or sorted (find.go).
package stats

// Package stats answers questions about all the games of a variant.
//
// [Count] counts them by any keys, and ranks selections or pools. [Find] lists the games
// themselves. Both take a [puzzle.Filter], and ask a tablebase. "Solvable" always means exactly.
//
// # Counting by sets
//
// There are twelve million standard games, so they are not visited one by one. A word has a bit
// for each of 64 targets of one selection, and one operation deals with them all:
//
//	target         100 101 102 103 104 105 106 107
//	made             1   0   0   0   1   1   0   1
//	1 away           0   1   0   1   0   0   1   0    made, shifted one each way, less what is nearer
//	2 away           0   0   1   0   0   0   0   0
//	--steps 3-       1   0   0   0   0   1   0   0    a filter is an AND
//
// A count is then the number of bits in a word. Steps, difficulties and numbers of solutions are
// sets too, one for each binary digit (package sets).
//
// Every question is one pass over the selections (pass.go). The games that the filter takes are
// parted into groups, which are alike in all that is asked about (groups.go). The groups are
// counted (table.go, counter.go) or listed (find.go). Only a peak, a chance or a method needs a visit to
// each game, and then only to those that the sets have let through.
package stats

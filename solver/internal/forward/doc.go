// Package forward is the general engine, and the one to read first. It plays under any rules, and
// knows an operator only by its row in the rule book. The other engines are quicker at one job
// each, under the rules that they list.
//
// # Working forwards
//
// The table of a bag of tiles is every value that takes all of them, with the best way to each.
// It comes from joining the tables of every two parts, by every operator (list.go):
//
//	3 → 3    7 → 7    25 → 25
//	3 7    → 4 10 21
//	3 7 25 → 25 with each of 4 10 21; 7 with each value of 3 25; 3 with those of 7 25
//
// Tiles that are written as one number, such as 37 or .(3), are more entries in their bag's table.
// An operator with one operand is applied to each entry, until that gives nothing new. Where tiles
// keep their order, a bag is some of them in that order, and its parts are those on each side of a cut.
//
// Bags are tried from the smallest up, so the first that makes a value makes it in the fewest steps.
// One set of tables serves every target (answers.go).
//
// # Two departures
//
// Tables grow about twentyfold with each tile, so the largest are not worth listing.
//
//   - A bag that is asked for only a few values undoes the last step instead, and asks its parts
//     (ask.go). It gets a table once it has been asked so often that one would have been quicker.
//     Seven 4s under every operator are thus searched with tables of four.
//   - A bag that is part of no larger one keeps only whole values near the targets (answers.go).
//
// Neither changes an answer, since ways are ranked in full and not by which was met first (table.go).
// But past [plainestSize] tiles there are too many ways to compare, and the first is taken.
package forward

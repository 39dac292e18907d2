// Package count grades every target of a selection at once: it meets each distinct
// solution exactly once, counts it, and adds its prominence to the game's.
//
// # Making each solution once
//
// Two solutions are the same if they differ only in how their chains are ordered
// and grouped. Trying every grouping and looking it up in a hash table takes
// 60 ms a selection, so instead each chain is built in the only way allowed:
//
//   - Its links that are added come first, as a run; then those subtracted, as
//     another. The chain is the one run minus the other, or the first alone. For
//     a product, read × and ÷. That step is legal if any grouping is.
//   - A run grows a link at a time, and never by a link that ranks above its last.
//   - The links of a sum are terms: tiles and products. Those of a product are
//     factors: tiles and sums.
//
// So of 2 3 7, the sum 7-3+2 is built only as the run 7+2, less the run 3.
//
// Each bag of tiles has a table of its terms, factors and runs, made from the
// tables of every two parts. Equal tiles are not told apart, so they make no doubles.
//
// # The cuts
//
//   - A chain that is padded is dropped as it is made, with all that it would have
//     been a link of. padding.go says how that is seen without trying the groupings.
//   - A value is dropped if the other tiles could not bring it down to a target.
//   - Tables are sorted, so the last step visits only pairs that land on a target.
//
// # Sharing
//
// A game's solutions are those that use exactly some bag of its tiles, over all its
// bags. In a pool, the tables of up to four tiles are made once and kept. Those of
// five would take gigabytes, so each is made once, joined with every tile that can
// complete it to a selection, and thrown away.
package count

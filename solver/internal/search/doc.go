// Package search answers one game of any size, under any plain rules.
//
// # Working backwards
//
// A group is some of the game's tiles, and the one question asked is whether all
// of a group can make a value within a window. Working forwards, ten tiles make
// billions of values. But the last step of any answer joins two parts, and the
// smaller has at most half the tiles, so its values are few enough to list in a
// table. To peel is to take one of those values, undo the last step, and ask
// the same question of the rest:
//
//	2 3 7 25 → 156        peel ×3:  2 7 25 must make 52
//	2 7 25 → 52           peel ×2:  7 25 must make 26: not in their table
//	                      peel +2:  7 25 must make 50: nor is that
//	                      ...
//	2 3 7 25 → 156        peel +2, +3 ... each with its own question
//
// A near miss costs little more, since the window 147 to 165 is undone in the
// same way: ×7 leaves 21 to 23. Groups are tried from the smallest up, so the first
// answer at any distance is the shortest, and each answer narrows the window.
//
// # The cuts
//
// None of these loses an answer. The policy turns off those that the rules spoil.
//
//   - Too small. No group makes more than about the product of its tiles, so a
//     rest that would have to is not asked. With + and × alone there is a least
//     value too, and with + and − alone all are odd or all even (group.go).
//   - A common factor. Without ÷, every value has any factor that all the tiles share (group.go).
//   - No multiple. Without fractions, ×a needs a multiple of a in the window, and
//     most windows have none (peel.go).
//   - One order. a+b-c can be peeled in six orders, which all reach the same
//     question. Only the one with the smallest part first is tried (peel.go).
//   - No idle steps. +0 and ×1 use up tiles for nothing, so no shortest answer
//     has them, unless tiles must be used (find.go).
//   - Equal tiles are not told apart, so nothing is done twice for them (group.go).
//   - A group that has been asked often enough gets a table of its own, and after
//     that answers by binary search (table.go).
//
// # One search, three kinds of number
//
// The search is written once, over a type of number that is chosen for the game:
// a machine word, a fraction of two words, or [game.Number] (number.go). Where
// only the larger groups overflow a word, the smaller are first tried in words.
//
// # The same answer on any number of cores
//
// Workers share the groups and their tables, so how a question is answered depends
// on timing, but whether it can be met does not. Workers therefore only settle
// which group makes which value (nearest.go). The steps are then found again in
// an order that tables cannot change (steps.go).
package search

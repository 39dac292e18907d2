// Package game is the vocabulary and the rules of the Numbers game.
//
// Start with [Game], the question, and [Answer], the reply. [Rules] says which steps are
// legal, and what an answer scores. A [Variant] is a set of games with their rules, and its
// [Supply] lists their selections.
package game

// Package game is the vocabulary and the rules of the Numbers game.
//
// Start with [Game], the question, and [Answer], the reply. [Rules] says which
// steps are legal, and [Rules.Replay] and [Rules.Judge] hold a list of steps or
// a player's [Attempt] to them.
//
// A [Position] is a game that is partly played. A [Variant] is a set of games with
// their rules; its [Supply] lists their selections, and a [Row] tells how each target
// of one selection turns out.
//
// A [Pool] deals selections of six tiles. For those there is a compact form
// that needs no allocation: a [Record] holds the answer to each target of one
// [Selection], and [Grades] how hard each is. The solver fills both, and the
// store keeps them.
package game

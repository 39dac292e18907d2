// Package notation reads and writes games and answers as text.
//
// A [Syntax] reads games. [AppendLine] and [ParseLine] write and read the answer
// lines of a dump, and [AppendExpression] writes an answer with brackets.
// Nothing here judges an answer; package puzzle does that.
//
// Errors that the text causes match [game.ErrInvalid].
package notation

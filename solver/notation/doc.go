// Package notation reads and writes the Numbers game as text.
//
// [ParseGame] reads one game and a [Reader] reads a list of them. [AppendLine]
// and [ParseLine] write and read the answer lines of a dump, and
// [AppendExpression] writes an answer with brackets. [ParseAttempt] reads what
// a player types, and [Extract] finds that in prose.
// Nothing here judges an answer; package game does that.
//
// Errors that the text causes match [game.ErrInvalid].
package notation

// MaxLine is the most bytes in a line or an answer.
const MaxLine = 64 << 10

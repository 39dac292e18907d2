// Package solver searches for answers to the Numbers game.
//
// Start with [Solve], which takes any game under any rules. [Solutions] lists
// a game's distinct solutions. [SolveSelection] answers all the targets of six
// tiles at once, and [SolvePool] does that for every selection of a pool.
// [GradePool] says how hard each game is for people. [SolveRow] tells only how each
// target turns out, for any tiles, and [Tabulate] does so for a whole variant.
//
// An answer is legal, nearest, shortest, gentlest (for up to six tiles and
// whole numbers) and repeatable; docs/rules.md defines each. All functions are
// safe for concurrent use.
package solver

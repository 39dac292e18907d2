package main

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/snake"
)

// snakeBoard has a to i for the blanks, and reads down, up, down, up.
const snakeBoard = ` a     e  −  f    66
 +     ×     −     =
13    12    11    10
 ×     +     +     −
 b     d     g     i
 ÷  c  +     ×  h  ÷
`

var snakeCommand = command{
	name: "snake", op: options.Snake, arguments: "[NINE DIGITS]", run: runSnake,
	usage: "list, count or check solutions of the snake puzzle",
	about: `Place 1 to 9, once each, so that
  a + 13×b÷c + d + 12×e − f − 11 + g×h÷i − 10 = 66

Examples:
  numbers snake --count
  numbers snake --rule whole
  numbers snake 1 8 3 7 4 5 2 6 9`,
}

func runSnake(c *call) error {
	if c.form.CountOnly && len(c.args) > 0 {
		return game.Invalidf("--count takes no digits to check")
	}
	if len(c.args) > 0 {
		return checkSnake(c.form.SnakeRule, strings.Join(c.args, " "))
	}
	solutions, err := snake.Solutions(c.form.SnakeRule)
	if err != nil {
		return err
	}
	if c.form.CountOnly {
		return write(fmt.Appendln(nil, len(solutions)))
	}
	var out []byte
	for _, digits := range solutions {
		out = fmt.Appendln(out, strings.Trim(fmt.Sprint(digits), "[]"))
	}
	return write(out)
}

func checkSnake(rule snake.Rule, text string) error {
	var (
		digits snake.Digits
		count  int
		board  = snakeBoard
	)
	for _, r := range text {
		if r == ',' || unicode.IsSpace(r) {
			continue
		}
		if r < '1' || r > '9' {
			return game.Invalidf("%q is not a digit from 1 to 9", r)
		}
		if count < len(digits) {
			digits[count] = int(r - '0')
			board = strings.Replace(board, string(rune('a'+count)), string(r), 1)
		}
		count++
	}
	if count != len(digits) {
		return game.Invalidf("the snake has %d blanks, but got %d digits", len(digits), count)
	}
	value, fault := snake.Check(rule, digits)
	if fault != nil {
		if err := write(fmt.Appendf(nil, "%s\nNot a solution: %v.\n", board, fault)); err != nil {
			return err
		}
		return exitFailed
	}
	return write(fmt.Appendf(nil, "%s\nA solution: it comes to %s.\n", board, value.RatString()))
}

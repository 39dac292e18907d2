// Package snake solves the snake puzzle: place the digits 1 to 9, once each, so
// that
//
//	a + 13×b÷c + d + 12×e − f − 11 + g×h÷i − 10 = 66
//
// [Solutions] lists the ways, and [Check] tries one. All arithmetic is exact.
package snake

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// goal is what the snake must come to.
const goal = 66

// Digits fill the blanks a to i, in order along the snake.
type Digits [9]int

// A Rule is a way to read the snake.
type Rule string

// The rules.
const (
	Exact       Rule = "exact"         // the usual precedence, with fractions
	Whole       Rule = "whole"         // the same, but both divisions come out whole
	LeftToRight Rule = "left-to-right" // no precedence, with fractions
)

func (r Rule) validate() error {
	if r != Exact && r != Whole && r != LeftToRight {
		return fmt.Errorf("there is no rule %q", r)
	}
	return nil
}

// numerator returns the snake's value times c×i, which is whole.
func (r Rule) numerator(digits *Digits) int {
	a, b, c := digits[0], digits[1], digits[2]
	d, e, f := digits[3], digits[4], digits[5]
	g, h, i := digits[6], digits[7], digits[8]
	if r == LeftToRight {
		return (((a+13)*b+(d+12)*c)*e+(g-f-11)*c)*h - 10*c*i
	}
	return (a+d+12*e-f-11-10)*c*i + 13*b*i + g*h*c
}

func denominator(digits *Digits) int { return digits[2] * digits[8] }

// divisions returns each division's dividend and divisor.
func divisions(digits *Digits) [2][2]int {
	return [2][2]int{{13 * digits[1], digits[2]}, {digits[6] * digits[7], digits[8]}}
}

// Solutions returns every solution under r, in ascending order.
func Solutions(r Rule) ([]Digits, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	var (
		all    []Digits
		digits Digits
		fill   func(blank int, used uint)
	)
	fill = func(blank int, used uint) {
		if blank == len(digits) {
			if r.numerator(&digits) == goal*denominator(&digits) {
				if _, err := Check(r, digits); err == nil {
					all = append(all, digits)
				}
			}
			return
		}
		for digit := 1; digit <= len(digits); digit++ {
			if used&(1<<digit) == 0 {
				digits[blank] = digit
				fill(blank+1, used|1<<digit)
			}
		}
	}
	fill(0, 0)
	return all, nil
}

// Check returns what digits come to under r, and why they are no solution if
// they are not. The value is nil unless the digits are 1 to 9, once each.
func Check(r Rule, digits Digits) (*big.Rat, error) {
	if err := cmp.Or(r.validate(), checkDigits(digits)); err != nil {
		return nil, err
	}
	value := big.NewRat(int64(r.numerator(&digits)), int64(denominator(&digits)))
	for _, division := range divisions(&digits) {
		if r == Whole && division[0]%division[1] != 0 {
			return value, fmt.Errorf("it comes to %s, but %d÷%d is not a whole number",
				value.RatString(), division[0], division[1])
		}
	}
	if value.Cmp(big.NewRat(goal, 1)) != 0 {
		return value, fmt.Errorf("it comes to %s, not %d", value.RatString(), goal)
	}
	return value, nil
}

func checkDigits(digits Digits) error {
	var counts [len(digits) + 1]int
	for _, digit := range digits {
		if digit < 1 || digit > len(digits) {
			return fmt.Errorf("%d is not a digit from 1 to 9", digit)
		}
		counts[digit]++
	}
	var faults []string
	for digit := 1; digit < len(counts); digit++ {
		if counts[digit] == 0 {
			faults = append(faults, fmt.Sprint(digit, " is missing"))
		} else if counts[digit] > 1 {
			faults = append(faults, fmt.Sprint(digit, " is repeated"))
		}
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, ", "))
	}
	return nil
}

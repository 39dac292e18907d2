package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Grouped returns a count as "11,918,700".
func Grouped[T int | int64](n T) string { return string(appendGrouped(nil, int64(n))) }

func appendGrouped(dst []byte, n int64) []byte {
	if n < 1000 {
		return strconv.AppendInt(dst, n, 10)
	}
	return appendDigits(appendGrouped(dst, n/1000), ',', 1000+n%1000)
}

// appendFixed appends a number that is given in units of its last decimal place.
func appendFixed(dst []byte, n, places int) []byte {
	unit := int(math.Pow10(places))
	return appendDigits(strconv.AppendInt(dst, int64(n/unit), 10), '.', int64(unit+n%unit))
}

// appendDigits puts a mark in place of n's first digit, a 1 that keeps any leading zeros.
func appendDigits(dst []byte, mark byte, n int64) []byte {
	at := len(dst)
	dst = strconv.AppendInt(dst, n, 10)
	dst[at] = mark
	return dst
}

// Count returns "1 solution" or "2 solutions".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + plural(n, noun) }

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// Percent returns part of whole as "91.22%".
func Percent(part, whole int) string {
	return string(append(appendPercent(make([]byte, 0, 8), part, whole, 2), '%'))
}

// appendPercent rounds to some decimal places, but shows 0 and 100 only when
// they are exact.
func appendPercent(dst []byte, part, whole, places int) []byte {
	unit := int(math.Pow10(places))
	n := int(math.Round(share(part, whole) * float64(100*unit)))
	if 0 < part && part < whole {
		n = min(max(n, 1), 100*unit-1)
	}
	return appendFixed(dst, n, places)
}

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// Megabytes returns a size as "37.9 MB".
func Megabytes(bytes int64) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }

// Tiles returns tiles with spaces between them.
func Tiles(tiles []int) string { return strings.Trim(fmt.Sprint(tiles), "[]") }

// Bar draws a share, from 0 to 1, of width columns.
func Bar(share float64, width int) string {
	eighths := int(math.Round(share * float64(width) * 8))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

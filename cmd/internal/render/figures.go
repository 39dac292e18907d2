package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Grouped returns a count as "11,918,700".
func Grouped[T int | int64](n T) string {
	text := strconv.FormatInt(int64(n), 10)
	for at := len(text) - 3; at > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// fixed writes a number that is given in units of its last decimal place.
func fixed(n, places int) string {
	if n < 0 {
		return "-" + fixed(-n, places)
	}
	unit := int(math.Pow10(places))
	return fmt.Sprintf("%d.%0*d", n/unit, places, n%unit)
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
func Percent(part, whole int) string { return percentage(part, whole, 2) + "%" }

// percentage rounds to some decimal places, but shows 0 and 100 only when
// they are exact.
func percentage(part, whole, places int) string {
	unit := int(math.Pow10(places))
	n := int(math.Round(share(part, whole) * float64(100*unit)))
	if 0 < part && part < whole {
		n = min(max(n, 1), 100*unit-1)
	}
	return fixed(n, places)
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

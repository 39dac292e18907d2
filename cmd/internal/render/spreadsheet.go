package render

import (
	"fmt"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// A spreadsheet that opens a CSV file guesses at its encoding, and at what each cell is.
// These leave it nothing to guess wrong.

// appendASCII spells our own marks in ASCII, and escapes any others as JSON does.
func appendASCII(dst []byte, text string) []byte {
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			dst = append(dst, byte(r))
		case r == '×':
			dst = append(dst, '*')
		case r == '÷':
			dst = append(dst, '/')
		case r == '…':
			dst = append(dst, "..."...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				dst = fmt.Appendf(dst, `\u%04x`, unit)
			}
		}
	}
	return dst
}

// fitCell mends the cell that runs from start to the end of out, so that it is shown as it is written.
func fitCell(out []byte, start int) []byte {
	var signs, spaces, others int
	for _, c := range out[start:] {
		switch {
		case '0' <= c && c <= '9':
		case c == '-' || c == '/':
			signs++
		case c == ' ':
			spaces++
		case c >= utf8.RuneSelf:
			return fitCell(appendASCII(out[:start], string(out[start:])), start)
		case c != '.':
			others++
		}
	}
	if signs == 0 {
		return out
	}
	const mostInDate = 2 // as in 10-3-2
	switch negative := out[start] == '-'; {
	case negative && others > 0: // a formula
		return slices.Insert(out, start, '\'')
	case negative && signs+spaces > 1, !negative && others == 0 && signs+spaces <= mostInDate:
		return append(slices.Insert(out, start, '('), ')')
	}
	return out
}

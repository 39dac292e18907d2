package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/solver/internal/lex"
)

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\ufeff' || unicode.IsSpace(r) }

const wrappers = `"'“”‘’[]()`

// Fields parts text at spaces, commas and semicolons, and takes quotes and brackets off the pieces.
func Fields(text string) []string {
	all := strings.FieldsFunc(text, isSeparator)
	for i, field := range all {
		if !lex.IsDigits(field) {
			all[i] = strings.Trim(field, wrappers)
		}
	}
	return slices.DeleteFunc(all, func(field string) bool { return field == "" })
}

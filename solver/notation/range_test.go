package notation_test

import (
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/notation"
)

func TestRanges(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"3": "3", "3-": "3-", "50,1-10, 25,4": "1-10,25,50", "900 - 999": "900-999", "900 to 999": "900-999",
		"1-3 4": "1-4", "12+": "12-", "up to 30": "1-30", "two to 3": `"two to 3" is not`,
		"5-3": "backwards", "-3": "is not a number", "": "a range has", "1-2-3": "is not a number",
	} {
		r, err := notation.ParseRange(text, 1, true)
		if err == nil && r.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v", text, r, err)
		}
	}
	if r, err := notation.ParseRange("up to 1", 0, true); err != nil || r.String() != "0-1" {
		t.Errorf("up to 1, from 0: got %v, %v", r, err)
	}
}

package prose

import (
	"strings"
	"testing"
)

func TestExtract(t *testing.T) {
	for prose, want := range map[string]string{
		"<answer>1</answer> no, <answer> 2+3 </answer> done": " 2+3 ",
		`\boxed{1} <answer>\boxed{\frac{6}{2}}</answer>`:     `\frac{6}{2}`,
		"<answer>1+1</answer> <answer>2+":                    "1+1",
		"Answer: 1\nhm\n**Answer:** 2+3\nThanks":             "2+3",
		"Answer:\r\n2+3\r\n\r\nThanks":                       "2+3",
		"**Answer**: 2+3":                                    "2+3",
		"Final answer: **2+3**.":                             "2+3",
		"**Final Answer: 2*3**":                              "2*3",
		"<answer>**2*3**</answer>":                           "2*3",
		`\boxed{1+1} or \boxed{2+3`:                          "{2+3",
		"**Answer:**\n\n2+3\n\nThanks":                       "2+3",
		"<answer> `2+3` </answer>":                           "2+3",
		"Answer:\n```python\n2+3\n```":                       "2+3\n",
		"My answer: 2+3":                                     "My answer: 2+3",
	} {
		if got := Extract(prose); got != want {
			t.Errorf("%q: got %q", prose, got)
		}
	}
}

func FuzzExtract(f *testing.F) {
	f.Add("<answer>\nAnswer: \\boxed{1+{2}}</answer>")
	f.Fuzz(func(t *testing.T, prose string) {
		if answer := Extract(prose); !strings.Contains(prose, answer) {
			t.Errorf("%q is not in %q", answer, prose)
		}
	})
}

package prose

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/numbers/numbers/solver/puzzle"
)

func TestMarked(t *testing.T) {
	t.Parallel()
	for reply, want := range map[string]string{
		"User: as in <answer>1</answer>\nAssistant: <answer>2+3</answer>\nUser: <answer>4</answer>":    "2+3",
		"User: a\nAssistant: <answer>1</answer>\nUser: b\nAssistant: <answer>2+3</answer>\nAssistant:": "2+3",
		"<|im_start|>user\n<think><|im_end|>\n<|im_start|>assistant\nAnswer: 2+3<|im_end|>\n</s>":      "2+3",
		"<think>a</think><answer>2+3</answer>\nUser: more\nAssistant: no":                              "2+3",
		"Answer: 2+3\nUser: thanks": "2+3",

		"<answer>1</answer></think><answer>2+3</answer>":                     "2+3",
		"<answer>2+3</answer><think><answer>1</answer></think>":              "2+3",
		"<answer>2+3</answer><think>or <answer>1</answer>, or":               "2+3",
		"<answer>1</answer><think>no, <answer>2+3</answer>\n<|endoftext|>\n": "2+3",
		"<think>so <answer>2+3":                                              "2+3",
		"<think>so <answer>no solution":                                      "no solution",

		"<answer>1</answer> no, <answer> 2+3 </answer> done":               "2+3",
		"<answer>1+1</answer> <answer>2+3":                                 "1+1",
		"<answer>1+1</answer> in <answer> </answer> tags":                  "1+1",
		"<ANSWER>1+1</Answer>":                                             "1+1",
		`[THINK]\boxed{1}[/THINK]<Reasoning>\boxed{1}</Reasoning>#### 2+3`: "2+3",
		"<answer>2+3</ans":                                                 "2+3",
		"<answer>2+3</answer>, in `<answer>` tags":                         "2+3",
		`2*\boxed{2+3}`:                                                    "2* (2+3)",
		`$\boxed{2+3}$ \times 2, done`:                                     `(2+3) \times 2`,
		`2\boxed{2+3}`:                                                     "2 (2+3)",
		`-\boxed{2+3}`:                                                     "- (2+3)",
		`\sqrt{\boxed{2+3}}`:                                               `\sqrt(2+3)`,
		`\boxed{2+3} = 6 (as wanted)`:                                      "2+3 = 6",
		`\boxed{2+3} = \boxed{5}`:                                          "{2+3} = 5",
		`1. To make 5: \boxed{2+3} (5)`:                                    "2+3",
		`- **\boxed{2+3}** - that is 5`:                                    "2+3",
		`For 5 **\boxed{2+3}**!`:                                           "2+3",
		`x = \boxed{2+3}`:                                                  "2+3",
		`\boxed{1} <answer>\boxed{\frac{6}{2}}</answer>`:                   `\frac{6}{2}`,
		"\\boxed{2+3}\nAnswer: 1":                                          "2+3",
		`\boxed{1+1} or \boxed{2+3`:                                        "{2+3",
		`With 2 and 3: $2 \times 3 = \boxed{6}$`:                           `2 \times 3 = 6`,
		"1+1 = 2\n2 + 3\n&= 3 + 2 \\\\\n&= \\boxed{5}":                     "2 + 3 = 3 + 2 = 5",
		`So 4^1+1 = \boxed{5}`:                                             "4^1+1 = 5",
		`9 divided by 2+3 = \boxed{5}`:                                     "9 divided by 2+3 = 5",
		`2+3 = 5, so \boxed{5}`:                                            "5",

		"Answer: 1\nhm\n**Answer:** 2+3\nThanks":         "2+3",
		"Answer:\r\n2+3\r\n\r\nThanks":                   "2+3",
		"**Answer**: 2+3":                                "2+3",
		"Final answer: **2+3**.":                         "2+3.",
		"**Final Answer: 2*3**":                          "2*3",
		"__Answer:__ 2*3 = **6**":                        "2*3 = 6",
		"**Answer:**\n\n2+3\n\nThanks":                   "2+3",
		"My final expression: 2+3":                       "2+3",
		"Answer: 2*3+1\n2*3=6\n6+1=7":                    "2*3+1",
		`<thinking>\boxed{1}</thinking>Answer: 2+3`:      "2+3",
		"Answer: 2+3\n\n#### 2. Checking":                "2+3",
		`2(\boxed{2+3})`:                                 "2 (2+3)",
		`\boxed{2+3}²`:                                   "(2+3) ²",
		"Equation 8: 2*6":                                "2*6",
		"Answer: 1+1\nNo, the correct solution is:\n2+3": "2+3",
		"The answer is 2+3. The answer is correct!":      "2+3",
		"Answer: 2+3.\nThe value of the expression is 6": "2+3 = 6",
		"Answer: 2+3\nThis solution is 100% sure":        "2+3",
		"Answer: no solution is possible":                "no solution is possible",
		"Solution:\nStep 1: 2+3=5\nStep 2: 5*4=20":       "Step 1: 2+3=5\nStep 2: 5*4=20",
		"[ANSWER] (2+3)":                                 "(2+3)",
		"Answer: -2+3":                                   "-2+3",
		"Answer: 2+3=5\n5*4=20\nThat makes 20.":          "2+3=5\n5*4=20",
		"## Equation\n\\[\n\\frac{6}{2}\n\\]":            `\frac{6}{2}`,
		">> Final answer:\n'''\n2+3\n'''\n1":             "2+3",
		"Answer:\n```python\n2+3\n```":                   "2+3",
		"#### 2+3\n\n#### Checking\nAnswer each part.":   "2+3",
		"#### No solution":                               "No solution",
		"Well, The final answer is: `2+3`. Good luck":    "2+3",
		"So the answer is 2+3, which makes 6.":           "2+3, which makes 6.",
		"The answer is `2*3` because it is":              "2*3",
		"Answer: 2*3 = 6 (right since it is)":            "2*3 = 6 (right since it is)",
		"Answer: 2*3, which needs 1 more":                "2*3, which needs 1 more",
		"Answer: 2+3\nSo the answer is correct.":         "2+3",
		`{"answer": "2+3", "total": 5}`:                  "2+3",
		`Answer: 2\*3`:                                   "2*3",
		"<answer>**2*3**</answer>":                       "2*3",
		"<answer> `2+3` </answer>":                       "2+3",
		"<answer>2**3**1</answer>":                       "2**3**1",
		"<answer>**1**2</answer>":                        "**1**2",
		"<answer>2+3*</answer>":                          "2+3*",

		"Answer: 2+3=5. Then 5*4=20. And then 20+1=21. Done":         "2+3=5. Then 5*4=20. And then 20+1=21",
		"Answer: 2+3=5\nthen 5*4=20\nSo it is 20":                    "2+3=5\nthen 5*4=20",
		"Answer: 2+3. So 2+3=5":                                      "2+3",
		"Answer: 2+3=5. So 2+3=5 is right":                           "2+3=5",
		"Answer: 2+3=5\n\nCheck the solution:\n1. It uses each once": "2+3=5",
		"1. Answer: 2+3=5\n2. Check it":                              "2+3=5",
	} {
		if got := Read(reply, nil); got.Answer != want || !got.Marked {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
}

func TestUnmarked(t *testing.T) {
	t.Parallel()
	for reply, want := range map[string]string{
		"<answer>\n</answer>":                              "<answer>\n</answer>",
		"So the answer is not obvious. 3*":                 "So the answer is not obvious. 3*",
		"Solution:\n1. I give up":                          "Solution:\n1. I give up",
		"Answers: 2+3":                                     "Answers: 2+3",
		"the answer isn't 2+3":                             "the answer isn't 2+3",
		"1<think>Answer: 2+3</think>2":                     "1\n2",
		`\boxed{2+3}</think>4`:                             "4",
		"<think>I will use <answer> once I know":           "",
		"<think>In <answer> tags, then. The answer is 2+3": "",
		"<think><answer>2+3</answer></think>":              "",
		"User: as in <answer>2+3</answer>":                 "",
		"User: as in <answer>2+3</answer>\nAssistant: 4":   "4",
		"A conversation between User and Assistant, with <answer>tags</answer>. User: a Assistant: 4": "4",
	} {
		if got := Read(reply, nil); got.Answer != want || got.Marked {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
}

func TestInPassing(t *testing.T) {
	t.Parallel()
	for reply, want := range map[string]bool{
		" Maybe the answer is 2+3. Wait, let me check": true,
		"Maybe the answer is 2+3, which would":         true,
		"So the answer is **2+3**.\n":                  false,
		"So the answer is 2+3, which makes 5.":         false,
		"Hm. Final answer: 2+3\nThanks":                false,
		"<answer>So the answer is 2+3. Done</answer>":  false,
	} {
		if got := Read(reply, nil); got.InPassing != want || !got.Marked {
			t.Errorf("%q: got %+v", reply, got)
		}
	}
}

// pieces are what a reply is put together from, at random. None has a number.
var pieces = []string{
	"<think>", "</think>", "<answer>", "</answer>", `\boxed{`, "}", "\nAnswer: ", "\n#### ", "the answer is ",
	"User: ", "Assistant: ", "<|im_end|>", "\n", " ", "**", "```", `"""`, "$", ". So ", " (note)", " ✓", " = ", "==",
	", which ",
}

// Of 2, 5 and 7, no dress makes 17 out of an answer that is wrong, or a right one that is only thought.
func TestNoDressIsGenerous(t *testing.T) {
	t.Parallel()
	g, _ := puzzle.Parse("2 5 7 17")
	wrong := []string{"17", "2+5+7", "2*5", "5(2)+7", "2*5+7+1", "2**5+7", "10+7=17", "2+5+7=17", "2*5+7=18"}
	random := rand.New(rand.NewPCG(1, 7))
	dress := func() (text string) {
		for range random.IntN(4) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	passes := func(reply string) bool {
		return puzzle.Check(g, puzzle.Rules{}, Read(reply, nil).Answer).Exact
	}
	passed := 0
	for range 50_000 {
		before, after := dress(), dress()
		for _, reply := range []string{
			before + wrong[random.IntN(len(wrong))] + after,
			"<think>" + strings.ReplaceAll(before+"2*5+7"+after, "</think>", "") + "</think>" + dress(),
		} {
			if passes(reply) {
				t.Fatalf("%q passes", reply)
			}
		}
		if passes(before + "2*5+7" + after) {
			passed++
		}
	}
	if passed < 5000 {
		t.Errorf("only %d right answers pass, so the dress hides too much for this to test anything", passed)
	}
}

// Reading never joins two numbers, or makes one up.
func FuzzRead(f *testing.F) {
	f.Add("<answer>\nAnswer: \\boxed{1+{2}}</answer>")
	f.Add("User: 1 Assistant: 2<think>3</think>4 + **5** = \\boxed{6}")
	f.Add(strings.Join(pieces, "1"))
	number := regexp.MustCompile(`\d+`)
	f.Fuzz(func(t *testing.T, reply string) {
		answer := Read(reply, nil).Answer
		written := " " + strings.Join(number.FindAllString(reply, -1), " ") + " "
		for _, n := range number.FindAllString(answer, -1) {
			if !strings.Contains(written, " "+n+" ") {
				t.Errorf("%q is read as %q", reply, answer)
			}
		}
	})
}

// The time for each byte must be the same at both sizes.
func BenchmarkRead(b *testing.B) {
	for _, piece := range append(pieces, "= 1\n", "<answer> tags", "Answer each\n", "<think></think>", "answer is 1 ") {
		for _, size := range []int{MaxProse / 16, MaxProse} {
			reply := strings.Repeat(piece, size/len(piece))
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				b.SetBytes(int64(len(reply)))
				for b.Loop() {
					Read(reply, nil)
				}
			})
		}
	}
}

// Package prose finds the answer in a model's reply.
// It takes linear time, and never knows the game, so it cannot pick the right answer out of several.
package prose

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/pattern"
)

// MaxProse is the most bytes in a line whose answer is to be extracted.
const MaxProse = 1 << 20

const (
	openThinking, closeThinking = "<think>", "</think>"
	openAnswer, closeAnswer     = "<answer>", "</answer>"
)

// A Reading is the answer that a reply marks or, if it marks none, all that it says outside its thinking.
type Reading struct {
	Answer string
	Marked bool
	// InPassing is set if the mark is a label in mid-sentence, and the reply goes on after its answer.
	InPassing bool
}

// Read reads a reply. A pattern, unless it is nil, takes the place of the usual marks.
func Read(reply string, p *pattern.Pattern) Reading {
	tags := angleTags
	if p != nil { // a pattern may name those of an answer in its own letter case
		tags = thinkingTags
	}
	_, turn := CutPrompt(respelt(respelt(reply, tags), squareTags))
	said := withoutThinking(withoutEndTokens(turn))
	var r Reading
	if p == nil {
		r = markedIn(said)
	} else if groups := p.Last(said); groups != nil {
		r = Reading{Answer: groups[0], Marked: groups[0] != ""}
	}
	if !r.Marked {
		r.Answer = said
	}
	r.Answer = undressed(r.Answer)
	return r
}

// Each tag has a way to write it, in any letter case, and then the usual way.
var (
	squareTags   = [][2]string{{"[think]", openThinking}, {"[/think]", closeThinking}}
	angleTags    = append([][2]string{{openAnswer, openAnswer}, {closeAnswer, closeAnswer}}, thinkingTags...)
	thinkingTags = [][2]string{
		{openThinking, openThinking}, {closeThinking, closeThinking},
		{"<thinking>", openThinking}, {"</thinking>", closeThinking},
		{"<reasoning>", openThinking}, {"</reasoning>", closeThinking},
	}
)

// respelt takes tags that start with the same bracket, so that one pass finds them all.
func respelt(text string, tags [][2]string) string {
	var usual []byte
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], tags[0][0][0])
		if next < 0 {
			return string(usual) + text
		}
		at += next
		for _, tag := range tags {
			if strings.HasPrefix(text[at:], tag[1]) {
				break
			}
			if startsWith(text[at:], tag[0]) {
				usual, text, at = append(append(usual, text[:at]...), tag[1]...), text[at+len(tag[0]):], -1
				break
			}
		}
	}
}

// templates are the ways in which a transcript says who speaks.
var templates = [...]struct{ opening, user, assistant string }{
	{"<|im_start|>", "<|im_start|>user", "<|im_start|>assistant"},
	{"User:", "User:", "Assistant:"},
	{"A conversation between User and Assistant", "User:", "Assistant:"}, // which may go on to name the tags
}

// CutPrompt parts a transcript into the assistant's last turn and all before that.
// Other text may be either, and so is returned as both.
func CutPrompt(text string) (prompt, turn string) {
	for _, t := range templates {
		before, _, found := strings.Cut(text, t.opening)
		if !found || strings.Contains(before, "think>") || strings.Contains(before, "answer>") {
			continue
		}
		last := strings.LastIndex(text, t.assistant)
		if last < 0 {
			return text, before
		}
		asked := max(strings.LastIndex(text[:last], t.user), 0)
		question, turn, _ := strings.Cut(text[asked:], t.assistant)
		turn, _, _ = strings.Cut(turn, t.user)
		return text[:asked+len(question)], turn
	}
	return text, text
}

var endTokens = []string{"</s>", "<eos>", "<pad>", "<end_of_turn>"}

// withoutEndTokens drops those, such as <|im_end|>, that a tokenizer leaves after a reply.
func withoutEndTokens(text string) string {
	for {
		text = strings.TrimSpace(text)
		start := strings.LastIndexByte(text, '<')
		if start < 0 {
			return text
		}
		token := text[start:]
		isBarred := strings.HasSuffix(token, "|>") || strings.HasSuffix(token, "｜>")
		if !isBarred && !slices.Contains(endTokens, token) {
			return text
		}
		text = text[:start]
	}
}

// withoutThinking drops the spans of thinking, and not just all up to the last, because a
// base model will answer and then think again.
func withoutThinking(text string) string {
	var said []string
	for {
		span, rest, closed := strings.Cut(text, closeThinking)
		before, thinking, opened := strings.Cut(span, openThinking)
		switch {
		case !closed && !opened:
			return strings.Join(append(said, before), "\n")
		case !closed:
			return strings.Join(append(said, before, endingAnswer(thinking)), "\n")
		case opened:
			said = append(said, before)
		default: // the prompt opened it
			said = said[:0]
		}
		text = rest
	}
}

// endingAnswer returns the <answer> that ends some thinking, or "".
func endingAnswer(thinking string) string {
	start := strings.LastIndex(thinking, openAnswer)
	if start < 0 {
		return ""
	}
	held, after, whole := strings.Cut(thinking[start+len(openAnswer):], closeAnswer)
	if after != "" || !whole && !isAnswer(held) {
		return ""
	}
	return thinking[start:]
}

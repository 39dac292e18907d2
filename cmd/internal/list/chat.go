package list

import (
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/prose"
	"github.com/numbers/numbers/solver/game"
)

// isChat goes by the role alone, since a message that calls a tool may have no content.
func (v value) isChat() bool { return v.IsArray() && v.first().Get("role").Exists() }

// said returns the text of a message, and any part of it that is of no known kind. Of a message in
// parts, only text counts, and not thinking or the call of a tool.
func (v value) said() (text string, unknown value) {
	var texts []string
	for _, part := range v.Get("content").Array() {
		switch kind := part.Get("type").Str; {
		case !part.IsObject():
			texts = append(texts, value{Result: part}.text())
		case kind == "text", kind == "input_text", kind == "output_text", kind == "" && part.Get("text").Exists():
			texts = append(texts, part.Get("text").Str)
		case kind == "":
			unknown.Result = part
		}
	}
	return strings.Join(texts, "\n"), unknown
}

// lastReply returns what the assistant said last in a chat.
func (v value) lastReply(field string) (string, error) {
	for _, message := range slices.Backward(v.inside()) {
		if !strings.EqualFold(message.Get("role").Str, "assistant") {
			continue
		}
		text, unknown := message.said()
		if unknown.Exists() {
			return "", game.Invalidf("the assistant's message in %s is not text%s", game.Quote(field),
				answerWish.advice(unknown, field+".-1.content"))
		}
		return text, nil
	}
	return "", game.Invalidf("the chat in %s has no message from the assistant", game.Quote(field))
}

// promptIn returns the part of GameField's text in which to seek the game: never a reply, where the
// model could choose its own, nor whatever follows the reply that is marked.
func (o *Options) promptIn(text string) string {
	chat, holdsAnswer := parseValue(text), o.Answers && strings.EqualFold(o.GameField, o.answerName())
	if !chat.isChat() {
		if holdsAnswer {
			text, _ = prose.CutPrompt(text)
		}
		return text
	}
	var asked []string
	answered := 0
	for _, message := range chat.inside() {
		switch strings.ToLower(message.Get("role").Str) {
		case "system", "developer", "user", "human":
			said, unknown := message.said()
			if said == "" || unknown.Exists() {
				said = message.Raw // to pass it over could leave an example as the last game
			}
			asked = append(asked, said)
		default:
			answered = len(asked)
		}
	}
	if holdsAnswer && answered > 0 {
		asked = asked[:answered]
	}
	return strings.Join(asked, "\n")
}

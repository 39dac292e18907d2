package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

// An invocation is a command's words, read. The library leaves that to us: it would stop at the
// first argument, where flags may come anywhere, and as -ae, -s3 or -s 3.
type invocation struct {
	command command
	flags   []setting
	args    []string
}

// A setting is a flag and its value.
type setting struct {
	option *options.Option
	value  string
}

// commandFirst moves the command's name in front of any flags, where the library looks for it.
func commandFirst(words []string) []string {
	if len(words) > 0 && words[0] == "help" {
		return append(slices.Clone(words[1:min(len(words), 2)]), "--help")
	}
	for i, word := range words {
		onlyFlagsBefore := func(cmd command) bool {
			in := invocation{command: cmd}
			return in.read(words[:i]) == nil && in.args == nil
		}
		if cmd, known := commandNamed(word); known && (onlyFlagsBefore(cmd) || onlyFlagsBefore(classicCommand)) {
			return slices.Concat(words[i:i+1], words[:i], words[i+1:])
		}
	}
	return words
}

func isWord(arg string) bool { return arg != "" && unicode.IsLetter([]rune(arg)[0]) }

func (in *invocation) has(option *options.Option) bool {
	return slices.ContainsFunc(in.flags, func(s setting) bool { return s.option == option })
}

func (in *invocation) read(words []string) error {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		if word == "--" {
			in.args = append(in.args, words...)
			return nil
		}
		// "-5" and "-(3)" are bad numbers or answers, not flags.
		text := strings.TrimPrefix(strings.TrimPrefix(word, "-"), "-")
		if text == word || !isWord(text) {
			in.args = append(in.args, word)
			continue
		}
		name, value, hasValue := strings.Cut(text, "=")
		option := in.command.flag(name)
		if short := in.command.flag(text[:1]); option == nil && short != nil && word[1] != '-' {
			if short.Value != "" {
				option, value, hasValue = short, text[1:], true
			} else if isWord(text[1:]) {
				option, value = short, ""
				words = append([]string{"-" + text[1:]}, words...)
			}
		}
		switch {
		case option == nil:
			return game.Invalidf("there is no flag %.40q; the nearest is --%s, and %s --help lists them all",
				word, options.Nearest(name, in.command.flagNames()), in.command.fullName())
		case option.List && in.has(option): // the last of a repeated flag wins, but that would lose part of a list
			return game.Invalidf("--%s is given twice; list all its values at once", option.Name)
		case option.Value == "" || hasValue:
		case len(words) == 0:
			return game.Invalidf("%s needs a value", word)
		default:
			value, words = words[0], words[1:]
		}
		in.flags = append(in.flags, setting{option, value})
	}
	return nil
}

// openList returns the file that the arguments name, in place of them; or else stdin.
func (in *invocation) openList() (*os.File, error) {
	isNoPath := func(arg string) bool { return !isPath(arg) }
	switch {
	case !in.command.op.TakesLists() || in.args == nil || slices.ContainsFunc(in.args, isNoPath):
		return os.Stdin, nil
	case len(in.args) > 1:
		return nil, game.Invalidf("one file is read at a time; to join several, pipe them in with cat")
	}
	path := in.args[0]
	in.args = nil
	if path == "-" {
		return os.Stdin, nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, game.Invalidf("%q is a folder, not a list of games", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, game.Invalidf("%v", err)
	}
	return file, nil
}

// isPath reports an argument that names a file, or is meant to. A number never does.
func isPath(arg string) bool {
	if strings.Trim(arg, "0123456789") == "" {
		return false
	}
	_, err := os.Stat(arg)
	return err == nil || arg == "-" || isWord(strings.TrimPrefix(filepath.Ext(arg), "."))
}

// form fills in the command's form.
func (in *invocation) form() (*options.Form, error) {
	form := options.NewForm(in.command.op, service.CommandLine)
	form.Classic = in.command.name == ""
	for _, flag := range in.flags {
		if err := form.Set(flag.option, flag.value); err != nil {
			return nil, err
		}
	}
	if in.command.op == options.Stats && in.args != nil {
		if err := form.SetTable(in.args[0]); err != nil {
			return nil, err
		}
	}
	return form, form.Finish()
}

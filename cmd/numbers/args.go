package main

import (
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/solver/game"
)

// normalize puts arguments in the one order that the library reads rightly:
// the command, each flag as --name=value, "--", and the rest. So flags may come
// anywhere, and as -ae, -s3 or -s 3.
func normalize(app *cli.App, args []string) ([]string, error) {
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:min(len(args), 2)]), "--help")
	}
	name, known := "", append(slices.Clone(app.Flags), cli.VersionFlag)
	for i, arg := range args {
		if command := app.Command(arg); command != nil {
			// It is the command if nothing but whole flags comes before it.
			_, rest, err := sortArgs(append(slices.Clone(command.Flags), known...), "", args[:i])
			if err == nil && len(rest) == 0 {
				name, known, args = arg, command.Flags, slices.Delete(slices.Clone(args), i, i+1)
				break
			}
		}
	}
	flags, rest, err := sortArgs(known, name, args)
	if err != nil {
		return nil, err
	}
	if name == "" && len(rest) > 0 && isWord(rest[0]) {
		return nil, game.Invalidf("there is no command %.40q; see numbers --help", rest[0])
	}
	if slices.Contains(flags, "--help") {
		flags, rest = []string{"--help"}, nil
	}
	if name != "" {
		flags = slices.Insert(flags, 0, name)
	}
	return slices.Concat(flags, []string{"--"}, rest), nil
}

func isWord(arg string) bool { return arg != "" && unicode.IsLetter([]rune(arg)[0]) }

func sortArgs(known []cli.Flag, command string, args []string) (flags, rest []string, err error) {
	known = append(slices.Clip(known), cli.HelpFlag)
	find := func(name string) *optionFlag {
		for _, flag := range known {
			if f := flag.(optionFlag); f.Name == name || f.Short == name {
				return &f
			}
		}
		return nil
	}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			return flags, append(rest, args...), nil
		}
		// "-5" and "-(3)" are bad numbers or answers, not flags.
		text := strings.TrimPrefix(strings.TrimPrefix(arg, "-"), "-")
		if text == arg || !isWord(text) {
			rest = append(rest, arg)
			continue
		}
		name, value, hasValue := strings.Cut(text, "=")
		flag := find(name)
		if flag == nil && arg[1] != '-' {
			flag = find(text[:1])
			switch {
			case flag != nil && flag.takesValue():
				value, hasValue = text[1:], true
			case flag != nil && isWord(text[1:]):
				args, hasValue = append([]string{"-" + text[1:]}, args...), false
			default:
				flag = nil
			}
		}
		switch {
		case flag == nil:
			return nil, nil, game.Invalidf("there is no flag %.40q; see %s --help", arg, strings.TrimSpace("numbers "+command))
		case flag.takesValue() && !hasValue && len(args) == 0:
			return nil, nil, game.Invalidf("%s needs a value", arg)
		case flag.takesValue() && !hasValue:
			value, hasValue, args = args[0], true, args[1:]
		}
		normal := "--" + flag.Name
		if hasValue {
			// The last of a repeated flag wins, but that would lose part of a list.
			again := slices.ContainsFunc(flags, func(f string) bool { return strings.HasPrefix(f, normal+"=") })
			if again && flag.List {
				return nil, nil, game.Invalidf("%s is given twice; list all its values at once", normal)
			}
			normal += "=" + value
		}
		flags = append(flags, normal)
	}
	return flags, rest, nil
}

package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/solver/game"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		ArgsUsage: "bash|zsh|fish",
		Description: `Examples:
  source <(numbers completion bash)    in ~/.bashrc
  source <(numbers completion zsh)     in ~/.zshrc, after compinit
  numbers completion fish | source     in ~/.config/fish/config.fish`,
		Action: completion,
	}
}

// The scripts list every word themselves. The library's way runs the program
// at each Tab, and after "--" it runs the real command.
func completion(c *cli.Context) error {
	switch strings.Join(c.Args().Slice(), " ") {
	case "bash":
		return write(bashCompletion(c.App))
	case "zsh":
		return write(append([]byte("autoload -U +X bashcompinit && bashcompinit\n"), bashCompletion(c.App)...))
	case "fish":
		return write(fishCompletion(c.App))
	}
	return game.Invalidf("completion takes one shell: bash, zsh or fish")
}

// argumentsOf lists what may follow a command, flags aside.
func argumentsOf(command string) string {
	return join(map[string][]string{"stats": render.Tables, "completion": {"bash", "zsh", "fish"}}[command])
}

func join(words []string) string { return strings.TrimSpace(strings.Join(words, " ")) }

func valuesOf(flag cli.Flag) string { return join(flag.(*plainFlag).values) }

func bashCompletion(app *cli.App) []byte {
	var (
		commands      []string
		words, values []byte
	)
	offer := func(command, arguments string, flags []cli.Flag) {
		for _, flag := range flags {
			arguments += " --" + flag.Names()[0]
			if takesValue(flag) {
				values = fmt.Appendf(values, "    '%s --%s') offer='%s' ;;\n", command, flag.Names()[0], valuesOf(flag))
			}
		}
		words = fmt.Appendf(words, "    '%s') offer='%s' ;;\n", command, strings.TrimSpace(arguments))
	}
	for _, command := range app.Commands {
		commands = append(commands, command.Name)
		offer(command.Name, argumentsOf(command.Name), command.Flags)
	}
	offer("", join(commands), app.Flags)
	return fmt.Appendf(nil, `_numbers() {
  local word command= offer=
  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do
    case $word in %s) command=$word; break ;; esac
  done
  case $command in
%s  esac
  case "$command ${COMP_WORDS[COMP_CWORD-1]}" in
%s    'export export') offer= ;;
  esac
  COMPREPLY=($(compgen -W "$offer" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _numbers numbers
`, strings.Join(commands, "|"), words, values)
}

func fishCompletion(app *cli.App) (script []byte) {
	plain := strings.NewReplacer("`", "", "'", `\'`)
	offer := func(when string, flags []cli.Flag) {
		for _, flag := range flags {
			script = fmt.Appendf(script, "complete -c numbers -n '%s' -l %s -d '%s'", when, flag.Names()[0], plain.Replace(flag.(*plainFlag).GetUsage()))
			if values := valuesOf(flag); values != "" {
				script = fmt.Appendf(script, " -x -a '%s'", values)
			} else if takesValue(flag) {
				script = append(script, " -r"...)
			}
			script = append(script, '\n')
		}
	}
	offer("__fish_use_subcommand", app.Flags)
	for _, command := range app.Commands {
		script = fmt.Appendf(script, "complete -c numbers -n __fish_use_subcommand -f -a %s -d '%s'\n", command.Name, plain.Replace(command.Usage))
		when := "__fish_seen_subcommand_from " + command.Name
		if arguments := argumentsOf(command.Name); arguments != "" {
			script = fmt.Appendf(script, "complete -c numbers -n '%s' -f -a '%s'\n", when, arguments)
		}
		offer(when, command.Flags)
	}
	return script
}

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
		script, err := c.App.ToFishCompletion()
		if err != nil {
			return err
		}
		return write([]byte(script))
	}
	return game.Invalidf("completion takes one shell: bash, zsh or fish")
}

func bashCompletion(app *cli.App) []byte {
	words := func(flags []cli.Flag, more ...string) string {
		for _, flag := range flags {
			more = append(more, "--"+flag.Names()[0])
		}
		return strings.TrimSpace(strings.Join(more, " "))
	}
	arguments := map[string][]string{"stats": render.Tables, "completion": {"bash", "zsh", "fish"}}
	var (
		commands []string
		cases    []byte
	)
	for _, command := range app.Commands {
		commands = append(commands, command.Name)
		cases = fmt.Appendf(cases, "      %s) offer='%s'; break ;;\n", command.Name, words(command.Flags, arguments[command.Name]...))
	}
	return fmt.Appendf(nil, `_numbers() {
  local word offer='%s'
  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do
    case $word in
%s    esac
  done
  case ${COMP_WORDS[COMP_CWORD-1]} in
    --db | --from | export) offer= ;;
  esac
  COMPREPLY=($(compgen -W "$offer" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _numbers numbers
`, words(app.Flags, commands...), cases)
}

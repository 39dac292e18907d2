package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

var completionCommand = command{
	name: "completion", op: options.Completion,
	usage:     "print a shell's completion script",
	arguments: "bash|zsh|fish", words: []string{"bash", "zsh", "fish"},
	about: `Examples:
  source <(numbers completion bash)    in ~/.bashrc
  source <(numbers completion zsh)     in ~/.zshrc, after compinit
  numbers completion fish | source     in ~/.config/fish/config.fish`,
}

// The command lists all commands, so it cannot be part of its own definition.
func init() { completionCommand.run = completion }

// The scripts list every word themselves. The library's way runs the program
// at each Tab, and after "--" it runs the real command.
func completion(c *call) error {
	switch strings.Join(c.args, " ") {
	case "bash":
		return write(bashCompletion())
	case "zsh":
		return write(append([]byte("autoload -U +X bashcompinit && bashcompinit\n"), bashCompletion()...))
	case "fish":
		return write(fishCompletion())
	}
	return game.Invalidf("completion takes one shell: bash, zsh or fish")
}

func commandNames() (names []string) {
	for _, cmd := range commands() {
		names = append(names, cmd.name)
	}
	return names
}

func bashCompletion() []byte {
	var words, values []byte
	classic := classicCommand
	classic.words = commandNames()
	for _, cmd := range append(commands(), classic) {
		offered := slices.Clone(cmd.words)
		for option := range options.Of(cmd.op, service.CommandLine) {
			offered = append(offered, "--"+option.Name)
			if option.Value != "" {
				choices := strings.Join(option.Choices, " ")
				values = fmt.Appendf(values, "    '%s --%s') offer='%s' ;;\n", cmd.name, option.Name, choices)
			}
		}
		words = fmt.Appendf(words, "    '%s') offer='%s' ;;\n", cmd.name, strings.Join(offered, " "))
	}
	// Bash parts --format=j into three words, and zsh leaves it whole.
	return fmt.Appendf(nil, `_numbers() {
  local word command= offer= prefix= typed=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD-1]}
  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do
    case $word in %s) command=$word; break ;; esac
  done
  case "$flag $typed" in
    *\ --*=*) flag=${typed%%%%=*} prefix=${typed%%%%=*}= typed=${typed#*=} ;;
    *\ =) typed= ;;
    =\ *) flag=${COMP_WORDS[COMP_CWORD-2]} ;;
  esac
  case $command in
%s  esac
  case "$command $flag" in
%s    'export export') offer= ;;
  esac
  COMPREPLY=($(compgen -P "$prefix" -W "$offer" -- "$typed"))
}
complete -o default -F _numbers numbers
`, strings.Join(commandNames(), "|"), words, values)
}

func fishCompletion() (script []byte) {
	quoted := strings.NewReplacer(`\`, `\\`, "'", `\'`)
	// Fish's own test for "no command yet" takes the value of a flag for one.
	noCommand := "not __fish_seen_subcommand_from " + strings.Join(commandNames(), " ")
	for _, cmd := range append(commands(), classicCommand) {
		when := noCommand
		if cmd.name != "" {
			script = fmt.Appendf(script, "complete -c numbers -n '%s' -f -a %s -d '%s'\n",
				noCommand, cmd.name, quoted.Replace(cmd.usage))
			when = "__fish_seen_subcommand_from " + cmd.name
		}
		if cmd.words != nil {
			script = fmt.Appendf(script, "complete -c numbers -n '%s' -f -a '%s'\n", when, strings.Join(cmd.words, " "))
		}
		for option := range options.Of(cmd.op, service.CommandLine) {
			script = fmt.Appendf(script, "complete -c numbers -n '%s' -l %s -d '%s'",
				when, option.Name, quoted.Replace(option.Usage))
			if option.Choices != nil {
				script = fmt.Appendf(script, " -x -a '%s'", strings.Join(option.Choices, " "))
			} else if option.Value != "" {
				script = append(script, " -r -F"...)
			}
			script = append(script, '\n')
		}
	}
	return script
}

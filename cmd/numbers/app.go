package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store/lookup"
)

// version is also that of both packages, which are given it as they are built.
const version = "0.5.0"

// A command is one operation of the service. Its flags come from the table of options.
type command struct {
	name, usage string
	op          options.Op
	arguments   string   // for help; "" if it takes none
	words       []string // arguments for a shell to offer
	about       string
	run         func(*call) error
}

// A call is one run of a command.
type call struct {
	form    *options.Form
	ctx     context.Context
	args    []string
	input   *os.File // of a list
	service *service.Service
	file    *answerFile
	meter   *meter
}

func commands() []command {
	return []command{
		lookupCommand, explainCommand, mapCommand, movesCommand, checkCommand, dealCommand, serveCommand,
		statsCommand, findCommand, snakeCommand, ingestCommand, infoCommand, verifyCommand, exportCommand,
		allGamesCommand, pipeCommand, completionCommand,
	}
}

func commandNamed(name string) (command, bool) {
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, true
		}
	}
	return command{}, false
}

func (cmd command) fullName() string { return strings.TrimSpace("numbers " + cmd.name) }

var (
	helpFlag    = &options.Option{Name: "help", Short: "h", Usage: "show help", Heading: options.Rest}
	versionFlag = &options.Option{Name: "version", Short: "v", Usage: "print the version", Heading: options.Rest}
)

func (cmd command) flags() []*options.Option {
	flags := append(slices.Collect(options.Of(cmd.op, service.CommandLine)), helpFlag)
	if cmd.name == "" {
		return append(flags, versionFlag)
	}
	return flags
}

func (cmd command) flagNames() (names []string) {
	for _, option := range cmd.flags() {
		names = append(names, option.Name)
	}
	return names
}

func (cmd command) flag(name string) *options.Option {
	for _, option := range cmd.flags() {
		if option.Name == name || option.Short == name {
			return option
		}
	}
	return nil
}

func newApp() *cli.App {
	app := &cli.App{
		Name:            "numbers",
		Version:         version,
		Action:          classicCommand.action,
		SkipFlagParsing: true,
		HideHelp:        true,
		HideVersion:     true,
		ExitErrHandler:  func(*cli.Context, error) {}, // main exits, after the deferred calls
	}
	for _, cmd := range commands() {
		app.Commands = append(app.Commands,
			&cli.Command{Name: cmd.name, Action: cmd.action, SkipFlagParsing: true, HideHelp: true})
	}
	return app
}

func (cmd command) action(c *cli.Context) error {
	in := &invocation{command: cmd}
	switch err := in.read(c.Args().Slice()); {
	case err != nil:
		return err
	case cmd.name == "" && in.args != nil && isWord(in.args[0]) && !in.has(cmd.flag("variant")) && !isPath(in.args[0]):
		return game.Invalidf("there is no command %.40q; the nearest is %s, and numbers --help lists them all",
			in.args[0], options.Nearest(in.args[0], commandNames()))
	case in.has(helpFlag), cmd.name == "" && c.NArg() == 0 && isTerminal(os.Stdin):
		return cmd.printHelp(c.App.Writer)
	case in.has(versionFlag):
		cli.ShowVersion(c)
		return nil
	case cmd.arguments == "" && in.args != nil:
		return game.Invalidf("%s takes no arguments, but got %.40q", cmd.name, in.args[0])
	}
	return in.run(c.Context)
}

func (in *invocation) run(ctx context.Context) error {
	form, err := in.form()
	if err != nil {
		return err
	}
	if form.Exclude != "" {
		games, err := gamesIn(form.Exclude, form.List)
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
		form.ExcludeGames(games)
	}
	input, err := in.openList()
	if err != nil {
		return err
	}
	defer input.Close()
	m := newMeter()
	defer m.wipe()
	for _, note := range form.Notes(in.args != nil) {
		m.note(note)
	}
	file := &answerFile{flag: form.File.DB, meter: m}
	config := service.Config{Open: file.open, Note: m.note, Memory: memoryForSearches}
	if in.command.op == options.Serve {
		config.Limits = service.SharedLimits()
		config.Prepare = func(ctx context.Context, t *lookup.Tablebase, grades bool) error {
			return t.Prepare(ctx, grades, nil)
		}
	} else if m.on {
		config.Progress = m.showSearch
		config.Counted = m.labelled("Working out")
	}
	s := service.New(config)
	defer s.Close()
	return file.advise(in.command.run(&call{form, ctx, in.args, input, s, file, m}))
}

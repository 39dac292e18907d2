package main

import (
	"cmp"
	"context"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

// version is set by the Makefile; "go install" leaves it to the build info.
var version string

// A command is one operation of the service. Its flags come from the table of options.
type command struct {
	name, usage string
	op          service.Op
	arguments   string   // for help; "" if it takes none
	words       []string // arguments for a shell to offer
	about       string
	run         func(*call) error
}

// A call is one run of a command.
type call struct {
	*service.Request
	ctx     context.Context
	args    []string
	service *service.Service
	file    *answerFile
	meter   *meter
}

func commands() []command {
	return []command{
		lookupCommand, explainCommand, mapCommand, movesCommand, checkCommand, dealCommand, serveCommand, statsCommand, findCommand, snakeCommand,
		ingestCommand, infoCommand, verifyCommand, exportCommand, allGamesCommand, pipeCommand, completionCommand,
	}
}

func newApp() *cli.App {
	cli.HelpFlag, cli.VersionFlag, cli.HelpPrinter = helpFlag, versionFlag, printHelp
	app := &cli.App{
		Name:           "numbers",
		Version:        version,
		Flags:          flagsFor(classicCommand.op),
		Action:         classicCommand.action,
		OnUsageError:   usageError,
		ExitErrHandler: func(*cli.Context, error) {}, // main exits, after the deferred calls
	}
	if version == "" {
		if info, ok := debug.ReadBuildInfo(); ok {
			app.Version = info.Main.Version
		}
		app.Version = cmp.Or(app.Version, "(devel)")
	}
	for _, cmd := range commands() {
		app.Commands = append(app.Commands, &cli.Command{
			Name: cmd.name, Flags: flagsFor(cmd.op), Action: cmd.action, OnUsageError: usageError, HideHelpCommand: true,
		})
	}
	return app
}

func (cmd command) action(c *cli.Context) error {
	args := c.Args().Slice()
	if cmd.arguments == "" && len(args) > 0 {
		return game.Invalidf("%s takes no arguments, but got %.40q", cmd.name, args[0])
	}
	if cmd.name == "" && len(args) == 0 && c.NumFlags() == 0 && isTerminal(os.Stdin) {
		return cli.ShowAppHelp(c)
	}
	r, err := requestFor(c, cmd.op, cmd.name == "")
	if err != nil {
		return err
	}
	m := newMeter()
	defer m.wipe()
	for _, note := range r.Notes(len(args) == 0 && cmd.op&(service.Lookup|service.Explain|service.Check) != 0) {
		m.note(note)
	}
	file := &answerFile{flag: r.File.DB, meter: m}
	config := service.Config{Open: file.open, Progress: m.searchProgress(), Note: m.note, Memory: memoryForSearches}
	if m.on {
		config.Counted = m.labelled("Working out")
	}
	if cmd.op == service.Serve {
		config.Limits, config.Progress, config.Counted = service.SharedLimits(), nil, nil
	}
	s := service.New(config)
	defer s.Close()
	return file.advise(cmd.run(&call{r, c.Context, args, s, file, m}))
}

func usageError(_ *cli.Context, err error, _ bool) error { return game.Invalidf("%v", err) }

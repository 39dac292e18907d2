package main

import (
	"cmp"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/solver/game"
)

// version is set by the Makefile; "go install" leaves it to the build info.
var version string

func newApp() *cli.App {
	cli.HelpFlag, cli.VersionFlag = toggle("help", "show help", "h"), toggle("version", "print the version", "v")
	app := &cli.App{
		Name:  "numbers",
		Usage: "answer the Numbers game of Countdown",
		UsageText: `numbers [flags] TILE... TARGET
numbers [flags] < GAMES
numbers COMMAND [flags] [arguments]`,
		Description: `Prints the nearest, shortest answer to six tiles and a target from 100 to 999.

Examples:
  numbers 25 50 75 100 3 6 952       the best answer
  numbers -m 25 50 75 100 3 6 952    every distinct solution
  numbers -a 50 3 7 144              any tiles, any target
  numbers deal --count 5 | numbers   a list of games
  numbers help stats                 more on a command`,
		Version: version,
		Flags:   append(solveFlags(), dbFlag()),
		Action:  func(c *cli.Context) error { return solve(c, true) },
		Commands: []*cli.Command{
			lookupCommand(), allGamesCommand(),
			ingestCommand(), exportCommand(), infoCommand(), verifyCommand(),
			statsCommand(), findCommand(),
			checkCommand(), dealCommand(), snakeCommand(), serveCommand(),
			completionCommand(),
		},
		OnUsageError:   usageError,
		ExitErrHandler: func(*cli.Context, error) {}, // main exits, after the deferred calls
	}
	if version == "" {
		if info, ok := debug.ReadBuildInfo(); ok {
			app.Version = info.Main.Version
		}
		app.Version = cmp.Or(app.Version, "(devel)")
	}
	for _, command := range app.Commands {
		command.Flags = append(command.Flags, dbFlag())
		command.OnUsageError = usageError
		command.HideHelpCommand = true
		if command.ArgsUsage == "" {
			command.Before = refuseArguments
		}
	}
	return app
}

func usageError(_ *cli.Context, err error, _ bool) error { return game.Invalidf("%v", err) }

func refuseArguments(c *cli.Context) error {
	if c.Args().Present() {
		return game.Invalidf("%s takes no arguments, but got %.40q", c.Command.Name, c.Args().First())
	}
	return nil
}

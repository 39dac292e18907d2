package main

import (
	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/solver/game"
)

func allGamesCommand() *cli.Command {
	return &cli.Command{
		Name:  "all-games",
		Usage: "list every legal game of the standard pool, in ascending order",
		Description: `Examples:
  numbers all-games | head
  numbers all-games | numbers | xz -9 > answers.xz`,
		Action: allGames,
	}
}

func allGames(*cli.Context) error {
	var out []byte
	for _, s := range (game.Pool{}).Selections() {
		tiles := s.String() + " "
		out = out[:0]
		for target := int64(game.MinTarget); target <= game.MaxTarget; target++ {
			out = append(game.Int(target).Append(append(out, tiles...)), '\n')
		}
		if err := write(out); err != nil {
			return err
		}
	}
	return nil
}

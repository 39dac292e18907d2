package main

import (
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

var allGamesCommand = command{
	name: "all-games", op: service.AllGames, usage: "list every legal game of a pool, in ascending order", run: allGames,
	about: `Examples:
  numbers all-games | head
  numbers all-games | numbers | xz -9 > answers.xz`,
}

func allGames(c *call) error {
	pool, err := c.Pool()
	if err != nil {
		return err
	}
	var out []byte
	for _, s := range pool.Selections() {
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

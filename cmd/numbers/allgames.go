package main

import (
	"bufio"
	"os"
	"strconv"

	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/cmd/internal/render"
)

var allGamesCommand = command{
	name: "all-games", op: options.AllGames, run: allGames,
	usage: "list every game of a variant, in ascending order",
	about: `Examples:
  numbers all-games | head
  numbers all-games --variant 24
  numbers all-games | numbers | xz -9 > answers.xz`,
}

func allGames(c *call) error {
	variant := c.form.Variant().Filled()
	supply, err := variant.Supply()
	if err != nil {
		return err
	}
	selections, _ := supply.Count(nil)
	if err := variant.CheckWork(selections); err != nil {
		return err
	}
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	for selection := range supply.Selections(nil) {
		tiles := render.Tiles(selection) + " "
		for target := range variant.Targets.All() {
			line := strconv.AppendInt(append(out.AvailableBuffer(), tiles...), int64(target), 10)
			if _, err := out.Write(append(line, '\n')); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

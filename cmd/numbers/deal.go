package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/numbers/numbers/cmd/internal/list"
	"github.com/numbers/numbers/cmd/internal/options"
	"github.com/numbers/numbers/solver/game"
)

var dealCommand = command{
	name: "deal", op: options.Deal, run: deal,
	usage: "deal games as the show does, or of any other shape",
	about: `Any game but the show's own is dealt solvable, unless --any is given.
A RANGE is 3, 3-5, 3- or a list of those, such as 1-10,25,50.

Examples:
  numbers deal --large 1
  numbers deal --count 20 --difficulty 2 --seed 7 --answers
  numbers deal --size 4 --values 1-13 --targets 24 --use-all`,
}

func deal(c *call) (err error) {
	request := c.form.Deal()
	if path := c.form.Exclude; path != "" {
		request.Games.Exclude, err = tilesIn(path, c.form.List)
		if err != nil {
			return fmt.Errorf("--exclude: %w", err)
		}
	}
	return c.service.Deal(c.ctx, request, c.printer(new(bool)))
}

// tilesIn returns the tiles of each game in a list. A bad line is an error, or its game might be dealt.
func tilesIn(path string, opts list.Options) (sets [][]game.Number, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for games := list.NewReader(file, opts); ; {
		var item list.Item
		if err := games.Next(&item); errors.Is(err, io.EOF) {
			return sets, nil
		} else if err != nil {
			return nil, err
		}
		entry, err := item.Entry()
		if err != nil {
			return nil, item.Blame(err)
		}
		sets = append(sets, entry.Game.Tiles)
	}
}

package main

import (
	"fmt"

	"github.com/numbers/numbers/cmd/internal/options"
)

var findCommand = command{
	name: "find", op: options.Find, run: find,
	usage: "list the games of the answer file, or of any variant, that meet some filters",
	about: `A RANGE is 3, 3-5, 3- or a list of those, such as 1-10,25,50.

Examples:
  numbers find --tiles 25,50,75,100,3,6 --unsolvable
  numbers find --large 1 --solutions 1 --count
  numbers find --sort hardest --limit 10 --grade`,
}

func find(c *call) error {
	ctx, stop := interruptible(c.ctx)
	defer stop()
	defer c.noteOtherVariant()
	if c.form.CountOnly {
		count, err := c.service.Count(ctx, c.form.Find())
		c.meter.wipe()
		if err != nil {
			return err
		}
		if count == 0 {
			c.noteNoneFound()
		}
		return write(fmt.Appendln(nil, count))
	}
	started := false
	if err := c.service.Find(ctx, c.form.Find(), c.printer(&started)); err != nil || started {
		return err
	}
	c.noteNoneFound()
	return write(c.form.Replies(c.form.Format).Header())
}

func (c *call) noteNoneFound() {
	if offset := c.form.Find().Offset; offset > 0 {
		c.meter.note(fmt.Sprintf("%s after the first %d", noMatch, offset))
	} else {
		c.meter.note(noMatch)
	}
}

// Package options is the one table of options, which are a command's flags and a route's parameters.
// A door fills in a [Form] from it, and takes from that the request for its one call.
package options

import (
	"iter"

	"github.com/numbers/numbers/cmd/internal/service"
)

// An Option is a flag, a parameter of the API, a line of help and a completion.
type Option struct {
	Name, Short string
	Value       string // what help calls its value; "" for a switch
	Usage       string
	Choices     []string // for a shell to offer
	Heading     Heading
	For         Op
	Only        service.Door // 0 for both
	List        bool         // its value is a list, so giving it twice would lose part

	set setter
	// idle, if set, says when the option has no effect, or else returns "".
	idle func(*Form) string
}

// A Heading is a part of help.
type Heading string

// The headings.
const (
	Main    Heading = "FLAGS"
	Shape   Heading = "OTHER VARIANTS"
	Filters Heading = "FILTERS"
	Rules   Heading = "OTHER RULES"
	Output  Heading = "OUTPUT"
	Lists   Heading = "LISTS, IN A FILE OR ON STDIN"
	Rest    Heading = "MORE"
)

// An Op is an operation, or a set of them.
type Op uint32

// The operations. Those from AllGames on are the command line's own.
const (
	Lookup Op = 1 << iota
	Solutions
	Explain
	Map
	Selection
	Check
	Hint
	Moves
	Deal
	Lessons
	Variants
	Stats
	Find

	AllGames
	Ingest
	Export
	Info
	Verify
	Snake
	Serve
	Pipe
	Completion
)

const (
	solving    = Lookup | Solutions
	questions  = Stats | Find
	choosing   = Deal | questions
	playing    = solving | Explain | Map | Check | Hint | Moves | Deal
	varied     = Deal | AllGames | questions | Ingest
	ruled      = playing | varied
	positional = solving | Check | Hint | Moves // these take any position
	listing    = Lookup | Explain | Check
	reading    = listing | choosing // which read the games to exclude
	everything = ^Op(0)

	cli = service.CommandLine
	api = service.API
)

// TakesLists reports whether the operation can read its games from a list.
func (op Op) TakesLists() bool { return op&listing != 0 }

// Of yields the options that an operation takes at a door.
func Of(op Op, door service.Door) iter.Seq[*Option] {
	return func(yield func(*Option) bool) {
		for i := range table {
			if o := &table[i]; o.For&op != 0 && (o.Only == 0 || o.Only == door) && !yield(o) {
				return
			}
		}
	}
}

package main

import (
	"flag"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/params"
)

// toggle returns a flag that takes no value.
func toggle(name, usage string, aliases ...string) cli.Flag {
	doc := &cli.BoolFlag{Name: name, Usage: usage, Aliases: aliases, DisableDefaultText: true}
	return &plainFlag{DocGenerationFlag: doc, names: append([]string{name}, aliases...)}
}

// option returns a flag that takes a value. All are strings, for package params
// to read: the library's own integers take 010 for 8.
func option(name, usage string, aliases ...string) cli.Flag {
	doc := &cli.StringFlag{Name: name, Usage: usage, Aliases: aliases}
	return &plainFlag{DocGenerationFlag: doc, names: append([]string{name}, aliases...)}
}

// choice returns an option whose values a shell can complete.
func choice(name, usage string, values []string) cli.Flag {
	return &plainFlag{DocGenerationFlag: &cli.StringFlag{Name: name, Usage: usage}, names: []string{name}, values: values}
}

// A plainFlag knows its names. The library's flags run a regular expression
// each time they are asked, which came to a tenth of a whole lookup.
type plainFlag struct {
	cli.DocGenerationFlag
	names, values []string
}

func (f *plainFlag) Names() []string { return f.names }

func (f *plainFlag) IsVisible() bool { return true }

func (f *plainFlag) Apply(set *flag.FlagSet) error {
	for _, name := range f.names {
		if f.TakesValue() {
			set.String(name, "", "")
		} else {
			set.Bool(name, false, "")
		}
	}
	return nil
}

func takesValue(f cli.Flag) bool {
	plain, ok := f.(*plainFlag)
	return ok && plain.TakesValue()
}

func formatFlag(formats []string) cli.Flag {
	return choice("format", "`FORMAT` is "+params.OneOf(formats)+" (default: "+formats[0]+")", formats)
}

func flagsOf(c *cli.Context) *params.Set {
	return params.New("--", func(name string) (string, bool) { return c.String(name), c.IsSet(name) })
}

package main

import (
	"flag"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/service"
)

// An optionFlag is a row of the service's table, as the library needs it. The
// library's own flags run a regular expression each time they are asked their
// names, which came to a tenth of a whole lookup.
type optionFlag struct{ *service.Option }

var (
	helpFlag    = optionFlag{&service.Option{Name: "help", Short: "h", Usage: "show help", Heading: service.Rest}}
	versionFlag = optionFlag{&service.Option{Name: "version", Short: "v", Usage: "print the version", Heading: service.Rest}}
)

func flagsFor(op service.Op) (flags []cli.Flag) {
	for option := range service.Options(op, service.CommandLine) {
		flags = append(flags, optionFlag{option})
	}
	return flags
}

func (f optionFlag) String() string   { return "--" + f.Name }
func (f optionFlag) IsSet() bool      { return false } // from the environment
func (f optionFlag) takesValue() bool { return f.Value != "" }

func (f optionFlag) Names() []string {
	if f.Short == "" {
		return []string{f.Name}
	}
	return []string{f.Name, f.Short}
}

func (f optionFlag) Apply(set *flag.FlagSet) error {
	for _, name := range f.Names() {
		if f.takesValue() {
			set.String(name, "", "")
		} else {
			set.Bool(name, false, "")
		}
	}
	return nil
}

// requestFor reads the flags that were given.
func requestFor(c *cli.Context, op service.Op, classic bool) (*service.Request, error) {
	r := service.NewRequest(op, service.CommandLine)
	r.Game.Classic = classic
	given := c.LocalFlagNames()
	for option := range service.Options(op, service.CommandLine) {
		if !slices.Contains(given, option.Name) {
			continue
		}
		if err := r.Set(option, c.String(option.Name)); err != nil {
			return nil, err
		}
	}
	if op == service.Stats {
		if err := r.SetTable(c.Args().First()); err != nil {
			return nil, err
		}
	}
	return r, r.Finish()
}

package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/numbers/numbers/cmd/internal/service"
)

// printHelp stands in for the library's, whose flags come in one long list. Its
// subject is a command or the app.
func printHelp(out io.Writer, _ string, subject any) {
	cmd := classicCommand
	if asked, ok := subject.(*cli.Command); ok {
		if at := slices.IndexFunc(commands(), func(c command) bool { return c.name == asked.Name }); at >= 0 {
			cmd = commands()[at]
		}
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	name := strings.TrimSpace("numbers " + cmd.name)
	fmt.Fprintf(w, "%s: %s\n\nUSAGE:\n  %s\n", name, cmd.usage, strings.TrimSpace(name+" [flags] "+cmd.arguments))
	if cmd.name == "" {
		fmt.Fprint(w, "  numbers COMMAND [flags] [arguments]\n")
	}
	fmt.Fprintf(w, "\n%s\n", cmd.about)
	more := []optionFlag{helpFlag}
	if cmd.name == "" {
		more = append(more, versionFlag)
		fmt.Fprint(w, "\nCOMMANDS:\n")
		for _, c := range commands() {
			fmt.Fprintf(w, "  %s\t%s\n", c.name, c.usage)
		}
	}
	var flags []optionFlag
	for option := range service.Options(cmd.op, service.CommandLine) {
		flags = append(flags, optionFlag{option})
	}
	for _, part := range []service.Heading{service.Main, service.Filters, service.Shape, service.Output, service.Rules, service.Lists, service.Rest} {
		heading := "\n" + string(part) + ":\n"
		for _, f := range slices.Concat(flags, more) {
			if f.Heading == part {
				fmt.Fprintf(w, "%s  %s\t%s\n", heading, f.spelling(), f.Usage)
				heading = ""
			}
		}
	}
	_ = w.Flush() // the library has no way to hear of a failure
}

func (f optionFlag) spelling() string {
	spelling := strings.TrimSpace("--" + f.Name + " " + f.Value)
	if f.Short != "" {
		return "-" + f.Short + ", " + spelling
	}
	return spelling
}

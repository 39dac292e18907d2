package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/numbers/numbers/cmd/internal/options"
)

var headings = []options.Heading{
	options.Main, options.Filters, options.Shape, options.Output, options.Rules, options.Lists, options.Rest,
}

// printHelp stands in for the library's, whose flags come in one long list.
func (cmd command) printHelp(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	name := cmd.fullName()
	fmt.Fprintf(w, "%s: %s\n\nUSAGE:\n  %s\n", name, cmd.usage, strings.TrimSpace(name+" [flags] "+cmd.arguments))
	if cmd.name == "" {
		fmt.Fprint(w, "  numbers COMMAND [flags] [arguments]\n")
	}
	fmt.Fprintf(w, "\n%s\n", cmd.about)
	if cmd.name == "" {
		fmt.Fprint(w, "\nCOMMANDS:\n")
		for _, c := range commands() {
			fmt.Fprintf(w, "  %s\t%s\n", c.name, c.usage)
		}
	}
	for _, part := range headings {
		heading := "\n" + string(part) + ":\n"
		for _, flag := range cmd.flags() {
			if flag.Heading == part {
				fmt.Fprintf(w, "%s  %s\t%s\n", heading, spelling(flag), flag.Usage)
				heading = ""
			}
		}
	}
	return w.Flush()
}

func spelling(f *options.Option) string {
	spelling := strings.TrimSpace("--" + f.Name + " " + f.Value)
	if f.Short != "" {
		return "-" + f.Short + ", " + spelling
	}
	return spelling
}

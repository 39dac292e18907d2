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

// commandGroups and viewersFlags are what the first screen of help shows.
var (
	commandGroups = [][2]string{
		{"Solve", "lookup explain map moves"},
		{"Play and teach", "serve deal check snake"},
		{"Analyse", "stats find all-games"},
		{"Answer file", "ingest info verify export"},
		{"Other programs", "pipe completion"},
	}
	viewersFlags = []string{"anarchy", "many", "easiest", "variant", "version"}
)

// printOverview fits a screen of 80 by 24.
func (cmd command) printOverview(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "numbers: %s\n%s\n\nCOMMANDS:\n", cmd.usage, cmd.about)
	for _, group := range commandGroups {
		fmt.Fprintf(w, "  %s\t%s\n", group[0], strings.ReplaceAll(group[1], " ", ", "))
	}
	fmt.Fprint(w, "\nFLAGS:\n")
	for _, name := range viewersFlags {
		flag := cmd.flag(name)
		usage, _, _ := strings.Cut(flag.Usage, ":")
		fmt.Fprintf(w, "  %s\t%s\n", spelling(flag), usage)
	}
	fmt.Fprint(w, "\nRun \"numbers help COMMAND\" for more. \"numbers help lookup\" has the other flags.\n")
	return w.Flush()
}

// printHelp stands in for the library's, whose flags come in one long list.
func (cmd command) printHelp(out io.Writer) error {
	if cmd.name == "" {
		return cmd.printOverview(out)
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	name := cmd.fullName()
	fmt.Fprintf(w, "%s: %s\n\nUSAGE:\n  %s\n", name, cmd.usage, strings.TrimSpace(name+" [flags] "+cmd.arguments))
	fmt.Fprintf(w, "\n%s\n", cmd.about)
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

// Pack writes the site with no server, or the JavaScript package, to a folder. The Makefile runs it.
package main

import (
	"context"
	"log"
	"os"

	"github.com/numbers/numbers/cmd/internal/static"
)

func main() {
	log.SetFlags(0)
	jobs := map[string]func(context.Context, string) error{"site": static.Pack, "module": static.PackModule}
	if len(os.Args) != 3 || jobs[os.Args[1]] == nil {
		log.Fatal("usage: pack site|module FOLDER")
	} else if err := jobs[os.Args[1]](context.Background(), os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

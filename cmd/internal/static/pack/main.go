// Pack writes the site with no server to a folder. "make site" runs it.
package main

import (
	"context"
	"log"
	"os"

	"github.com/numbers/numbers/cmd/internal/static"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: pack FOLDER")
	} else if err := static.Pack(context.Background(), os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

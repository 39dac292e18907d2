package store_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

func Example() {
	// A program would share the command line's file, which is at [store.DefaultPath].
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir)
	ctx, path := context.Background(), filepath.Join(dir, "answers.db")
	if _, err := ingest.Build(ctx, path, ingest.Options{}); err != nil {
		log.Panic(err)
	}

	file, err := store.Open(path)
	if err != nil {
		log.Panic(err)
	}
	defer file.Close()
	result, err := lookup.New(file).Best(ctx, game.New([]int{1, 3, 7, 6, 8, 3}, 250), solver.Options{})
	fmt.Println(result.Steps, result.Source, err)
	// Output: [8×3=24 24+1=25 7+3=10 25×10=250] file <nil>
}

func ExampleDefaultPath() {
	path, err := store.DefaultPath()
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(filepath.Base(filepath.Dir(path)), filepath.Base(path))
	// Output: numbers answers.db
}

package store_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/store"
)

func Example() {
	dir, _ := os.MkdirTemp("", "example")
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "answers.db")
	if _, err := ingest.Build(context.Background(), path, ingest.Options{}); err != nil {
		log.Panic(err)
	}

	file, err := store.Open(path)
	if err != nil {
		log.Panic(err)
	}
	defer file.Close()
	answer, err := file.Get([]int{1, 3, 7, 6, 8, 3}, 250)
	fmt.Println(answer.Steps, err)
	// Output: [8×3=24 24+1=25 7+3=10 25×10=250] <nil>
}

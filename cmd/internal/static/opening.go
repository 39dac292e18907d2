package static

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/numbers/numbers/cmd/internal/api"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/store"
)

// opening is what the Explore page asks when it opens, with each query's names in order.
// A browser would take minutes over the grades.
var opening = []string{
	"stats?limit=8&table=all&within=10",
	"stats?by=large&within=10", "stats?by=solutions&within=10", "stats?by=difficulty&within=10",
	"stats?by=large&grade=true&within=10", "find?grade=true&limit=8&sort=hardest&within=10",
}

// workOutOpening writes the replies to those as opening.json.
func workOutOpening(ctx context.Context, dir, graded string) error {
	open := func(context.Context, service.Need) (*store.File, error) { return store.Open(graded) }
	s := service.New(service.Config{Open: open})
	defer s.Close()
	replies := map[string]string{}
	for _, question := range opening {
		route, query, _ := strings.Cut(question, "?")
		reply, err := api.Routes[route].Call(ctx, s, query, nil)
		if err != nil {
			return err
		}
		replies[question] = string(reply)
	}
	text, _ := json.Marshal(replies) // strings always encode
	return os.WriteFile(filepath.Join(dir, "opening.json"), text, 0o644)
}

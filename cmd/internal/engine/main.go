//go:build js

// Engine is the JSON API as WebAssembly, for the JavaScript package and the site with no
// server. It runs in a worker, and answers each message {route, query, body, limited} with
// {status, body}. A limited one is held to what a server would take.
package main

import (
	"context"
	"strings"
	"syscall/js"

	"github.com/numbers/numbers/cmd/internal/api"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/store/lookup"
)

func main() {
	// Go has one thread here, and no timer fires during a search. The page keeps the
	// time, and ends the Worker.
	limits := service.SharedLimits()
	limits.Work, limits.Memory = 0, 256<<20
	limited := service.New(service.Config{Prepare: prepare, Limits: limits})
	unlimited := service.New(service.Config{Prepare: prepare, Memory: func() int64 { return 1 << 30 }})
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		route := api.Routes[args[0].Get("route").String()]
		query, body := args[0].Get("query").String(), args[0].Get("body").String()
		go func() {
			if args[0].Get("limited").Truthy() {
				answer(route.Call(context.Background(), limited, query, strings.NewReader(body)))
			} else {
				answer(route.CallTrusted(context.Background(), unlimited, query, body))
			}
		}()
		return nil
	}))
	select {}
}

func answer(reply []byte, err error) {
	status := 200
	if err != nil {
		refusal := api.Refuse(err)
		status, reply = refusal.Status, refusal.Body()
	}
	post(map[string]any{"status": status, "body": string(reply)})
}

func post(message map[string]any) { js.Global().Call("postMessage", message) }

// prepare solves the standard pool, when a question about all games first needs it. Grading it would take minutes.
func prepare(ctx context.Context, tablebase *lookup.Tablebase, grades bool) error {
	if grades {
		const conflict = 409
		const reason = "this needs the grade of every game, and the answer file here has none"
		return api.Refusal{Status: conflict, Reason: reason}
	}
	return tablebase.Prepare(ctx, false, func(done, total int64) {
		if done%256 == 1 {
			post(map[string]any{"progress": float64(done) / float64(total)})
		}
	})
}

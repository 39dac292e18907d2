package web

import (
	"context"
	"net/http"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/store"
)

// Handler is the server's, on the standard file or else on one that the test opens.
func Handler(file *store.File) http.Handler {
	if file == nil {
		return newHandler(newService(patient()), ignore)
	}
	open := func(context.Context, service.Need) (*store.File, error) { return file, nil }
	return newHandler(service.New(service.Config{Limits: patient(), Open: open}), ignore)
}

// Scratch is a folder that lasts as long as the tests.
func Scratch() string { return scratch }

package web

import (
	"net/http"

	"github.com/numbers/numbers/cmd/internal/service"
)

// Handler is the server's, on the standard file or else on a service of the test's own.
func Handler(s *service.Service) http.Handler {
	if s == nil {
		s = newService(patient())
	}
	return newHandler(s, ignore)
}

// Scratch is a folder that lasts as long as the tests.
func Scratch() string { return scratch }

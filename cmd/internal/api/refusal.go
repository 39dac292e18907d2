package api

import (
	"context"
	"errors"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/puzzle"
	"github.com/numbers/numbers/store"
)

// HTTP's statuses. Importing net/http for them would add to the browser's download.
const (
	statusBadRequest  = 400
	statusTooLarge    = 413
	statusRanOut      = 422
	statusBusy        = 429
	statusFailed      = 500
	statusUnavailable = 503
)

// A Refusal is an error as a client is told it.
type Refusal struct {
	Status int    `json:"-"`
	Reason string `json:"error"`
	Retry  bool   `json:"-"` // the same request may soon work
	// Limit is "time" or "memory" if a search was stopped at one.
	Limit string `json:"limit,omitempty"`
	// If the fault is in one parameter, Reason is Option and then Fault.
	Option string `json:"option,omitempty"`
	Fault  string `json:"fault,omitempty"`
	// Unknown is a parameter that the route does not have.
	Unknown string `json:"unknown,omitempty"`
}

func (r Refusal) Error() string { return r.Reason }

// IsOurs reports whether the fault is not the client's, but in the answer file.
func (r Refusal) IsOurs() bool { return r.Status == statusFailed }

// Body returns the refusal as JSON.
func (r Refusal) Body() []byte { return render.AppendObject(nil, r) }

// Refuse maps the outcome of any call. It never passes on where the file is.
func Refuse(err error) Refusal {
	stopped := service.IsStopped(err)
	bad, isOption := errors.AsType[service.BadOption](err)
	switch refusal, refused := errors.AsType[Refusal](err); {
	case refused:
		return refusal
	case isOption:
		return Refusal{Status: statusBadRequest, Reason: err.Error(), Option: bad.Option, Fault: bad.Fault}
	case errors.Is(err, game.ErrInvalid):
		return Refusal{Status: statusBadRequest, Reason: err.Error()}
	case errors.Is(err, puzzle.ErrRanOut):
		return Refusal{Status: statusRanOut, Reason: err.Error()}
	case errors.Is(err, service.ErrBusy), errors.Is(err, service.ErrNotReady):
		return Refusal{Status: statusBusy, Reason: err.Error(), Retry: true}
	case errors.Is(err, context.Canceled): // or the client has left, and hears nothing
		return Refusal{Status: statusUnavailable, Reason: "the server is shutting down"}
	case stopped && errors.Is(err, solver.ErrMemory):
		return Refusal{Status: statusUnavailable, Reason: err.Error(), Limit: "memory"}
	case stopped:
		return Refusal{Status: statusUnavailable, Reason: err.Error(), Limit: "time"}
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrForeign):
		const reason = "the answer file is damaged; whoever runs the server can rebuild it with numbers ingest"
		return Refusal{Status: statusFailed, Reason: reason}
	}
	return Refusal{Status: statusFailed, Reason: "the answer file cannot be read; the server's own output says why"}
}

package options

import (
	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

// Variant returns the variant that the options describe.
func (f *Form) Variant() game.Variant {
	variant := f.variant
	variant.Rules = f.Search.Rules
	return variant
}

// Lookup returns the request for [service.Service.Lookup].
func (f *Form) Lookup() *service.LookupRequest {
	return &service.LookupRequest{Search: f.Search, Want: f.want}
}

// Hint returns the request for [service.Service.Hint].
func (f *Form) Hint() service.HintRequest {
	return service.HintRequest{Search: f.Search, Easiest: f.want.Easiest}
}

// Map returns the request for [service.Service.Map].
func (f *Form) Map() service.MapRequest {
	return service.MapRequest{Search: f.Search, Targets: f.variant.Targets, Grade: f.want.Grade,
		Answers: f.want.Answers}
}

// Check returns the request for [service.Service.Check].
func (f *Form) Check() *service.CheckRequest {
	r := f.check
	r.Search = f.Search
	r.AnswerField = f.List.AnswerField
	return &r
}

// Deal returns the request for [service.Service.Deal].
func (f *Form) Deal() service.DealRequest {
	r := service.DealRequest{Search: f.Search, Want: f.want, Games: f.deal}
	r.Games.Variant, r.Games.Filter = f.Variant(), f.filter
	return r
}

// Subject returns what [service.Service.Stats] is to count.
func (f *Form) Subject() service.Subject {
	return service.Subject{Search: f.Search, Adjust: f.adjust, Filter: f.filter}
}

// Find returns the request for [service.Service.Find].
func (f *Form) Find() service.FindRequest {
	r := f.find
	r.Subject = f.Subject()
	r.Want = f.want
	return r
}

// Replies returns what writes the replies to a lookup, a deal or a find in this format.
func (f *Form) Replies(format string) *render.Replies {
	return render.NewReplies(format, f.want, f.columns, f.List.Keep)
}

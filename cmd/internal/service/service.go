// Package service is the one engine behind every door: the command line, the HTTP
// API and the browser's own copy. A door fills in a [Request] from the table of
// options, makes one call, and prints the reply.
package service

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/numbers/numbers/solver"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

// A Need is how much of an answer file a call must have.
type Need uint8

// The needs. Each includes those before it.
const (
	NeedNothing Need = iota // a file only makes it quicker
	NeedAnswers
	NeedGrades
)

// Config is what a door gives a service.
type Config struct {
	// Open returns a file that meets the need, which for NeedNothing may be nil.
	// It may take a while, to build or grade one.
	Open func(context.Context, Need) (*store.File, error)
	// Limits are nil where the user has the machine to themselves.
	Limits *Limits
	// Memory, if set, returns how many bytes the system allows all searches together.
	Memory func() int64
	// Progress, if set, is told of a long search.
	Progress func(p solver.Progress, elapsed time.Duration)
	// Counted, if set, is told how many selections of a variant are done.
	Counted func(done, total int64)
	// Note, if set, is told of what is likely to be a slip, though it is no error.
	Note func(text string)
}

// A Service is safe for concurrent use.
type Service struct {
	config Config
	lanes  *lanes
	live   func() *lookup.Tablebase

	current atomic.Pointer[opened]
	mu      sync.Mutex
	opening [NeedGrades + 1]*opening
	files   []*store.File // to close
}

// opened is a file, and what is kept of the work done on it.
type opened struct {
	file      *store.File
	tablebase *lookup.Tablebase
	meets     Need
	supply    *game.Supply // of the file's variant
}

// An opening is a call of Open that requests wait for together.
type opening struct {
	done   chan struct{}
	result *opened
	err    error
}

// New returns a service that opens its file when it first needs it.
func New(config Config) *Service {
	return &Service{config: config, lanes: newLanes(config.Limits), live: sync.OnceValue(func() *lookup.Tablebase { return lookup.New(nil) })}
}

// Close closes the files that were opened.
func (s *Service) Close() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, file := range s.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

// File returns the answer file, which is the service's to close.
func (s *Service) File(ctx context.Context, need Need) (*store.File, error) {
	o, err := s.open(ctx, need)
	if err != nil {
		return nil, err
	}
	return o.file, nil
}

// ErrNotReady means that the file is still being built or graded.
var ErrNotReady = errors.New("every game is being graded, which takes under a minute")

func (s *Service) open(ctx context.Context, need Need) (*opened, error) {
	if o := s.current.Load(); o != nil && o.meets >= need {
		return o, nil
	}
	if s.lanes == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		if o := s.current.Load(); o != nil && o.meets >= need {
			return o, nil
		}
		file, err := s.config.Open(ctx, need)
		return s.adopt(file, need, err)
	}
	// On a server the work outlasts the request that asked for it.
	s.mu.Lock()
	call := s.opening[need]
	if call == nil {
		call = &opening{done: make(chan struct{})}
		s.opening[need] = call
		go func() {
			defer close(call.done)
			file, err := s.config.Open(context.WithoutCancel(ctx), need)
			s.mu.Lock()
			defer s.mu.Unlock()
			call.result, call.err = s.adopt(file, need, err)
			s.opening[need] = nil
		}()
	}
	s.mu.Unlock()
	select {
	case <-call.done:
		return call.result, call.err
	case <-time.After(s.config.Limits.Wait):
		return nil, ErrNotReady
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Service) adopt(file *store.File, need Need, err error) (*opened, error) {
	if err != nil {
		return nil, err
	}
	o := &opened{file: file, tablebase: lookup.New(file), meets: need}
	if file != nil {
		o.meets, s.files = max(need, NeedAnswers), append(s.files, file)
	}
	o.supply, _ = o.variant().Supply() // a file's variant is valid
	s.current.Store(o)
	return o, nil
}

// dropIfDamaged lets go of a file that has turned out damaged, so that the next request
// opens whatever is then in its place. It returns err.
func (s *Service) dropIfDamaged(o *opened, err error) error {
	if err != nil && s.lanes != nil && errors.Is(err, store.ErrDamaged) && s.current.CompareAndSwap(o, nil) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.files = slices.DeleteFunc(s.files, func(file *store.File) bool { return file == o.file })
		time.AfterFunc(s.config.Limits.Work, func() { _ = o.file.Close() }) // once its readers are done
	}
	return err
}

func (o *opened) pool() game.Pool {
	if o.file == nil || !o.file.HasAnswers() {
		return game.Pool{}
	}
	return o.file.Header().Pool
}

func (o *opened) variant() game.Variant {
	if o.file == nil {
		return game.Variant{}
	}
	return o.file.Variant()
}

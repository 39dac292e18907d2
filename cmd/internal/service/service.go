// Package service is the one engine behind every door: the command line, the HTTP API and
// the browser's own copy. A door makes one call, with that call's request, and prints the reply.
//
// The service opens the answer file, and holds each search to the limits. Whether an
// answer is read or worked out is the tablebase's business.
package service

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
	"github.com/numbers/numbers/store/lookup"
)

// A Need is how much of an answer file would save a call some work.
type Need uint8

// The needs. Each includes those before it.
const (
	NeedNothing Need = iota // whatever is there
	NeedAnswers
	NeedGrades
)

// Config is what a door gives a service. Any of it may be nil.
type Config struct {
	// Open returns the best file that it can for a need, or nil. It may take a while, to build or grade one.
	Open func(context.Context, Need) (*store.File, error)
	// Prepare has the tablebase work out what the file still lacks, where many questions are to come.
	Prepare func(ctx context.Context, t *lookup.Tablebase, grades bool) error
	// Limits are for a service that is shared.
	Limits *Limits
	// Memory returns how many bytes the system allows all searches together.
	Memory func() int64
	// Progress is told of a long search.
	Progress func(steps, done, total int, elapsed time.Duration)
	// Counted is told how many selections of a variant are done.
	Counted func(done, total int64)
	// Note is told of what is likely to be a slip, though it is no error.
	Note func(text string)
}

// A Service is safe for concurrent use.
type Service struct {
	config Config
	lanes  [loads]*lanes            // nil if nothing is queued
	live   func() *lookup.Tablebase // with no file

	current  atomic.Pointer[opened]
	openings singleflight.Group
	mu       sync.Mutex
	files    []*store.File // to close
}

// opened is a file, which may be nil, and the tablebase on it.
type opened struct {
	file      *store.File
	tablebase *lookup.Tablebase
	variant   game.Variant // that of the file, or else the standard game
	supply    *game.Supply // of that variant
	need      Need         // that it was opened for
}

// New returns a service that opens its file when it first needs it.
func New(config Config) *Service {
	live := sync.OnceValue(func() *lookup.Tablebase { return lookup.New(nil) })
	s := &Service{config: config, live: live}
	for i := range s.lanes {
		s.lanes[i] = newLanes(config.Limits)
	}
	return s
}

func (s *Service) isServer() bool { return s.lanes[smallGame] != nil }

// Close closes the files that were opened.
func (s *Service) Close() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, file := range s.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

// File returns the answer file, or nil. It is the service's to close.
func (s *Service) File(ctx context.Context, need Need) (*store.File, error) {
	o, err := s.open(ctx, need)
	if err != nil {
		return nil, err
	}
	return o.file, nil
}

// ErrNotReady means that the games are still being solved or graded.
var ErrNotReady = errors.New("every game is being graded, which takes under a minute")

// open lets the calls that have the same need share one opening.
func (s *Service) open(ctx context.Context, need Need) (*opened, error) {
	if o := s.current.Load(); o != nil && o.need >= need {
		return o, nil
	}
	key := strconv.Itoa(int(need))
	if !s.isServer() {
		o, err, _ := s.openings.Do(key, func() (any, error) { return s.openNow(ctx, need) })
		return o.(*opened), err
	}
	// On a server the work outlasts the request that asked for it.
	select {
	case r := <-s.openings.DoChan(key, func() (any, error) { return s.openNow(context.WithoutCancel(ctx), need) }):
		return r.Val.(*opened), r.Err
	case <-time.After(s.config.Limits.Wait):
		return nil, ErrNotReady
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Service) openNow(ctx context.Context, need Need) (o *opened, err error) {
	if o := s.current.Load(); o != nil && o.need >= need {
		return o, nil // another opening has just ended
	}
	o = &opened{need: need, variant: game.Variant{}.Filled()}
	if s.config.Open != nil {
		o.file, err = s.config.Open(ctx, need)
		if err != nil {
			return nil, err
		}
	}
	o.tablebase = lookup.New(o.file)
	if o.file != nil {
		o.variant = o.file.Header().Variant
	}
	o.supply, _ = o.variant.Supply() // a file's variant is valid
	if s.config.Prepare != nil && need > NeedNothing {
		err = s.config.Prepare(ctx, o.tablebase, need == NeedGrades)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if o.file != nil {
		s.files = append(s.files, o.file)
	}
	if before := s.current.Load(); err == nil && (before == nil || before.need < need) {
		s.current.Store(o)
	}
	return o, err
}

// dropIfDamaged lets go of a file that has turned out damaged, so that the next request
// opens whatever is then in its place. It returns err.
func (s *Service) dropIfDamaged(o *opened, err error) error {
	if err != nil && s.isServer() && errors.Is(err, store.ErrDamaged) && s.current.CompareAndSwap(o, nil) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.files = slices.DeleteFunc(s.files, func(file *store.File) bool { return file == o.file })
		time.AfterFunc(s.config.Limits.Work, func() { _ = o.file.Close() }) // once its readers are done
	}
	return err
}

// HasOpened reports whether the service holds the answer file, or has found that there is none.
func (s *Service) HasOpened() bool { return s.current.Load() != nil }

// Forget closes the answer file and drops what was read from it, so that the next call opens
// whatever is then in its place. No call may be under way.
func (s *Service) Forget() error {
	err := s.Close()
	s.files = nil
	s.current.Store(nil)
	return err
}

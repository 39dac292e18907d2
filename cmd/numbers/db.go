package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"

	"github.com/numbers/numbers/cmd/internal/render"
	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/ingest"
	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/store"
)

// An answerFile is where the answers are. The default one is built and graded as
// need be, but one that the user names is never altered.
type answerFile struct {
	flag   *string
	meter  *meter
	header atomic.Pointer[store.Header] // once it has been opened
}

var errNoCache = errors.New("there is no cache folder for the answer file: name a place with --db or $NUMBERS_DB")

// A missingFile matches [fs.ErrNotExist], in its own words.
type missingFile string

func (m missingFile) Error() string { return string(m) }
func (missingFile) Unwrap() error   { return fs.ErrNotExist }

// path returns where the file is, and whether the user named it.
func (f *answerFile) path() (path string, named bool, err error) {
	if f.flag != nil && *f.flag == "" {
		return "", true, game.Invalidf("--db needs a path")
	}
	if f.flag != nil {
		return *f.flag, true, nil
	}
	if path := os.Getenv("NUMBERS_DB"); path != "" {
		return path, true, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", false, errNoCache
	}
	return filepath.Join(cache, "numbers", "answers.db"), false, nil
}

func (f *answerFile) open(ctx context.Context, need service.Need) (*store.File, error) {
	path, named, err := f.path()
	missing := err == nil && absent(path)
	switch {
	case need == service.NeedNothing && (errors.Is(err, errNoCache) || missing && !named):
		return nil, nil
	case err != nil:
		return nil, err
	case missing && named:
		return nil, missingFile(fmt.Sprintf("there is no answer file at %s; build it with: %s", path, f.command(need == service.NeedGrades)))
	case missing:
		f.meter.note("no answer file yet; building " + path)
		if err := f.ensure(ctx, path, need); err != nil {
			return nil, err
		}
	}
	for {
		file, err := f.read(path, need)
		if named || !errors.Is(err, store.ErrUngraded) {
			return file, err
		}
		// Another program may replace the file between the grading and the reading.
		f.meter.note("this needs every game's grade; adding them to " + path + ", once")
		if err := f.ensure(ctx, path, need); err != nil {
			return nil, err
		}
	}
}

// read opens the file, if it meets the need as it is.
func (f *answerFile) read(path string, need service.Need) (*store.File, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	if file.HasAnswers() {
		f.header.Store(new(file.Header()))
	}
	if need == service.NeedGrades {
		if err := file.Grades(file.Header().Pool.Selections()[0], new(game.Grades)); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return file, nil
}

func (f *answerFile) ensure(ctx context.Context, path string, need service.Need) error {
	_, err := f.fill(ctx, func(ctx context.Context, path string, opts ingest.Options) (ingest.Summary, error) {
		return ingest.Summary{}, ingest.Ensure(ctx, path, opts)
	}, path, ingest.Options{Grades: need == service.NeedGrades})
	return err
}

// fill runs one of package ingest's jobs, with a progress bar.
func (f *answerFile) fill(ctx context.Context, job func(context.Context, string, ingest.Options) (ingest.Summary, error), path string, opts ingest.Options) (ingest.Summary, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	defer f.meter.wipe()
	opts.Progress = f.meter.labelled("Working")
	opts.Waiting = func() { f.meter.note("waiting for another program that is writing " + path) }
	return job(ctx, path, opts)
}

func absent(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// command returns the one that builds the file.
func (f *answerFile) command(grades bool) string {
	command := "numbers ingest"
	if grades {
		command += " --grades"
	}
	if path, named, _ := f.path(); named {
		command += fmt.Sprintf(" --db %q", path)
	}
	return command
}

// An advised error already says what to do.
type advised struct{ error }

func (a advised) Unwrap() error { return a.error }

// advise follows an error about the file with what to do about it.
func (f *answerFile) advise(err error) error {
	if _, done := errors.AsType[advised](err); err == nil || done {
		return err
	}
	header, rebuild := f.header.Load(), f.command(false)
	if header != nil && header.Pool != (game.Pool{}) {
		rebuild += fmt.Sprintf(" --large-tiles %q", render.Tiles(header.Pool.LargeTiles()))
	}
	path, _, _ := f.path()
	switch info, statErr := os.Stat(path); {
	case errors.Is(err, store.ErrUngraded):
		return fmt.Errorf("%w; grade it with: %s --keep-answers", err, f.command(true))
	case errors.Is(err, store.ErrDamaged) && (header == nil || header.Origin != store.OriginSolver):
		return fmt.Errorf("%w; rebuild it with: %s (and any other flags that it was built with)", err, rebuild)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w; rebuild it with: %s", err, rebuild)
	case errors.Is(err, store.ErrForeign) && statErr == nil && info.IsDir():
		return fmt.Errorf("%w; name a file in that folder, as in --db %q", err, filepath.Join(path, "answers.db"))
	case errors.Is(err, store.ErrForeign) && statErr == nil && !info.Mode().IsRegular():
		return fmt.Errorf("%w; save it as a file, and name that with --db", err)
	case errors.Is(err, store.ErrForeign):
		return fmt.Errorf("%w; to rebuild one in its place: %s --force", err, rebuild)
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w; upgrade numbers, or rebuild it with: %s --force", err, rebuild)
	}
	return err
}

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
	path, err = store.DefaultPath()
	if err != nil {
		return "", false, errNoCache
	}
	return path, false, nil
}

// open returns the file if there is one. It first builds or grades the default one to meet the
// need, but can do without: a file only makes things quicker.
func (f *answerFile) open(ctx context.Context, need service.Need) (*store.File, error) {
	path, named, err := f.path()
	if errors.Is(err, errNoCache) {
		return nil, nil
	}
	if !named && need > service.NeedNothing {
		if err := f.ensure(ctx, path, need); errors.Is(err, context.Canceled) {
			return nil, err
		} else if err != nil {
			f.meter.note(err.Error() + "; working it out without that")
		}
	}
	if !named && absent(path) {
		return nil, nil
	}
	return f.require(ctx)
}

// require returns the file, for the caller to close. It builds the default one, if that is missing.
func (f *answerFile) require(ctx context.Context) (*store.File, error) {
	path, named, err := f.path()
	switch {
	case err != nil || !absent(path):
	case named:
		err = fmt.Errorf("there is no answer file at %s; build it with: %s", path, f.command())
	default:
		err = f.ensure(ctx, path, service.NeedAnswers)
	}
	if err != nil {
		return nil, err
	}
	file, err := store.Open(path)
	if err == nil {
		f.header.Store(new(file.Header()))
	}
	return file, err
}

// ensure builds the default file if it is missing, and grades it if that is needed.
func (f *answerFile) ensure(ctx context.Context, path string, need service.Need) error {
	switch {
	case absent(path):
		f.meter.note("no answer file yet; building " + path)
	case need == service.NeedGrades:
		f.meter.note("this needs every game's grade; adding them to " + path + ", once")
	default:
		return nil
	}
	_, err := f.fill(ctx, ingest.Ensure, path, ingest.Options{Grades: need == service.NeedGrades})
	return err
}

// A job writes the file at path.
type job func(ctx context.Context, path string, opts ingest.Options) (ingest.Summary, error)

// fill runs a job, with a progress bar.
func (f *answerFile) fill(ctx context.Context, work job, path string, opts ingest.Options) (ingest.Summary, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	defer f.meter.wipe()
	opts.Progress = f.meter.labelled("Working")
	opts.Waiting = func() { f.meter.note("waiting for another program that is writing " + path) }
	return work(ctx, path, opts)
}

func absent(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// command returns the one that builds the file.
func (f *answerFile) command() string {
	if path, named, _ := f.path(); named {
		return fmt.Sprintf("numbers ingest --db %q", path)
	}
	return "numbers ingest"
}

func isStandard(v game.Variant) bool { return v.Equal(game.Variant{}) }

// noteOtherVariant says so if the default file, which an earlier release may have built, decides
// that a question is not about the standard game.
func (c *call) noteOtherVariant() {
	path, named, _ := c.file.path()
	if header := c.file.header.Load(); header != nil && !named && !isStandard(header.Variant) {
		c.meter.note(fmt.Sprintf("%s holds another variant than the standard game: %v", path, header.Variant))
	}
}

// An advised error already says what to do.
type advised struct{ error }

func (a advised) Unwrap() error { return a.error }

// advise follows an error about the file with what to do about it.
func (f *answerFile) advise(err error) error {
	if _, done := errors.AsType[advised](err); err == nil || done {
		return err
	}
	header, rebuild := f.header.Load(), f.command()
	if header != nil && header.HasSteps() && !header.Variant.SameTiles(game.Variant{}) {
		_, large := header.Variant.Piles()
		rebuild += fmt.Sprintf(" --large-tiles %q", render.Tiles(large))
	}
	path, _, _ := f.path()
	switch info, statErr := os.Stat(path); {
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w; rebuild it with: %s (and any other flags that it had, such as --grades)", err, rebuild)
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

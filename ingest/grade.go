package ingest

import (
	"context"
	"errors"
	"io/fs"

	"github.com/numbers/numbers/solver/game"
	"github.com/numbers/numbers/solver/record"
	"github.com/numbers/numbers/store"
)

// Ensure builds the answer file at path if there is none, and grades it if opts asks for grades
// that it lacks. Of programs that do so at once, only the first has work to do, and so a summary.
func Ensure(ctx context.Context, path string, opts Options) (Summary, error) {
	held, err := opts.lease(ctx, path, false)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	file, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return opts.build(ctx, held)
	}
	if err != nil {
		return Summary{}, err
	}
	model, err := file.GradeModel()
	if err := errors.Join(err, file.Close()); err != nil || !opts.Grades || model == game.GradeModel {
		return Summary{}, err
	}
	return opts.addGrades(ctx, held)
}

// AddGrades grades the answer file at path, and keeps its pool and its answers.
func AddGrades(ctx context.Context, path string, opts Options) (Summary, error) {
	if _, err := isAnswerFile(path); err != nil {
		return Summary{}, err
	}
	held, err := leaseFile(ctx, path, opts.Waiting)
	if err != nil {
		return Summary{}, err
	}
	defer held.release()
	return opts.addGrades(ctx, held)
}

func (o Options) addGrades(ctx context.Context, held *lease) (Summary, error) {
	file, err := store.Open(held.path)
	if err != nil {
		return Summary{}, err
	}
	records, err := recordsOf(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return Summary{}, err
	}
	o.Grades = true
	return o.write(ctx, held, file.Header(), records)
}

// recordsOf reads no grades, since they may be what is damaged.
func recordsOf(file *store.File) ([]record.Record, error) {
	supply, _ := file.Header().Variant.Supply() // a file's variant is valid
	records := make([]record.Record, 0, len(record.Pool(file.Header().Variant)))
	entry := store.Entry{Record: new(record.Record)}
	for selection := range supply.Selections(nil) {
		if err := file.Read(selection, &entry); err != nil {
			return nil, err
		}
		records = append(records, *entry.Record)
	}
	return records, nil
}

// Fit makes and scores the model of chance, from a CSV of rounds of the show:
//
//	go run ./solver/internal/effort/fit score < rounds.csv    the released weights
//	go run ./solver/internal/effort/fit cross < rounds.csv    five-fold cross-validation
//	go run ./solver/internal/effort/fit weights < rounds.csv  new weights, as Go
//
// The header is "tiles,target,contestant_solved,answer", and a row is like
// "2 10 2 10 1 3,360,yes,(10 + 2) × 3 × 10". If the header starts "tiles,target,seconds",
// the rows are times for the 24 game, and the extras are fitted. docs/chance.md has the method.
package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"sync"

	"github.com/numbers/numbers/solver/internal/effort"
)

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

const folds = 5

func run(ctx context.Context, args []string, in io.Reader, out io.Writer) error {
	if len(args) != 1 || args[0] != "score" && args[0] != "cross" && args[0] != "weights" {
		return errors.New("usage: fit score|cross|weights < rounds.csv")
	}
	rows, err := csv.NewReader(in).ReadAll()
	if err != nil {
		return err
	}
	switch {
	case len(rows) > 0 && slices.Equal(rows[0], []string{"tiles", "target", "contestant_solved", "answer"}):
		rounds, err := readAll(ctx, rows[1:], readRound)
		if err == nil {
			runOnRounds(args[0], rounds, out)
		}
		return err
	case len(rows) > 0 && len(rows[0]) > 2 && slices.Equal(rows[0][:3], []string{"tiles", "target", "seconds"}):
		hands, err := readAll(ctx, rows[1:], readHand)
		if err == nil {
			runOnHands(args[0], hands, out)
		}
		return err
	}
	return errors.New("the header must be tiles,target,contestant_solved,answer, or start tiles,target,seconds")
}

// readAll returns the games that are solvable.
func readAll[T any](ctx context.Context, rows [][]string, read func(context.Context, []string) (T, bool, error),
) (games []T, err error) {
	for i, row := range rows {
		g, solvable, err := read(ctx, row)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		if solvable {
			games = append(games, g)
		}
	}
	if len(games) < 10*folds {
		return nil, fmt.Errorf("%d solvable games are too few", len(games))
	}
	return games, nil
}

func runOnRounds(job string, rounds []round, out io.Writer) {
	if job == "weights" {
		printModel(out, fit(rounds))
		return
	}
	forecasts := forecastsOf(&effort.Fitted, rounds)
	if job == "cross" {
		forecasts = crossValidate(rounds, func(seen, held []round) []forecast {
			return forecastsOf(new(fit(seen)), held)
		})
	}
	s := scoreOf(forecasts)
	s.print(out)
}

// crossValidate forecasts each game by a model that was fitted without it.
func crossValidate[Game, Forecast any](games []Game, forecast func(seen, held []Game) []Forecast) []Forecast {
	var (
		byFold [folds][]Forecast
		fits   sync.WaitGroup
	)
	for fold := range folds {
		fits.Go(func() {
			var seen, held []Game
			for i, g := range games {
				if i%folds == fold {
					held = append(held, g)
				} else {
					seen = append(seen, g)
				}
			}
			byFold[fold] = forecast(seen, held)
		})
	}
	fits.Wait()
	return slices.Concat(byFold[:]...)
}

func printModel(out io.Writer, m effort.Model) {
	fmt.Fprintf(out, "var Fitted = Model{\n\tBase: %d, Slopes: %#v,\n\tWeights: Weights{\n", m.Base, m.Slopes)
	for trait, weight := range m.Weights {
		fmt.Fprintf(out, "\t\t%v: %d,\n", effort.Trait(trait), weight)
	}
	fmt.Fprint(out, "\t},\n}\n")
}

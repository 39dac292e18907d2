// Fit makes and scores the model of chance, from a CSV of rounds of the show:
//
//	go run ./solver/internal/effort/fit score < rounds.csv    the released weights
//	go run ./solver/internal/effort/fit cross < rounds.csv    five-fold cross-validation
//	go run ./solver/internal/effort/fit weights < rounds.csv  new weights, as Go
//
// docs/chance.md describes the columns and the method.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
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
	rounds, err := readRounds(ctx, in)
	if err != nil {
		return err
	}
	if len(rounds) < 10*folds {
		return fmt.Errorf("%d solvable rounds are too few", len(rounds))
	}
	var s score
	switch args[0] {
	case "weights":
		printModel(out, fit(rounds))
		return nil
	case "cross":
		s = scoreOf(crossValidate(rounds))
	default:
		s = scoreOf(forecastsOf(&effort.Fitted, rounds))
	}
	s.print(out)
	return nil
}

// crossValidate forecasts each round by a model that was fitted without it.
func crossValidate(rounds []round) (all []forecast) {
	var (
		byFold [folds][]forecast
		fits   sync.WaitGroup
	)
	for fold := range folds {
		fits.Go(func() {
			var seen, held []round
			for i, r := range rounds {
				if i%folds == fold {
					held = append(held, r)
				} else {
					seen = append(seen, r)
				}
			}
			byFold[fold] = forecastsOf(new(fit(seen)), held)
		})
	}
	fits.Wait()
	for _, forecasts := range byFold {
		all = append(all, forecasts...)
	}
	return all
}

func printModel(out io.Writer, m effort.Model) {
	fmt.Fprintf(out, "var Fitted = Model{\n\tBase: %d, Slopes: %#v,\n\tWeights: Weights{\n", m.Base, m.Slopes)
	for trait, weight := range m.Weights {
		fmt.Fprintf(out, "\t\t%v: %d,\n", effort.Trait(trait), weight)
	}
	fmt.Fprint(out, "\t},\n}\n")
}

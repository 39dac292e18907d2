package options

import (
	"cmp"
	"errors"
	"testing"

	"github.com/numbers/numbers/cmd/internal/service"
	"github.com/numbers/numbers/solver/game"
)

func TestOptionsAreNamedAsTheDoorSpellsThem(t *testing.T) {
	for door, want := range map[service.Door]string{
		cli: `--count takes a whole number from 1, not "x"`,
		api: `count takes a whole number from 1, not "x"`,
	} {
		r := NewForm(Deal, door)
		if err := r.Set(r.Option("count"), "x"); !errors.Is(err, game.ErrInvalid) || err.Error() != want {
			t.Errorf("got %v", err)
		}
	}
}

func TestNoOperationHasAnOptionTwice(t *testing.T) {
	for op := Lookup; op <= Completion; op <<= 1 {
		for _, door := range []service.Door{cli, api} {
			seen := map[string]bool{}
			for o := range Of(op, door) {
				if seen[o.Name] {
					t.Errorf("operation %b has %s twice", op, o.Name)
				}
				seen[o.Name] = true
			}
		}
	}
}

func TestOnlyWhatAColumnNeedsIsWanted(t *testing.T) {
	for columns, want := range map[string]service.Wanted{
		"tiles,target,large,deals": {},
		"tiles,peak":               {Answers: true, Gentlest: true},
		"effort":                   {Grade: true},
		"trick,score":              {Answers: true, Way: true},
	} {
		f := NewForm(Find, api)
		if err := cmp.Or(f.Set(f.Option("columns"), columns), f.Finish()); err != nil || f.Find().Want != want {
			t.Errorf("%s: got %+v, %v", columns, f.Find().Want, err)
		}
	}
}
